"""From a line of the lesson to the words that are spoken."""

from collections.abc import Iterable

from edge.actions import Phrase
from edge.activities.cafe.dialogue.state import CafeSetup, CafeState
from edge.lesson.schema import Line, Purpose, Static
from edge.swedish.slots import filled
from edge.swedish.words import as_sentence, in_mid_sentence


class Wording:
    """Words a line at the learners' level, with its slots filled in."""

    def __init__(self, setup: CafeSetup, state: CafeState) -> None:
        self._lesson, self._plan, self._rng = setup.lesson, setup.plan, setup.rng
        self._group, self._script, self._uses = state.group, state.script, state.phrase_uses

    def line(self, line: Line, seat: int, easy: bool = False) -> Phrase:
        """At the learners' level, or in any case the easy way."""
        template = line.template(easy or self._plan.manner.easy_wording)
        text = as_sentence(filled(template, self._slots(seat)))
        personal = bool(line.slots - {"topic"})
        return Phrase(line.id, text, personal, template if personal else "")

    def for_any_seat(self, lines: Iterable[Line]) -> list[Phrase]:
        return [
            self.line(line, seat)
            for line in lines
            for seat in self._plan.seats
            if self.can_fill(line, seat)
        ]

    def can_fill(self, line: Line, seat: int) -> bool:
        return line.slots <= self._slots(seat).keys()

    def static(self, name: Static) -> Phrase:
        return Phrase(name.value, self._lesson.frame.static[name].text or "")

    def phrase(self, purpose: Purpose, seat: int) -> Phrase:
        return self.line(self.pick(purpose, seat), seat)

    def pick(self, purpose: Purpose, seat: int) -> Line:
        """The phrases for a purpose take turns, so that none wears thin."""
        line = min(
            self.options(purpose, seat), key=lambda x: (self._uses[x.id], self._rng.random())
        )
        self._uses[line.id] += 1
        return line

    def options(self, purpose: Purpose, seat: int) -> list[Line]:
        """The most personal of the phrases that can be filled in."""
        known = self._slots(seat).keys()
        usable = [
            line
            for line in self._lesson.phrases(purpose)
            if line.suits(self._plan.strategy, len(self._group)) and line.slots <= known
        ]
        most = max((len(line.slots) for line in usable), default=0)
        return [line for line in usable if len(line.slots) == most]

    def _slots(self, seat: int) -> dict[str, str]:
        title = (self._script.topic or self._lesson.frame).title
        return self._group.slots(seat) | {"topic": in_mid_sentence(title)}
