from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Option

from edge.cli import heads, options
from edge.cli.output import Reporter
from edge.errors import PrataError
from edge.settings import CAFE, Plan, Scoring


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
    lesson: options.LessonPath = CAFE,
    topics: options.Topics = None,
    allowed: options.Allowed = None,
    captions: options.Captions = None,
    seed: options.Seed = None,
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
    from edge.lesson.lesson import load_lesson
    from edge.runtime.mind import Mind
    from edge.runtime.wiring import head_link, run_lesson
    from firmware_bridge.heads import Head
    from firmware_bridge.mqtt import Address

    if recording and microphones:
        raise PrataError("--input takes the place of --microphone; give one of them.")
    reporter, script = Reporter(as_json, shows_robot=True), load_lesson(lesson)
    address = Address.parse(broker, robot) if broker else None
    played = Recording.read(recording) if recording else None
    if played:
        seats = max(played.channels, seats or len(learners or ()))
    seated = options.parse_learners(learners, seats)
    plan = options.make_plan(seated, strategy, level, minutes, topics, allowed, captions, seed)

    def open_head() -> Head:
        reporter.shows_robot = head != "terminal"
        return heads.open_head(
            head, reporter.console, speaker, seat_angle_deg, own_voice, furhat_key
        )

    # A sound server presents any default microphone as stereo, so that says nothing about seats.
    rows = len(seated) if microphones and not shared else 1
    with ExitStack() as stack:
        link = stack.enter_context(head_link(address, open_head))
        recogniser, mind = options.open_recogniser(engine, model), Mind(script, plan, scoring)
        source: Source = played or stack.enter_context(Microphones(microphones or [], rows))
        run_lesson(mind, source, recogniser, link, reporter.observe, patience)
