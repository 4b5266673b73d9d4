"""The learners: what is known of each, and whose turn it should be."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from edge.events import LearnerTurn
from edge.settings import Plan, Strategy

_QUIET_SHARE = 0.35
_FAIR_AFTER_S = 15.0
_AWAY_AFTER_SILENCES = 2
_MAX_THREADS_IN_A_ROW = 2
# Someone who has stopped answering is still asked now and then: they may just be shy.
_MAX_THREADS_WHILE_AWAY = 4


@dataclass
class Participant:
    """What the robot knows of one learner."""

    slots: dict[str, str]
    talk_s: float = 0.0
    heard_until_s: float = 0.0
    silences: int = 0
    """Questions in a row that got no answer."""
    asked: set[str] = field(default_factory=set)
    heard_slots: list[str] = field(default_factory=list)
    """Those of the slots that the teacher did not give, the latest last."""

    def fill(self, slot: str, value: str) -> None:
        """What the teacher gave, or what was heard first, is not overwritten by a mishearing."""
        if slot not in self.slots:
            self.slots[slot] = value
            self.heard_slots.append(slot)

    def forget(self, slot: str) -> None:
        self.heard_slots.remove(slot)
        del self.slots[slot]


@dataclass
class Group:
    """The learners by seat. It shares the questions out, in favour of whoever has said least."""

    by_seat: dict[int, Participant]
    usual_run: int
    """Of threads that open with the same learner."""
    last_seat: int = 1
    """That the last thread opened with."""
    threads_in_a_row: int = 0

    @classmethod
    def of(cls, plan: Plan) -> "Group":
        seated = {seat: Participant(dict(each.slots)) for seat, each in enumerate(plan.learners, 1)}
        # An interviewer puts a set of questions to one learner before turning to the other.
        return cls(seated, _MAX_THREADS_IN_A_ROW if plan.strategy is Strategy.INTERVIEWER else 1)

    def __getitem__(self, seat: int) -> Participant:
        return self.by_seat[seat]

    def __len__(self) -> int:
        return len(self.by_seat)

    @property
    def names(self) -> Mapping[int, str]:
        return {
            seat: each.slots["name"] for seat, each in self.by_seat.items() if "name" in each.slots
        }

    def partner(self, seat: int) -> int:
        """A lone learner is their own partner."""
        return seat % len(self) + 1

    def slots(self, seat: int) -> dict[str, str]:
        other = self.names.get(self.partner(seat)) if len(self) > 1 else None
        return self[seat].slots | ({"other": other} if other else {})

    def hear(self, turn: LearnerTurn) -> None:
        speaker = self[turn.seat]
        # A resumed turn holds the one before it, which has been counted.
        speaker.talk_s += max(0.0, turn.end_s - max(turn.start_s, speaker.heard_until_s))
        speaker.heard_until_s, speaker.silences = turn.end_s, 0

    def is_away(self, seat: int) -> bool:
        return self[seat].silences >= _AWAY_AFTER_SILENCES

    def is_quiet(self, seat: int) -> bool:
        total_s = sum(each.talk_s for each in self.by_seat.values())
        return total_s >= _FAIR_AFTER_S and self[seat].talk_s < _QUIET_SHARE * total_s

    def next_seat(self) -> int:
        """The seat that the next thread should open with."""
        seat, partner = self.last_seat, self.partner(self.last_seat)
        if self.is_away(partner) and not self.is_away(seat):
            run = _MAX_THREADS_WHILE_AWAY
        elif self.is_quiet(partner) or self[seat].silences:
            run = 1
        else:
            run = _MAX_THREADS_IN_A_ROW if self.is_quiet(seat) else self.usual_run
        return seat if self.threads_in_a_row < run else partner

    def turn_to(self, seat: int) -> None:
        self.last_seat, self.threads_in_a_row = seat, 0

    def note_thread(self, seat: int) -> None:
        self.threads_in_a_row = self.threads_in_a_row + 1 if seat == self.last_seat else 1
        self.last_seat = seat
