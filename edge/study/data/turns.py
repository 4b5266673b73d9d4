"""The turns that took place in a lesson. Its record also has cut-off and unplayed ones."""

from typing import NamedTuple

from edge.actions import RobotTurn, StopSpeaking
from edge.events import Button, ButtonPressed, LearnerTurn, RobotFinished
from edge.records.record import Header, LessonRecord
from edge.records.timeline import spans


class RobotSpeech(NamedTuple):
    number: int
    turn: RobotTurn
    end_s: float
    barged_in_on: bool


class Turns(NamedTuple):
    learners: dict[int, LearnerTurn]
    """By entry number. A turn that was cut off has given way to the whole one."""
    robot: list[RobotSpeech]
    """The robot's turns that were played to the learners."""


def turns_of(record: LessonRecord) -> Turns:
    unheard_s = {ended.at_s for _, ended in record.of(RobotFinished) if ended.unheard}
    barge_ins_s = {
        stop.at_s
        for number, stop in record.of(StopSpeaking)
        if not isinstance(record.entries.get(number - 1), ButtonPressed)
    }
    turns = Turns({}, [])
    for span in spans(record):
        if isinstance(span.turn, LearnerTurn):
            turns.learners[span.number] = span.turn
        elif span.end_s not in unheard_s or span.end_s == span.start_s:
            barged_in_on = span.end_s in barge_ins_s and span.end_s > span.start_s
            turns.robot.append(RobotSpeech(span.number, span.turn, span.end_s, barged_in_on))
    return turns


def duration_s(record: LessonRecord) -> float:
    """From the first entry to the last, less the time for which the teacher paused it."""
    times_s = [entry.at_s for entry in record.entries.values()] or [0.0]
    total_s, paused_at_s = max(times_s) - min(times_s), None
    for _, ordered in record.of(ButtonPressed):
        if ordered.order is Button.PAUSE and paused_at_s is None:
            paused_at_s = ordered.at_s
        elif ordered.order in (Button.RESUME, Button.STOP) and paused_at_s is not None:
            total_s, paused_at_s = total_s - (ordered.at_s - paused_at_s), None
    return total_s


def strategy_of(header: Header) -> str:
    """An activity that follows no strategy counts as one of its own."""
    return str(header.followed_strategy or header.activity)


def party_of(record: LessonRecord) -> str:
    """The same for all lessons of the same learners, as far as their codes tell."""
    codes = [seat.code or record.header.id for seat in record.seats.values()]
    return " + ".join(sorted(set(codes)))
