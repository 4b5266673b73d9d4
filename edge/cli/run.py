import os
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from edge.cli import console as consoles
from edge.cli import heads, options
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
    from edge.audio.microphones import Microphones
    from edge.audio.sources import Recording, Source
    from edge.console.desk import Desk
    from edge.device.health import telling_health
    from edge.device.notify import Watchdog
    from edge.lesson.roleplay import LIBRARY, LIBRARY_TITLE
    from edge.runtime.classroom import Booking, Classroom, Equipment
    from edge.runtime.library import AnyMind
    from edge.runtime.wiring import head_link
    from edge.speech.engines import open_recogniser
    from edge.updates.state import version_in_use
    from edge.updates.switching import lesson_folder, lesson_under_way, start
    from firmware_bridge.address import Address
    from firmware_bridge.heads import Head
    from firmware_bridge.link import Link

    # Microphones that the settings file names give way to a recording.
    origin = context.get_parameter_source("microphones")
    if recording and origin and origin.name == "COMMANDLINE":
        raise PrataError("--input takes the place of --microphone; give one of them.")
    is_library = options.is_role_play(lesson)
    options.check_books(books, is_library or wait)
    # Between lessons the console offers the café, and the library beside it.
    cafe, library = (None, lesson) if is_library else (lesson, Path(LIBRARY.name))
    if cafe:
        options.open_lesson(cafe)  # a mistake in it shows before any device is opened
    reporter = Reporter(as_json, shows_robot=True)
    address = Address.parse(broker, robot) if broker else None
    played = Recording.read(recording) if recording else None
    if played:
        seats = max(played.channels, seats or len(learners or ()))
    seated = options.parse_learners(learners, seats)
    plan = options.make_plan(seated, strategy, level, minutes, topics, allowed, captions, seed)
    plan = replace(plan, mode=mode, patience=patience, keep_days=keep_days)

    first = Booking(plan, LIBRARY.name if is_library else None)

    def open_head() -> Head:
        reporter.shows_robot = head != "terminal"
        # With --json the captions would go to standard error, which may be a log, and hold names.
        reporter.console.quiet = as_json and not sys.stderr.isatty()
        return heads.open_head(
            head, reporter.console, speaker, seat_angle_deg, own_voice, furhat_key
        )

    def prepare(booking: Booking) -> AnyMind:
        chosen = library if booking.lesson else cafe
        return options.open_mind(chosen, books, booking.plan, scoring, method)

    def load(source: Source, link: Link) -> tuple[Classroom, AnyMind, str, int]:
        kind, folder, name = options.find_recogniser(engine, model)
        equipment = Equipment(source, open_recogniser(kind, folder), link, {"recogniser": name})
        room = Classroom(equipment, prepare, reporter.observe, Watchdog().pulse, lesson_under_way)
        if wait and not lesson:
            # A teacher's broken topic must not keep them from the console, where it is mended.
            shipped = replace(plan, topic_ids=())
            mind = options.open_mind(lesson_folder(), books, shipped, scoring, method)
        else:
            mind = prepare(first)
        return room, mind, name, version_in_use()

    # A sound server presents any default microphone as stereo, so that says nothing about seats.
    rows = len(seated) if microphones and not shared else 1
    with ExitStack() as stack:
        needs_console = wait or mode is not Mode.AUTONOMOUS
        served = stack.enter_context(
            consoles.open_console(
                console, no_console, hotspot, console_certificate, console_key, needs_console
            )
        )
        link = stack.enter_context(head_link(address, open_head, may_start=not (wait and address)))
        source: Source = played or stack.enter_context(Microphones(microphones or [], rows))
        room, mind, recogniser, bundle = start(lambda: load(source, link))
        stack.enter_context(telling_health(room.board, address, robot, recogniser))
        if served:
            face_port = consoles.face_port(head)
            desk = Desk(
                room,
                lambda: options.open_lesson(cafe),
                plan,
                wait,
                {LIBRARY.name: LIBRARY_TITLE},
                default_lesson=first.lesson or "",
                face_port=face_port,
            )
            stack.enter_context(served.serving(desk))
            consoles.announce(served.address.origin)
        if not wait:
            room.hold(first, mind)
            return
        del mind  # each lesson gets its own, with the latest topics and model
        room.wait(is_over=lambda: version_in_use() != bundle)
    # An update has come into use. A fresh start tries it, and frees the old models.
    if "NOTIFY_SOCKET" not in os.environ:  # systemd starts a service again, with a fresh watchdog
        os.execv(sys.executable, sys.orig_argv)
