from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from edge.cli import heads, options
from edge.cli.output import Reporter
from edge.errors import PrataError
from edge.events import Mode
from edge.settings import Plan, Scoring


def run(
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
    topics: options.Topics = None,
    allowed: options.Allowed = None,
    captions: options.Captions = None,
    seed: options.Seed = None,
    keep_days: options.KeepDays = Plan.keep_days,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    scoring: options.ScoringOption = Scoring.TWO_TOWER,
    head: heads.HeadOption = "terminal",
    seat_angle_deg: heads.SeatAngle = None,
    own_voice: heads.OwnVoice = None,
    furhat_key: heads.FurhatKey = None,
    broker: options.Broker = None,
    robot: options.Robot = "prata",
    as_json: options.Json = False,
) -> None:
    """Lead a lesson, through microphones or on a recording."""
    from edge.audio.microphones import Microphones
    from edge.audio.sources import Recording, Source
    from edge.runtime.classroom import Booking, Classroom, Equipment
    from edge.runtime.mind import Mind
    from edge.runtime.wiring import head_link
    from edge.speech.engines import open_recogniser
    from edge.updates.switching import lesson_under_way, start
    from firmware_bridge.heads import Head
    from firmware_bridge.link import Link
    from firmware_bridge.mqtt import Address

    if recording and microphones:
        raise PrataError("--input takes the place of --microphone; give one of them.")
    reporter = Reporter(as_json, shows_robot=True)
    address = Address.parse(broker, robot) if broker else None
    played = Recording.read(recording) if recording else None
    if played:
        seats = max(played.channels, seats or len(learners or ()))
    seated = options.parse_learners(learners, seats)
    plan = options.make_plan(seated, strategy, level, minutes, topics, allowed, captions, seed)
    plan = replace(plan, mode=mode, patience=patience, keep_days=keep_days)

    def open_head() -> Head:
        reporter.shows_robot = head != "terminal"
        return heads.open_head(
            head, reporter.console, speaker, seat_angle_deg, own_voice, furhat_key
        )

    def prepare(booking: Booking) -> Mind:
        return Mind(options.open_lesson(lesson), booking.plan, scoring)

    def load(source: Source, link: Link) -> tuple[Classroom, Mind]:
        kind, folder, name = options.find_recogniser(engine, model)
        equipment = Equipment(source, open_recogniser(kind, folder), link, {"recogniser": name})
        room = Classroom(equipment, prepare, reporter.observe, around_lesson=lesson_under_way)
        return room, prepare(Booking(plan))

    # A sound server presents any default microphone as stereo, so that says nothing about seats.
    rows = len(seated) if microphones and not shared else 1
    with ExitStack() as stack:
        link = stack.enter_context(head_link(address, open_head, may_start=not (wait and address)))
        source: Source = played or stack.enter_context(Microphones(microphones or [], rows))
        room, mind = start(lambda: load(source, link))
        if not wait:
            room.hold(Booking(plan), mind)
