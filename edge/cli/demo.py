from pathlib import Path
from statistics import median
from typing import Annotated

from typer import Option

from edge.cli import heads, options
from edge.cli.output import Reporter
from edge.events import Strategy


def demo(
    output: Annotated[Path, Option(help="Where the conversation is saved as sound.")] = Path(
        "prata-demo.wav"
    ),
    turns: Annotated[int, Option(min=1, max=200, help="How many turns the learners take.")] = 8,
    strategy: options.StrategyOption = Strategy.INTERVIEWER,
    seed: Annotated[int, Option(help="Another seed gives another conversation.")] = 1,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    head: heads.HeadOption = "terminal",
    speaker: options.SpeakerOption = None,
    as_json: options.Json = False,
) -> None:
    """Hear the robot talk with two synthetic learners. Needs no microphone or speaker."""
    from edge.audio.files import check_writable, write_audio
    from edge.lesson.lesson import load_lesson
    from edge.runtime.classroom import Booking, Classroom, Equipment
    from edge.runtime.demo import SyntheticLearners, demo_plan
    from edge.runtime.mind import Mind
    from edge.runtime.session import Happening
    from edge.runtime.wiring import head_link

    check_writable(output)
    reporter = Reporter(as_json, shows_robot=head != "terminal")
    recogniser = options.open_recogniser(engine, model)
    mind = Mind(load_lesson(), demo_plan(strategy, seed))
    reporter.console.print(
        "The two learners are synthetic: espeak-ng speaks their answers into the audio path.\n"
    )

    def announce(seat: int, text: str) -> None:
        reporter.show(f"{mind.plan.learners[seat - 1].slots['name']} ({seat})", text, "bold yellow")

    def observe(happening: Happening) -> None:
        reporter.observe(happening)
        learners.observe(happening)

    learners = SyntheticLearners(mind.lesson, turns, announce)
    with head_link(None, lambda: heads.open_head(head, reporter.console, speaker)) as link:
        try:
            room = Classroom(Equipment(learners, recogniser, link), lambda _: mind, observe)
            room.hold(Booking(mind.plan, simulated=True))
        finally:
            write_audio(output, learners.recording())
    if reporter.latencies_s:
        median_ms = median(reporter.latencies_s) * 1000
        reporter.console.print(
            f"\nMedian from the end of speech to the speak command: {median_ms:.0f} ms."
        )
    reporter.console.print(f"The conversation is saved in {output}.")
