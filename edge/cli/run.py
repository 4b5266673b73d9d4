import sys
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from edge.cli import console as consoles
from edge.cli import heads, opening, options, plans
from edge.cli.output import Reporter
from edge.errors import PrataError
from edge.events import Mode
from edge.selection.method import Method
from edge.settings import Plan, Scoring


def run(
    context: Context,
    recording: Annotated[
        Path | None,
        Option(
            "--input", help="Play this file in real time instead of listening. Channel n is seat n."
        ),
    ] = None,
    microphones: Annotated[
        list[str] | None,
        Option("--microphone", metavar="NAME", help="One for all, or once per seat."),
    ] = None,
    shared: Annotated[
        bool,
        Option("--shared", help="The learners share the named microphone, though it is stereo."),
    ] = False,
    speaker: options.SpeakerOption = None,
    wait: Annotated[
        bool, Option("--wait", help="Let the teacher start lessons from the console, one by one.")
    ] = False,
    mode: Annotated[
        Mode, Option(case_sensitive=False, help="Who chooses the robot's lines at first.")
    ] = Plan.mode,
    strategy: options.StrategyOption = Plan.strategy,
    level: options.LevelOption = Plan.level,
    patience: Annotated[
        float | None,
        Option(
            min=0.5,
            max=5,
            callback=options.a_number,
            help="Multiplies the pause that ends a turn. [default: the level's]",
        ),
    ] = None,
    minutes: options.Minutes = Plan.duration_s / 60,
    learners: options.Learners = None,
    seats: options.Seats = None,
    lesson: options.LessonPath = None,
    books: options.Books = None,
    topics: options.Topics = None,
    allowed: options.Allowed = None,
    captions: options.Captions = None,
    seed: options.Seed = None,
    keep_days: options.KeepDays = Plan.keep_days,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    scoring: options.ScoringOption = Scoring.TWO_TOWER,
    method: options.MethodOption = Method.FUSED,
    head: heads.HeadOption = "terminal",
    seat_angle_deg: heads.SeatAngle = None,
    own_voice: heads.OwnVoice = None,
    furhat_key: heads.FurhatKey = None,
    console: consoles.ConsoleOption = None,
    no_console: consoles.NoConsole = False,
    hotspot: consoles.Hotspot = False,
    console_certificate: consoles.ConsoleCertificate = None,
    console_key: consoles.ConsoleKey = None,
    broker: options.Broker = None,
    robot: options.Robot = "prata",
    as_json: options.Json = False,
) -> None:
    """Lead a lesson, through microphones or on a recording."""
    from edge.activities.protocol import Activity
    from edge.activities.registry import ActivityRegistry
    from edge.audio.microphones import Microphones
    from edge.audio.sources import AudioSource, FileSource
    from edge.cli.startup import booking_for, open_models, prepare, side_by_side, start_again
    from edge.console.state import ConsoleState
    from edge.device.config import load_config
    from edge.device.health import publishing_health
    from edge.device.notify import Watchdog
    from edge.heads import open_head
    from edge.runtime.robot import Robot
    from edge.runtime.wiring import head_link
    from edge.updates.store import UpdateStore
    from edge.updates.switching import lesson_under_way, start
    from firmware_bridge.heads import Head
    from firmware_bridge.link import Link

    # Microphones that the settings file names give way to a recording.
    if recording and options.is_typed(context, "microphones"):
        raise PrataError("--input takes the place of --microphone; give one of them.")
    config = load_config()
    updates = UpdateStore(workspace := config.workspace())
    activities = ActivityRegistry(workspace, lesson, books, scoring, method)
    opening.check_books(books, activities.reads_catalogue or wait)
    reporter, stack = Reporter(as_json, shows_robot=True), ExitStack()
    address = config.address(broker, robot) if broker else None
    if played := FileSource(recording) if recording else None:
        seats = max(played.channels, seats or len(learners or ()))
    seated = plans.parse_learners(learners, seats)
    plan = plans.make_plan(seated, strategy, level, minutes, topics, allowed, captions, seed)
    plan = replace(plan, mode=mode, patience=patience, keep_days=keep_days)

    def open_own_head() -> Head:
        reporter.shows_robot = head != "terminal"
        # With --json the captions would go to standard error, which may be a log, and hold names.
        reporter.console.quiet = as_json and not sys.stderr.isatty()
        return open_head(
            workspace, head, reporter.console, speaker, seat_angle_deg, own_voice, furhat_key
        )

    def open_link() -> Link:
        return stack.enter_context(
            head_link(address, open_own_head, may_start=not (wait and address))
        )

    def open_source() -> AudioSource:
        # A sound server presents any default microphone as stereo, which says nothing about seats.
        rows = len(seated) if microphones and not shared else 1
        return played or stack.enter_context(Microphones(microphones or [], rows))

    def open_mind() -> Activity | None:
        booking = booking_for(plan)
        if not wait:
            return prepare(activities, booking)
        activities.rehearse(plan)
        return None  # each lesson gets its own, with the latest topics and model

    with stack:
        needs_console = wait or mode is not Mode.AUTONOMOUS
        served = stack.enter_context(
            consoles.open_console(
                workspace,
                console,
                no_console,
                hotspot,
                console_certificate,
                console_key,
                needs_console,
            )
        )
        # Devices come first: they open in a moment, and loading models cannot be broken off.
        link, source = side_by_side(open_link, open_source)
        mind, speech, bundle = start(
            updates, lambda: (*open_models(open_mind, engine, model), updates.version_in_use())
        )
        equipment, pulse = speech.equipment(source, link), Watchdog().pulse
        room = Robot(
            equipment,
            partial(prepare, activities),
            reporter.observe,
            pulse,
            partial(lesson_under_way, updates),
        )
        stack.enter_context(
            publishing_health(
                room.status, config, workspace, address, robot, speech.recogniser_name
            )
        )
        if served:
            desk = ConsoleState(room, activities, plan, wait, consoles.face_port(head))
            stack.enter_context(served.serving(desk))
            consoles.announce(workspace, served.address.origin)
        if not wait:
            room.run_lesson(booking_for(plan), mind)
            return
        room.serve(is_over=lambda: updates.version_in_use() != bundle)
    start_again()
