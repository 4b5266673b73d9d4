"""A policy to build on, which leaves only the reply to an answer to be written."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace

from edge import plugins
from edge.actions import EndReason, Phrase, TurnKind, spoken
from edge.activities.repair_requests import REMEDIES, next_remedy, slows_down
from edge.decisions import Decision
from edge.dialogue.policy import FREE_TEXT_KEY, REPEAT_KEY, Utterance, WizardKey, copied, free_text
from edge.errors import PrataError
from edge.events import LearnerTurn
from edge.nlu_result import DialogueAct, DialogueContext
from edge.settings import MAX_SEATS
from edge.swedish.slots import SLOT, filled

_SURE_FAREWELL = 0.9
_REPLY_KEY = WizardKey("reply", "1", "Svara och gå vidare", "topic")


class SimplePolicy(ABC):
    """Opens with the given lines, repeats when asked or unanswered, and ends with `goodbye`.

    A response is tried on a copy, which may be dropped. So keep what changes in plain attributes,
    lists, sets, dicts or dataclasses: any other object, such as a model, is shared with the copy.
    """

    awaits_answer = True
    said_ids: Sequence[str] = ()

    def __init__(self, lines: Mapping[str, str], *opening_ids: str) -> None:
        self._lines = lines
        self._goodbye = self._phrase("goodbye")
        self.say(*opening_ids)

    @abstractmethod
    def reply(self, turn: LearnerTurn) -> Utterance:
        """Return what `say` or `finish` makes. After silence or a pass the turn has no words."""

    def say(self, *line_ids: str, seat: int | None = None, **slots: object) -> Utterance:
        """To a seat, or to everyone. What fills a slot is stored only with consent."""
        if seat not in (None, *range(1, MAX_SEATS + 1)):
            raise PrataError(f"There is no seat {seat}; give `say` one from 1 to {MAX_SEATS}.")
        phrases = tuple(self._phrase(name, **slots) for name in line_ids)
        self._last, self._has_helped = Utterance(TurnKind.TOPIC, phrases, seat), False
        return self._last

    def finish(self, *line_ids: str, **slots: object) -> Utterance:
        phrases = *(self._phrase(name, **slots) for name in line_ids), self._goodbye
        return Utterance(TurnKind.CLOSING, phrases, None, ending=EndReason.OUT_OF_QUESTIONS)

    def respond(self, held: Sequence[LearnerTurn]) -> Utterance:
        nlu = held[-1].nlu
        if nlu.act in REMEDIES and (kind := next_remedy(nlu, set(), can_simplify=False)):
            return replace(self.say_again(kind), slows_down=slows_down(nlu, kind))
        if nlu.act is DialogueAct.GOODBYE and nlu.act_probability >= _SURE_FAREWELL:
            return replace(self.close(on_request=True), ending=EndReason.GOODBYE)
        return self._checked_reply(held[-1])

    def break_silence(self) -> Utterance:
        if self._has_helped:
            return self._checked_reply(self._silence())
        self._has_helped = True
        return self.say_again(TurnKind.REPEAT)

    def say_again(self, kind: TurnKind) -> Utterance:
        return replace(self._last, kind=kind)

    def close(self, on_request: bool) -> Utterance:
        return Utterance(TurnKind.CLOSING, (self._goodbye,), None)

    def keys(self, held: Sequence[LearnerTurn]) -> list[WizardKey]:
        return [_REPLY_KEY, REPEAT_KEY, FREE_TEXT_KEY]

    def obey(self, key: WizardKey, text: str, held: Sequence[LearnerTurn]) -> Utterance:
        if key == FREE_TEXT_KEY:
            return Utterance(TurnKind.ANSWER, (free_text(text),), None)
        if key == REPEAT_KEY:
            return self.say_again(TurnKind.REPEAT)
        return self._checked_reply(held[-1] if held else self._silence())

    def context(self) -> DialogueContext:
        said = spoken(self._last.phrases)
        return DialogueContext(said=said, seat=self._last.addressee or 1, asks="open")

    def likely_phrases(self) -> list[Phrase]:
        return [Phrase(name, text) for name, text in self._lines.items() if not SLOT.search(text)]

    def hear(self, turn: LearnerTurn, held: Sequence[LearnerTurn]) -> float:
        return 0.0

    def take_decisions(self) -> list[Decision]:
        return []

    def fork(self) -> "SimplePolicy":
        other = copy(self)
        vars(other).update(copied(vars(self)))
        return other

    def _checked_reply(self, turn: LearnerTurn) -> Utterance:
        name = f"{plugins.name_of(type(self))}.reply"
        with plugins.blaming(name, private=True):
            reply: object = self.reply(turn)
        if not isinstance(reply, Utterance):
            raise PrataError(
                f"{name} returned {plugins.kind_of(reply)}; return what `say` or `finish` makes."
            )
        return reply

    def _silence(self) -> LearnerTurn:
        return LearnerTurn(0.0, self._last.addressee or 1, 0.0, 0.0)

    def _phrase(self, line_id: str, /, **slots: object) -> Phrase:
        if (template := self._lines.get(line_id)) is None:
            raise PrataError(f"The activity has no line `{line_id}`; add it to its `lines`.")
        if unfilled := [slot for slot in SLOT.findall(template) if slot not in slots]:
            raise PrataError(f"The line `{line_id}` needs {{{unfilled[0]}}}; give it to `say`.")
        text = filled(template, {slot: str(value) for slot, value in slots.items()})
        personal = text != template
        return Phrase(line_id, text, personal, template if personal else "")
