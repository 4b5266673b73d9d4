"""A rater's work on one lesson: what they are shown, what they are asked, and keeping answers."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from edge.decisions import NEXT_LINE, Decider, Decision
from edge.errors import PrataError
from edge.events import LearnerTurn, Named, RobotTurn
from edge.lesson.lesson import Lesson
from edge.lesson.priors import TOPIC_CHANGE
from edge.records.archive import Archive
from edge.records.record import TRANSCRIPT, LessonRecord, Note
from edge.study.evidence.corpus import Corpus
from edge.study.evidence.turns import has_words, turns_of
from edge.study.scales import (
    CHOICE,
    ERRORS,
    LEVELS,
    LIVE,
    MANUAL,
    WIZARD,
    Scale,
    choices_in,
    note_name,
    references_in,
)
from edge.text import one_line

MAX_TRANSCRIPT_LETTERS = 4000
MAX_RATER_LETTERS = 40


class Task(Named):
    """In the order in which one person should do them, since each gives the earlier away."""

    CHOOSE = "choose"
    RATE = "rate"
    TRANSCRIBE = "transcribe"


@dataclass(frozen=True)
class Said:
    entry: int
    seat: int | None
    """None is the robot."""
    text: str | None
    """None is what was not kept."""
    corrected: str | None = None
    has_sound: bool = False


@dataclass(frozen=True)
class Line:
    id: str
    text: str
    """Empty for a repetition or a change of topic, which the page words."""


@dataclass(frozen=True)
class Step:
    entry: int
    name: str
    """Of the note that holds its answer."""
    seat: int | None
    shown: int
    """How many of the lesson's turns the rater may have seen by now."""
    lines: Sequence[Line] = ()
    """The one to rate, or those to choose from."""
    answer: str | int | float | None = None
    error: str | float | None = None


@dataclass(frozen=True)
class Sheet:
    """It names no method, and not the line that was said until its turn is over."""

    turns: Sequence[Said]
    steps: Sequence[Step]


def sheet(record: LessonRecord, lesson: Lesson, task: Task, rater: str) -> Sheet:
    turns = list(_said(record, reveals=task is not Task.CHOOSE))
    places = {said.entry: place for place, said in enumerate(turns)}
    steps = [] if task is Task.CHOOSE else list(_on_transcripts(turns, task))
    rated_ids: dict[int | str, set[str]] = {}
    for choice in choices_in(record):
        rated_ids.setdefault(choice.item.turn, set()).add(choice.item.line)
    for number, decision, spoken in _decisions(record) if task is not Task.TRANSCRIBE else ():
        at = number, decision.seat, places[spoken]
        if task is Task.CHOOSE:
            offered = dict.fromkeys(option.id for option in decision.situation.options)
            steps.append(_step(*at, note_name(CHOICE, MANUAL), lesson, list(offered)))
        else:
            ids = sorted(rated_ids.get(number, ()))
            Random(f"{record.header.id} {number} {rater}").shuffle(ids)
            steps += [_step(*at, note_name(Scale.ADEQUACY, each), lesson, [each]) for each in ids]
    own = {(note.entry, note.name): note.value for note in record.notes if note.author == rater}
    answered = [
        replace(step, answer=own.get((step.entry, step.name)), error=own.get(_error_place(step)))
        for step in sorted(steps, key=lambda step: (step.shown, bool(step.lines)))
    ]
    return Sheet(turns, answered)


def settle_choices(record: LessonRecord, lesson: Lesson) -> None:
    """Note each method's line once and for all, since later lessons would train them otherwise."""
    settled = {choice.item.turn for choice in choices_in(record) if choice.method != MANUAL}
    if not (open_ones := {n: d for n, d, _ in _decisions(record) if n not in settled}):
        return
    # Late, since they load Numba.
    from edge.study.evidence.replays import latest_steered
    from edge.training.replay import replay_lesson

    header = record.header
    others = latest_steered(Corpus([], header.simulated))
    lines = {
        (each.example.entry, method.value): ranking[0]
        for each in replay_lesson(replace(record, entries=open_ones), others, lesson=lesson)
        for method, ranking in each.rankings.items()
    }
    live = header.versions.get("method", "robot") + LIVE
    for number, decision in open_ones.items():
        lines[number, WIZARD if decision.by is Decider.WIZARD else live] = decision.chosen_id
    notes = (
        Note(note_name(CHOICE, method), line_id, number, open_ones[number].seat)
        for (number, method), line_id in lines.items()
    )
    Archive().annotate(header.id, *notes)


def notes_for(
    work: Sheet, rater: str, entry: int, name: str, value: str | int, error: str = ""
) -> list[Note]:
    """Only what the sheet asks can be answered, so no words are kept of one who has not agreed."""
    step = next((step for step in work.steps if (step.entry, step.name) == (entry, name)), None)
    if step is None:
        raise PrataError("That turn is no longer there to be rated; open the lesson again.")
    if name == TRANSCRIPT:
        value = one_line(str(value))
        if len(value) > MAX_TRANSCRIPT_LETTERS:
            raise PrataError(f"A transcript can have {MAX_TRANSCRIPT_LETTERS} letters; shorten it.")
    elif value not in ([line.id for line in step.lines] if name.startswith(CHOICE) else LEVELS):
        raise PrataError("That is not one of the answers; open the lesson again.")
    notes = [Note(name, value, entry, step.seat, rater)]
    if name.startswith(Scale.ADEQUACY):
        if error and error not in ERRORS:
            raise PrataError("That is not one of the error types; open the lesson again.")
        notes.append(
            Note(_error_place(step)[1], error if value == 0 else "", entry, step.seat, rater)
        )
    return notes


def rater_named(typed: str) -> str:
    """The same person, however they type their name."""
    name = unicodedata.normalize("NFC", one_line(typed)).casefold()
    if not 0 < len(name) <= MAX_RATER_LETTERS:
        raise PrataError(f"A rater needs a name of 1 to {MAX_RATER_LETTERS} letters; type one.")
    return name


def _said(record: LessonRecord, reveals: bool) -> Iterator[Said]:
    """`reveals` what the learners really said, by their sound and any corrected transcript."""
    learners, speeches = turns_of(record)
    references = references_in(record) if reveals else {}
    turns: dict[int, LearnerTurn | RobotTurn] = {speech.number: speech.turn for speech in speeches}
    for number, turn in sorted((turns | learners).items()):
        if isinstance(turn, RobotTurn):
            yield Said(number, None, " ".join(phrase.text or "[…]" for phrase in turn.phrases))
        elif has_words(record, turn.seat):
            has_sound = reveals and record.seats[turn.seat].consent.audio
            yield Said(number, turn.seat, turn.transcript.text, references.get(number), has_sound)
        else:
            yield Said(number, turn.seat, None)


def _on_transcripts(turns: Sequence[Said], task: Task) -> Iterator[Step]:
    for shown, said in enumerate(turns, 1):
        if said.seat and task is Task.RATE and said.text:
            yield Step(said.entry, Scale.UNDERSTANDABILITY.value, said.seat, shown)
        elif said.seat and task is Task.TRANSCRIBE and said.has_sound:
            yield Step(said.entry, TRANSCRIPT, said.seat, shown)


def _decisions(record: LessonRecord) -> Iterator[tuple[int, Decision, int]]:
    """Those that can be judged, each with the number of the robot's turn that came of it."""
    learners, speeches = turns_of(record)
    heard, spoken, is_in_full = {speech.number for speech in speeches}, 0, True
    can_judge = any(has_words(record, seat) for seat in record.seats)
    for number, entry in record.entries.items():
        if isinstance(entry, LearnerTurn):
            is_in_full = number in learners and has_words(record, entry.seat)
        elif isinstance(entry, RobotTurn):
            spoken = number
        elif isinstance(entry, Decision) and entry.point == NEXT_LINE and spoken in heard:
            offered = {option.id for option in entry.situation.options}
            if can_judge and is_in_full and len(offered) > 1 and entry.chosen_id in offered:
                yield number, entry, spoken


def _step(
    entry: int, seat: int | None, shown: int, name: str, lesson: Lesson, ids: Sequence[str]
) -> Step:
    return Step(entry, name, seat, shown, [Line(each, _text_of(each, lesson)) for each in ids])


def _text_of(line_id: str, lesson: Lesson) -> str:
    """As it is written, since a name filled in would give away the line that was said."""
    if line := lesson.lines.get(line_id):
        return line.text
    static = {name.value: line.text for name, line in lesson.frame.static.items()}
    return static.get(line_id, "" if line_id == TOPIC_CHANGE else line_id) or ""


def _error_place(step: Step) -> tuple[int, str]:
    return step.entry, note_name(Scale.ERROR, step.name.partition(":")[2])
