"""What happened in one lesson: the costs of a dialogue, counted from its record."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from edge.actions import RobotTurn, TurnKind
from edge.decisions import NEXT_LINE, Decider, Decision
from edge.events import ButtonPressed, LearnerTurn
from edge.nlu_result import DialogueAct
from edge.records.record import Header, LessonRecord
from edge.records.timeline import has_transcript
from edge.study.data.turns import RobotSpeech, duration_s, strategy_of, turns_of
from edge.study.grouping import Tally, tally_of
from edge.study.scales import WIZARD
from edge.study.tables import Measure, Unit

ROBOT = 0
"""The robot's lane in a timeline. A learner's lane is their seat."""
CUT_OFF, BARGE_IN, TIME_OUT, REPAIR = "cut-off", "barge-in", "time-out", "repair"

_REPAIRS = TurnKind.REPEAT, TurnKind.SLOWER, TurnKind.SIMPLER, TurnKind.EXPLAIN, TurnKind.CLARIFY
_CALLS_FOR_HELP = (
    DialogueAct.AGAIN,
    DialogueAct.SLOWER,
    DialogueAct.NOT_UNDERSTOOD,
    DialogueAct.EXPLAIN,
)


_NUMBER, _SHARE = Unit.NUMBER, Unit.SHARE
MEASURES = {
    "duration_min": Measure("Duration, min", _NUMBER, "Less the teacher's pauses."),
    "learner_turns": Measure("Learner turns", _NUMBER, "Per lesson."),
    "robot_turns": Measure("Robot turns", _NUMBER, "Per lesson."),
    "response_s": Measure(
        "Robot's response, s", _NUMBER, "From the end of a whole turn to the speak command."
    ),
    "learner_response_s": Measure(
        "Learners' response, s", _NUMBER, "From the end of a robot's line to the next voice."
    ),
    "cut_offs": Measure("Cut-offs", _SHARE, "Learner turns judged over too soon."),
    "barge_ins": Measure("Barge-ins", _SHARE, "Robot turns stopped by a learner's voice."),
    "time_outs": Measure("Time-outs", _SHARE, "Robot turns after a question met silence."),
    "repairs": Measure(
        "Repair rate", _SHARE, "Robot turns that repeat, simplify, explain or ask to clarify."
    ),
    "talk_share": Measure("Learners' talk share", _SHARE, "Of all speaking time."),
    "quieter_share": Measure("Quieter learner's share", _SHARE, "Of a pair's speaking time."),
    "completed": Measure("Completed", _SHARE, "Lessons that reached the robot's goodbye."),
    "help_requests": Measure("Help requests †", _SHARE, "Learner turns that ask for a repair."),
    "corrections": Measure("Corrections †", _SHARE, "Learner turns that object to a mishearing."),
    "no_text": Measure("No text †", _SHARE, "Learner turns of which nothing was recognised."),
    "confidence": Measure("Confidence †", _NUMBER, "The recogniser's, in turns with text."),
}
CONSENT_NOTE = "† Of the learners who let their transcripts be kept."


class TurnSpan(NamedTuple):
    lane: int
    start_s: float
    end_s: float
    events: Sequence[str]


@dataclass(frozen=True)
class MeasuredLesson:
    """One lesson as the report needs it: its measures, response times and timeline."""

    header: Header
    is_wizard_led: bool
    """A wizard chose most of its lines, so it says nothing of the method that stood by."""
    tallies: Mapping[str, Tally]
    """By the keys of `MEASURES`."""
    responses_s: Mapping[Decider, Sequence[float]]
    talk_s: Mapping[int, float]
    """By seat."""
    spans: Sequence[TurnSpan]

    @property
    def strategy(self) -> str:
        return strategy_of(self.header)

    @property
    def versions(self) -> Mapping[str, str]:
        """The versions of the models and of the method that led the lesson."""
        if not self.is_wizard_led:
            return self.header.versions
        others = {role: name for role, name in self.header.versions.items() if role != "selector"}
        return others | {"method": WIZARD}

    def value(self, measure: str) -> float | None:
        amount, total = self.tallies[measure]
        return amount / total if total else None


def measure(record: LessonRecord) -> MeasuredLesson:
    learners, speeches = turns_of(record)
    turns, robot = list(learners.values()), [speech.turn for speech in speeches]
    worded = [turn for turn in turns if has_transcript(record, turn)]
    confidences = [turn.transcript.confidence for turn in worded if turn.transcript.words]
    talk_s = {
        seat: sum(turn.end_s - turn.start_s for turn in turns if turn.seat == seat)
        for seat in record.seats
    }
    learners_s = sum(talk_s.values())
    robot_s = sum(speech.end_s - speech.turn.at_s for speech in speeches)
    responses = list(_responses(record, learners, {speech.number for speech in speeches}))
    tallies: dict[str, Tally] = {
        "duration_min": (duration_s(record) / 60, 1),
        "learner_turns": (len(turns), 1),
        "robot_turns": (len(robot), 1),
        "response_s": tally_of([delay_s for _, delay_s in responses]),
        "learner_response_s": tally_of(list(_learner_responses_s(record, speeches, turns))),
        "cut_offs": tally_of([turn.resumed for turn in turns]),
        "barge_ins": tally_of([speech.barged_in_on for speech in speeches]),
        "time_outs": tally_of([turn.prompted_by_silence for turn in robot]),
        "repairs": tally_of([turn.kind in _REPAIRS for turn in robot]),
        "talk_share": (learners_s, learners_s + robot_s),
        "quieter_share": (min(talk_s.values()), learners_s) if len(talk_s) > 1 else (0, 0),
        "completed": (any(turn.kind is TurnKind.CLOSING for turn in robot), 1),
        "help_requests": tally_of([turn.nlu.act in _CALLS_FOR_HELP for turn in worded]),
        "corrections": tally_of([t.nlu.repair.objects or t.nlu.repair.corrects for t in worded]),
        "no_text": tally_of([not turn.transcript.words for turn in worded]),
        "confidence": tally_of(confidences),
    }
    if len(record.entries) < max(record.entries, default=0):  # A learner's turns were erased.
        tallies |= dict.fromkeys(("learner_turns", "talk_share", "quieter_share"), (0, 0))
    responses_s = {who: [delay_s for by, delay_s in responses if by is who] for who in Decider}
    deciders = [each.by for _, each in record.of(Decision) if each.point == NEXT_LINE]
    is_wizard_led = 2 * deciders.count(Decider.WIZARD) > len(deciders)
    spans = _spans(speeches, turns)
    return MeasuredLesson(record.header, is_wizard_led, tallies, responses_s, talk_s, spans)


def _responses(
    record: LessonRecord, whole_turns: Mapping[int, LearnerTurn], heard: set[int]
) -> Iterator[tuple[Decider, float]]:
    """The robot's response times, after whole turns only. Answers to half a turn are quick."""
    ended_s = None
    for number, entry in record.entries.items():
        if number - 1 not in record.entries or isinstance(entry, ButtonPressed):
            ended_s = None  # An erased turn or a button came between.
        if isinstance(entry, LearnerTurn):
            ended_s = entry.end_s if number in whole_turns else None
        elif isinstance(entry, RobotTurn) and number in heard and ended_s is not None:
            decision = record.entries.get(number + 1)
            yield (
                decision.by if isinstance(decision, Decision) else Decider.ROBOT,
                entry.at_s - ended_s,
            )
            ended_s = None


def _learner_responses_s(
    record: LessonRecord, speeches: Sequence[RobotSpeech], turns: Sequence[LearnerTurn]
) -> Iterator[float]:
    """The learners' response times, where a voice is the next event after a finished line."""
    starts_s = {turn.start_s for turn in turns}
    presses_s = [pressed.at_s for _, pressed in record.of(ButtonPressed)]
    times_s = sorted([*starts_s, *presses_s, *(speech.turn.at_s for speech in speeches), inf])
    for _, turn, end_s, barged_in_on in speeches:
        next_s = times_s[bisect_right(times_s, turn.at_s)]
        if next_s in starts_s and next_s >= end_s and not barged_in_on:
            yield next_s - end_s


def _spans(speeches: Sequence[RobotSpeech], turns: Sequence[LearnerTurn]) -> list[TurnSpan]:
    spans = [TurnSpan(t.seat, t.start_s, t.end_s, (CUT_OFF,) * t.resumed) for t in turns]
    for _, turn, end_s, barged_in_on in speeches:
        events = (
            (REPAIR,) * (turn.kind in _REPAIRS)
            + (TIME_OUT,) * turn.prompted_by_silence
            + (BARGE_IN,) * barged_in_on
        )
        spans.append(TurnSpan(ROBOT, turn.at_s, end_s, events))
    return sorted(spans, key=lambda span: span.start_s)
