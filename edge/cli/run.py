import os
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from edge.cli import options, plans
from edge.cli.output import Reporter
from edge.errors import PrataError
from edge.events import Mode
from edge.selection.method import Method
from edge.settings import Plan, Scoring
from firmware_bridge.heads.registry import face_port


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
    head: options.HeadOption = "terminal",
    seat_angle_deg: options.SeatAngle = None,
    own_voice: options.OwnVoice = None,
    furhat_key: options.FurhatKey = None,
    console: Annotated[
        str | None,
        Option(
            metavar="HOST:PORT",
            help="Where the console is served. Beyond loopback it uses TLS. "
            "[default: 127.0.0.1:8770]",
        ),
    ] = None,
    no_console: Annotated[bool, Option("--no-console", help="Serve no console.")] = False,
    hotspot: Annotated[
        bool,
        Option(
            "--hotspot", help="The console's HOST is this device's own protected Wi-Fi: use no TLS."
        ),
    ] = False,
    console_certificate: Annotated[
        Path | None,
        Option(metavar="FILE", help="The console's TLS certificate. [default: a self-signed one]"),
    ] = None,
    console_key: Annotated[
        Path | None, Option(metavar="FILE", help="That certificate's key.")
    ] = None,
    broker: options.Broker = None,
    robot: options.Robot = "prata",
    as_json: options.Json = False,
) -> None:
    """Lead a lesson, through microphones or on a recording."""
    from edge.audio.microphones import Microphones
    from edge.audio.sources import AudioSource, FileSource
    from edge.console.launch import open_console
    from edge.console.links import announce
    from edge.console.pairing import Pairing
    from edge.console.state import ConsoleState
    from edge.device.config import load_config
    from edge.device.health import publishing_health
    from edge.device.notify import Watchdog
    from edge.heads import open_head
    from edge.runtime.builder import RobotBuilder
    from edge.runtime.head_link import head_link
    from edge.runtime.models import in_parallel
    from edge.runtime.robot import LessonRequest
    from edge.updates.store import UpdateStore
    from firmware_bridge.heads import Head

    # Microphones that the settings file names give way to a recording.
    if recording and options.is_typed(context, "microphones"):
        raise PrataError("--input takes the place of --microphone; give one of them.")
    config = load_config()
    workspace, models = config.workspace(), config.models(engine, model, scoring)
    builder = RobotBuilder(workspace, models, lesson, books, method)
    options.check_catalogue(books, builder.activities.reads_catalogue or wait)
    reporter, stack = Reporter(as_json, shows_robot=True), ExitStack()
    address = config.address(broker, robot) if broker else None
    if played := FileSource(recording) if recording else None:
        seats = max(played.channels, seats or len(learners or ()))
    seated = plans.parse_learners(learners, seats)
    plan = plans.make_plan(seated, strategy, level, minutes, topics, allowed, captions, seed)
    request = LessonRequest(replace(plan, mode=mode, patience=patience, keep_days=keep_days))
    request.check_sayable()

    def start_head() -> Head:
        reporter.shows_robot = head != "terminal"
        # With --json the captions would go to standard error, which may be a log, and hold names.
        reporter.console.quiet = as_json and not sys.stderr.isatty()
        return open_head(
            workspace, head, reporter.console, speaker, seat_angle_deg, own_voice, furhat_key
        )

    def open_source() -> AudioSource:
        # A sound server presents any default microphone as stereo, which says nothing about seats.
        rows = len(seated) if microphones and not shared else 1
        return played or stack.enter_context(Microphones(microphones or [], rows))

    needs_console = wait or mode is not Mode.AUTONOMOUS
    opening = open_console(
        workspace, console, no_console, hotspot, console_certificate, console_key, needs_console
    )
    with opening as served, stack:
        # Devices come first: they open in a moment, and loading models cannot be broken off.
        linking = head_link(address, start_head, may_start=not (wait and address))
        link, source = in_parallel(lambda: stack.enter_context(linking), open_source)
        activity, version = builder.start_up(request.plan, wait)
        prata = builder.robot(source, link, reporter.observe, Watchdog().pulse)
        recogniser_name = models.speech.recogniser_name
        stack.enter_context(
            publishing_health(prata.status, config, workspace, address, robot, recogniser_name)
        )
        if served:
            state = ConsoleState(prata, builder.activities, request.plan, wait, face_port(head))
            stack.enter_context(served.serving(state))
            announce(Pairing(workspace), served.address.origin)
        if not wait:
            prata.run_lesson(request, activity)
            return
        prata.serve(is_over=lambda: UpdateStore(workspace).version_in_use() != version)
    # A fresh start tries the update, and frees the old models. systemd sees to that for a service.
    if "NOTIFY_SOCKET" not in os.environ:
        os.execv(sys.executable, sys.orig_argv)
