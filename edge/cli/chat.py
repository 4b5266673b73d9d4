import re
import sys
from collections.abc import Iterable
from dataclasses import replace
from queue import Empty, Queue
from threading import Thread

from typer import Exit

from edge.actions import EndReason, RobotTurn
from edge.cli import options, plans
from edge.cli.output import Reporter
from edge.events import LearnerTurn
from edge.selection.method import Method
from edge.settings import Plan, Scoring
from edge.transcript import Transcript

MAX_LINE_BYTES = 10_000
_LULL_S = 2.5
_SEAT_AND_TEXT = re.compile(r"(?:(\d{1,4})\s*:(?!\d\d\b))?\s*(.*)", re.DOTALL)


def chat(
    strategy: options.StrategyOption = Plan.strategy,
    level: options.LevelOption = Plan.level,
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
    scoring: options.ScoringOption = Scoring.TWO_TOWER,
    method: options.MethodOption = Method.FUSED,
    as_json: options.Json = False,
) -> None:
    """Talk with the robot in text: "1: text" is seat 1, and an empty line is silence.

    A line without a seat is from whoever was asked. "1:" alone is speech that was not recognised.
    """
    from edge.device.config import load_config
    from edge.runtime.builder import RobotBuilder

    config = load_config()
    builder = RobotBuilder(
        config.workspace(), config.models(scoring=scoring), lesson, books, method
    )
    options.check_catalogue(books, builder.activities.reads_catalogue)
    seated = plans.parse_learners(learners, seats)
    plan = plans.make_plan(seated, strategy, level, minutes, topics, allowed, captions, seed)
    reporter = Reporter(as_json, shows_robot=True)
    addressee, speaker, refused = 1, 0, False

    def report(turns: Iterable[LearnerTurn | RobotTurn]) -> None:
        nonlocal addressee
        for turn in turns:
            if isinstance(turn, LearnerTurn):
                reporter.learner(turn)
                if not sys.stdin.isatty():
                    reporter.show(f"Seat {turn.seat}", turn.transcript.text, "yellow")
            else:
                addressee = turn.addressee or addressee
                reporter.robot(turn)

    with builder.chat(replace(plan, keep_days=keep_days)) as talk:
        manager, lines = talk.manager, _read_lines()
        report(talk.start())
        while not manager.finished:
            try:
                line = lines.get(timeout=_LULL_S if manager.keeps_out else None)
            except Empty:
                line = b""
            try:
                said = _parse(line, addressee, plan.seats) if line else None
            except ValueError as error:
                print(f"That line was left out: {error}.", file=sys.stderr)
                refused = True
                continue
            # A partner who does not take the next line has let the moment pass.
            if manager.keeps_out and line and said and said[0] == speaker:
                report(talk.keep_silent())
            if said and not manager.finished:
                speaker = said[0]
                report(talk.say(*said))
            elif line is not None or manager.keeps_out:
                report(talk.keep_silent())
            if line is None:
                break
    if manager.ending is not EndReason.GOODBYE:  # which the one who typed it knows
        reporter.ending(manager.ending, manager.remaining_s(talk.now_s))
    raise Exit(int(refused))


def _read_lines() -> "Queue[bytes | None]":
    """On a thread, so that the robot can speak up while nobody types. None is the end."""
    lines: Queue[bytes | None] = Queue(maxsize=16)

    def read() -> None:
        # Its own reader, since Python cannot exit while a thread waits on sys.stdin.
        with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
            while line := stream.readline(MAX_LINE_BYTES + 1):
                lines.put(line)
                while len(line) > MAX_LINE_BYTES and not line.endswith(b"\n"):
                    line = stream.readline(MAX_LINE_BYTES + 1)
        lines.put(None)

    Thread(target=read, name="input", daemon=True).start()
    return lines


def _parse(line: bytes, addressee: int, seats: range) -> tuple[int, Transcript] | None:
    if len(line) > MAX_LINE_BYTES:
        raise ValueError(f"it is longer than {MAX_LINE_BYTES:,} bytes; split it")
    try:
        typed = line.decode("utf-8-sig").strip()
    except UnicodeDecodeError as error:
        raise ValueError("it is not UTF-8; save the text as UTF-8") from error
    if not typed or not (match := _SEAT_AND_TEXT.fullmatch(typed)):
        return None
    if (seat := int(match[1] or addressee)) not in seats:
        raise ValueError(
            f"there is no seat {seat}; start with {' or '.join(f'{n}:' for n in seats)}"
        )
    return seat, Transcript.typed(match[2])
