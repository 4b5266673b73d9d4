"""What the robot said in a simulated lesson, held against what the learners really meant."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from edge.actions import RobotTurn, TurnKind
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Line
from edge.settings import Plan
from edge.study.simulation.learners import PEOPLE, TELLING, Meant
from edge.text import contains

_REPEATS = TurnKind.REPEAT, TurnKind.SLOWER, TurnKind.SIMPLER


def audit(lesson: Lesson, happenings: Iterable[RobotTurn | Meant]) -> Counter[str]:
    counts: Counter[str] = Counter(lessons=1)
    auditor = _Auditor(lesson, counts)
    since_line: list[Meant] = []
    since_turn: list[Meant] = []
    for happening in happenings:
        if isinstance(happening, Meant):
            since_line, since_turn = [*since_line, happening], [*since_turn, happening]
            continue
        auditor.note(last := happening, since_line, since_turn)
        since_line, since_turn = (
            [] if last.kind in (TurnKind.TOPIC, TurnKind.PASS) else since_line,
            [],
        )
    on_time = abs(last.at_s - Plan.duration_s) <= 30
    said_goodbye = last.id.startswith("hejda.")
    counts["dead ends"] += last.kind is not TurnKind.CLOSING
    counts["lessons closed more than 30 s off time"] += not (on_time or said_goodbye)
    counts["lessons ended by a misheard goodbye"] += said_goodbye
    return counts


@dataclass
class _Auditor:
    lesson: Lesson
    counts: Counter[str]
    _said_to: dict[str, set[int | None]] = field(default_factory=dict)

    def note(self, turn: RobotTurn, since_line: list[Meant], since_turn: list[Meant]) -> None:
        """The learners' turns since the script's last line, and since the robot last spoke."""
        counts, line = self.counts, self.lesson.lines.get(turn.id)
        counts["robot turns"] += 1
        counts["unfilled slots"] += "{" in turn.text
        counts["sensitive lines"] += any(
            topic.sensitive is not None and turn.id.startswith(f"{topic.id}.")
            for topic in self.lesson.topics.values()
        )
        if turn.kind in _REPEATS:
            statements = {"yes", "no", "dont_know", "remark", "answer"}
            misheard = bool(since_turn) and all(each.meaning in statements for each in since_turn)
            counts["repetitions after a statement misheard as a request"] += misheard
        elif line and turn.kind in (TurnKind.TOPIC, TurnKind.PASS):
            hearers = self._said_to.setdefault(line.id, set())
            twice = bool(hearers) and (
                turn.addressee is None or bool(hearers & {turn.addressee, None})
            )
            counts["questions put twice to one learner" if line.asks else "lines told twice"] += (
                twice
            )
            hearers.add(turn.addressee)
            counts["script lines"] += 1
            counts["lines that build on what was heard"] += bool(line.assumes or line.mentions)
            counts["contradictions"] += self._contradicts(line, turn, since_line)

    def _contradicts(self, line: Line, turn: RobotTurn, meant: list[Meant]) -> bool:
        if line.assumes and line.assumes not in [each.meaning for each in meant]:
            return True
        words = " ".join(each.text for each in meant).split()
        if line.mentions and not any(contains(words, word) for word in line.mentions):
            return True
        facts = line.slots & TELLING.keys()
        told = [PEOPLE[turn.addressee - 1]] if turn.addressee else PEOPLE
        said = turn.phrases[-1].text.lower()
        is_used = {
            slot: f"{{{slot}}}" in line.text and f"{{{slot}}}" in (line.easy or line.text)
            for slot in facts
        }
        return any(
            is_used[slot] and not any(person[slot].lower() in said for person in told)
            for slot in facts
        )
