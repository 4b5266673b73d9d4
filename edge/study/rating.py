"""A rater's work on one lesson: what they are shown, what they are asked, and keeping answers."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from edge.actions import RobotTurn, StopSpeaking
from edge.activities.cafe.loader import cafe_text
from edge.decisions import NEXT_LINE, Decider, Decision, OptionRole
from edge.enums import Named
from edge.events import LearnerTurn
from edge.handout.lesson_text import LessonText
from edge.handout.recorded import RecordedText
from edge.lesson.lesson import Lesson
from edge.records.archive import open_archive
from edge.records.consent import consenting
from edge.records.record import TRANSCRIPT, Header, LessonRecord, Note
from edge.records.timeline import has_transcript, is_withheld_by_doubt
from edge.study.data.corpus import StudyCorpus
from edge.study.data.turns import turns_of
from edge.study.grouping import grouped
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
)
from edge.swedish.slots import for_anyone, labelled
from edge.workspace import Workspace

_WORDLESS = OptionRole.REPEAT, OptionRole.TOPIC_CHANGE


class RatingTask(Named):
    """One person should do them in this order, since a later task shows an earlier's answers."""

    CHOOSE = "choose"
    RATE = "rate"
    TRANSCRIBE = "transcribe"


@dataclass(frozen=True)
class ShownTurn:
    entry: int
    seat: int | None
    """None is the robot."""
    text: str | None
    """None if the transcript was not kept."""
    corrected: str | None = None
    """By this rater."""
    has_sound: bool = False
    was_cut_short: bool = False
    seat_in_doubt: bool = False
    is_withheld_by_doubt: bool = False


@dataclass(frozen=True)
class ShownLine:
    id: str
    text: str
    """Empty for a repetition or a change of topic, which the page words."""


@dataclass(frozen=True)
class RatingStep:
    entry: int
    name: str
    """The name of the note that holds its answer."""
    seat: int | None
    shown: int
    """How many of the lesson's turns the rater may have seen by now."""
    lines: Sequence[ShownLine] = ()
    """The one to rate, or those to choose from."""
    answer: str | int | float | None = None
    error: str | float | None = None


@dataclass(frozen=True)
class RatingSheet:
    """What one rater is shown and asked. It hides the methods, and a line until its turn."""

    turns: Sequence[ShownTurn]
    steps: Sequence[RatingStep]
    seats: Sequence[int]
    """Of the learners who have not been erased."""
    has_worked: bool
    """Someone of this rater's name has answered something in this lesson."""
    is_restored: bool
    """Lines of which the record has no words are shown as the lesson reads today."""
    lost_steps: int
    """Left out, since neither the record nor today's lesson has the words of a line."""


def sheet(
    record: LessonRecord,
    today: Callable[[Header], LessonText],
    with_sound: Collection[int],
    task: RatingTask,
    rater: str,
) -> RatingSheet:
    """`with_sound` are the numbers of the turns that can be listened to."""
    own = {(note.entry, note.name): note.value for note in record.notes if note.author == rater}
    turns = list(_shown_turns(record))
    if task is not RatingTask.CHOOSE:  # which goes by what the robot had to go by
        corrected = {entry: str(text) for (entry, name), text in own.items() if name == TRANSCRIPT}
        turns = [
            replace(said, corrected=corrected.get(said.entry), has_sound=said.entry in with_sound)
            for said in turns
        ]
    steps, is_restored, lost = list(_on_transcripts(turns, task)), False, 0
    if task is not RatingTask.TRANSCRIBE:
        recorded = RecordedText.of_record(record, today)
        on_lines = list(_on_lines(record, recorded, turns, task, rater))
        steps += filter(None, on_lines)
        is_restored, lost = recorded.is_restored and any(on_lines), on_lines.count(None)
    answered = [
        replace(s, answer=own.get((s.entry, s.name)), error=own.get((s.entry, _error_note(s))))
        for s in sorted(steps, key=lambda step: (step.shown, bool(step.lines)))
    ]
    return RatingSheet(turns, answered, list(record.seats), bool(own), is_restored, lost)


def unsettled(record: LessonRecord) -> dict[int, Decision]:
    """The decisions on which no method's line is noted yet."""
    settled = {choice.item.turn for choice in choices_in(record) if choice.method != MANUAL}
    return {n: decision for n, decision, _ in _decisions(record) if n not in settled}


def settle_choices(workspace: Workspace, lesson_id: str, lesson: Lesson) -> None:
    """Store each method's line once, since later training would change what it chooses."""
    archive = open_archive(workspace)
    record = archive.lesson(lesson_id)
    if not (pending := unsettled(record)):
        return
    # Late, since they load Numba.
    from edge.study.data.replays import latest_wizard_lessons
    from edge.training.logs import LogReader
    from edge.training.replay import replay_lesson

    header = record.header
    others = latest_wizard_lessons(StudyCorpus(workspace, [], header.simulated))
    today = cafe_text(lesson, header.level).lines
    since_edited = {
        name: for_anyone(line.text)
        for name, line in RecordedText.of_entries(list(record.entries.values())).lines.items()
        if line != today.get(name)
    }
    tested = replace(record, entries=pending)
    reader = LogReader(workspace, lesson, wordings=since_edited)
    lines = {
        (each.example.entry, method): ranking[0]
        for each in replay_lesson(tested, others, reader)
        for method, ranking in each.rankings.items()
    }
    live = header.versions.get("method", "robot") + LIVE
    for number, decision in pending.items():
        lines[number, WIZARD if decision.by is Decider.WIZARD else live] = decision.chosen_id
    notes = (
        Note(note_name(CHOICE, method), line_id, number, pending[number].seat)
        for (number, method), line_id in lines.items()
    )
    archive.annotate(header.id, *notes)


def notes_for(
    work: RatingSheet, rater: str, entry: int, name: str, value: str | int, error: str = ""
) -> list[Note]:
    """The notes that store an answer. Only what the sheet asks is stored, which upholds consent."""
    step = next((step for step in work.steps if (step.entry, step.name) == (entry, name)), None)
    if step is None or error not in ("", *ERRORS):
        return []
    if name == TRANSCRIPT:
        return [Note(name, str(value), entry, step.seat, rater)]
    if value not in ([line.id for line in step.lines] if name.startswith(CHOICE) else LEVELS):
        return []
    notes = [Note(name, value, entry, step.seat, rater)]
    if name.startswith(Scale.ADEQUACY):
        notes.append(Note(_error_note(step), error if value == 0 else "", entry, step.seat, rater))
    return notes


def _shown_turns(record: LessonRecord) -> Iterator[ShownTurn]:
    learners, speeches = turns_of(record)
    stops_s = {stop.at_s for _, stop in record.of(StopSpeaking)}
    turns = {
        n: ShownTurn(
            n,
            turn.seat,
            turn.transcript.text if has_transcript(record, turn) else None,
            seat_in_doubt=turn.seat_in_doubt,
            is_withheld_by_doubt=is_withheld_by_doubt(record, turn),
        )
        for n, turn in learners.items()
    }
    for number, turn, end_s, _ in speeches:
        text = " ".join(each.text or labelled(each.template) or "[…]" for each in turn.phrases)
        turns[number] = ShownTurn(number, None, text, was_cut_short=end_s in stops_s)
    return (turns[number] for number in sorted(turns))


def _on_transcripts(turns: Sequence[ShownTurn], task: RatingTask) -> Iterator[RatingStep]:
    for shown, said in enumerate(turns, 1):
        if not said.seat or said.text is None:
            continue
        if task is RatingTask.RATE and said.text:
            yield RatingStep(said.entry, Scale.UNDERSTANDABILITY.value, said.seat, shown)
        elif task is RatingTask.TRANSCRIBE and said.has_sound:
            yield RatingStep(said.entry, TRANSCRIPT, said.seat, shown)


def _decisions(record: LessonRecord) -> Iterator[tuple[int, Decision, int]]:
    """The decisions that can be rated, each with the number of the robot's turn that followed."""
    learners, speeches = turns_of(record)
    heard, spoken, is_in_full = {speech.number for speech in speeches}, 0, True
    can_judge = bool(consenting(record.seats, "transcripts"))
    for number, entry in record.entries.items():
        if isinstance(entry, LearnerTurn):
            is_in_full = number in learners and has_transcript(record, entry)
        elif isinstance(entry, RobotTurn):
            spoken = number
        elif isinstance(entry, Decision) and entry.point == NEXT_LINE and spoken in heard:
            offered = {option.id for option in entry.situation.options}
            if can_judge and is_in_full and len(offered) > 1 and entry.chosen_id in offered:
                yield number, entry, spoken


def _on_lines(
    record: LessonRecord,
    recorded: RecordedText,
    turns: Sequence[ShownTurn],
    task: RatingTask,
    rater: str,
) -> Iterator[RatingStep | None]:
    """None stands for a step with a line whose words are lost."""
    places = {said.entry: place for place, said in enumerate(turns)}
    choices = grouped(choices_in(record), lambda choice: choice.item.turn)
    for number, decision, spoken in _decisions(record):
        options = decision.situation.options
        # With its slots unfilled, since a name would give away the line that was said.
        texts = {
            o.id: labelled(recorded.lines[o.id].text) for o in options if o.id in recorded.lines
        }
        texts |= {option.id: "" for option in options if option.role in _WORDLESS}
        if task is RatingTask.CHOOSE:
            asked = [(note_name(CHOICE, MANUAL), list(dict.fromkeys(o.id for o in options)))]
        else:
            chosen_ids = sorted({choice.item.line for choice in choices.get(number, ())})
            asked = [(note_name(Scale.ADEQUACY, each), [each]) for each in chosen_ids]
            Random(f"{record.header.id} {number} {rater}").shuffle(asked)
        for name, ids in asked:
            lines = [ShownLine(each, texts[each]) for each in ids if each in texts]
            step = RatingStep(number, name, decision.seat, places[spoken], lines)
            yield step if len(lines) == len(ids) else None


def _error_note(step: RatingStep) -> str:
    return note_name(Scale.ERROR, step.name.partition(":")[2])
