from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Annotated

from typer import Option

from edge.cli import options
from edge.cli.output import Reporter
from edge.settings import CAFE, Strategy
from edge.workspace import Workspace

_SAME_START_S = 0.5


def demo(
    output: Annotated[Path, Option(help="Where the conversation is saved as sound.")] = Path(
        "prata-demo.wav"
    ),
    turns: Annotated[int, Option(min=1, max=200, help="How many turns the learners take.")] = 8,
    strategy: options.StrategyOption = Strategy.INTERVIEWER,
    seed: Annotated[int, Option(help="Another seed gives another conversation.")] = 1,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    head: options.HeadOption = "terminal",
    speaker: options.SpeakerOption = None,
    as_json: options.Json = False,
) -> None:
    """Hear the robot talk with two synthetic learners. Needs no microphone or speaker."""
    from edge.audio.files import check_writable, write_audio
    from edge.device.config import load_config
    from edge.heads import open_head
    from edge.runtime import memory
    from edge.runtime.builder import RobotBuilder
    from edge.runtime.demo import SyntheticLearners, demo_plan
    from edge.runtime.head_link import head_link
    from edge.runtime.robot import LessonRequest
    from edge.runtime.session_events import SessionEvent

    check_writable(output)
    config, reporter = load_config(), Reporter(as_json, shows_robot=head != "terminal")
    workspace, plan = (
        config.workspace(),
        replace(demo_plan(strategy, seed), keep_days=config.keep_days),
    )
    builder = RobotBuilder(workspace, config.models(engine, model), CAFE)
    with memory.loading_for_good():
        activity, _ = builder.models.load_speech(lambda: builder.activities.open(plan))
    reporter.console.print(
        "The two learners are synthetic: espeak-ng speaks their answers into the audio path.\n"
    )

    def announce(seat: int, text: str) -> None:
        reporter.show(f"{plan.learners[seat - 1].slots['name']} ({seat})", text, "bold yellow")

    def observe(event: SessionEvent) -> None:
        reporter.observe(event)
        learners.observe(event)

    learners = SyntheticLearners(builder.activities.topics(), turns, announce)
    with head_link(None, lambda: open_head(workspace, head, reporter.console, speaker)) as link:
        robot = builder.robot(learners, link, observe)
        try:
            held = robot.run_lesson(LessonRequest(plan, simulated=True), activity)
        finally:
            write_audio(output, learners.recording())
    if not held.unrecorded:
        _note_what_was_said(workspace, held.id, learners.said)
    if reporter.latencies_s:
        median_ms = median(reporter.latencies_s) * 1000
        reporter.console.print(
            f"\nMedian from the end of speech to the speak command: {median_ms:.0f} ms."
        )
    reporter.console.print(f"The conversation is saved in {output}.")


def _note_what_was_said(
    workspace: Workspace, lesson_id: str, said: list[tuple[float, str]]
) -> None:
    """As a rater would, so that `prata report` has references for the recogniser's errors."""
    from edge.records.archive import open_archive
    from edge.records.record import TRANSCRIPT, Note
    from edge.study.data.turns import turns_of

    archive = open_archive(workspace)
    notes = [
        Note(TRANSCRIPT, text, number, turn.seat, "demo")
        for number, turn in turns_of(archive.lesson(lesson_id)).learners.items()
        for start_s, text in said
        if abs(turn.start_s - start_s) < _SAME_START_S
    ]
    archive.annotate(lesson_id, *notes)
