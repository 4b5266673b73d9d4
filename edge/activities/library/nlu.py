"""Understanding a borrower's turn: an answer, a request for help, or the words that name a book."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from edge.activities.library.roleplay import Play, StockAnswer
from edge.activities.repair_requests import REMEDIES
from edge.nlu.acts import ActClassifier
from edge.nlu.glossary import WordFinder
from edge.nlu_result import (
    ActSubtype,
    Addressee,
    DialogueAct,
    DialogueContext,
    Entities,
    NluResult,
    Polarity,
    RepairSignal,
)
from edge.search.catalogue import ANY, NUMBER, TITLE, SearchFunction
from edge.swedish import acts, books, replies
from edge.swedish.addressee import is_for_partner
from edge.swedish.corrections import dispute
from edge.swedish.numerals import digits_in
from edge.transcript import Transcript

_MEANINGS = {
    StockAnswer.YES: NluResult(polarity=Polarity.YES),
    StockAnswer.NO: NluResult(polarity=Polarity.NO),
    StockAnswer.NOT_THAT: NluResult(polarity=Polarity.NO, repair=RepairSignal(objects=True)),
    StockAnswer.ANOTHER: NluResult(polarity=Polarity.NO, entities=Entities(slots={TITLE: ""})),
    StockAnswer.AGAIN: NluResult(DialogueAct.AGAIN),
    StockAnswer.DONT_KNOW: NluResult(polarity=Polarity.DONT_KNOW),
    StockAnswer.OBJECTION: NluResult(repair=RepairSignal(objects=True)),
    StockAnswer.DONE: NluResult(DialogueAct.GOODBYE),
}
_HELP = *REMEDIES, DialogueAct.EXPLAIN, DialogueAct.PASS
_SAME_ANSWER, _SAME_OBJECTION, _SAME_FRAMING = 72, 80, 78
_LOOSE_FROM_LETTERS = 8
"""A shorter phrase is like too many beginnings of titles."""
_MAX_FRAMING_WORDS, _MAX_WORDS = 6, 40
_SURE_ACT, _SURE_BOOK, _EXACT, _WELL_HEARD = 0.9, 0.5, 0.95, 0.7
_CLEARLY_HEARD = 0.8


class LibraryNlu:
    """Understands a borrower. A garbled title can look like anything, so it asks the catalogue."""

    def __init__(self, play: Play, search: SearchFunction) -> None:
        self._search = search
        self._classifier, self._glossary = ActClassifier(), WordFinder(play.glossary)
        self._answers = {form: name for name, forms in play.answers.items() for form in forms}
        self._framing = {form: field for field, forms in play.framing for form in forms}

    def understand(self, transcript: Transcript, seat: int, context: DialogueContext) -> NluResult:
        """The one slot is the field that the learner names, or `ANY`, with the words for it."""
        words = [word.text for word in replies.heard_words(transcript)[:_MAX_WORDS]]
        if not (text := " ".join(words)):
            return NluResult()
        if text in self._answers:
            return _MEANINGS[self._answers[text]]
        known = acts.set_phrase(words) or NluResult()
        is_request = known.subtype is ActSubtype.WAIT or known.act is DialogueAct.AGAIN
        if is_request and not self._field_named(words):
            return known
        if (disputed := dispute(words, context)).objects:
            instead = self._unframed(words[disputed.instead or slice(0)])
            slots = _slots(*instead, context) if disputed.instead else {}
            return NluResult(entities=Entities(slots=slots), repair=disputed.signal)
        if (unwanted := books.UNWANTED.fullmatch(text)) and not self._field_named(words):
            return _refusal(unwanted[1], context)
        act, probability = self._classifier.classify(words)
        if is_for_partner(words, act, seat, context) and not self._names_a_book(text):
            return NluResult(addressee=Addressee.PARTNER)
        field, rest = self._unframed(words)
        polarity = replies.PLAIN_ANSWERS.get(words[0])
        if transcript.confidence >= _CLEARLY_HEARD and (named := self._field_named(rest)):
            # A name outweighs both the "ja" before it and the field that the robot asked for.
            polarity = None if polarity is Polarity.YES else polarity
            if field == ANY and context.wants and digits_in(rest)[1]:
                field = named
        slots = _slots(field, rest, context) if rest or len(words) > 1 or field != ANY else {}
        request = NluResult(polarity=polarity, entities=Entities(slots=slots))
        # A garbled title often looks like a question.
        asks = act is DialogueAct.QUESTION and transcript.confidence >= _WELL_HEARD
        is_bare = len(words) - len(rest) < 2
        wants_help = (act in _HELP or asks) and probability >= _SURE_ACT and is_bare
        other = self._other_than_a_book(words, act, wants_help, context)
        if other is None or len(slots.get(NUMBER, "")) > 2:
            return request
        return request if self._names_a_book(*slots.values()) else other

    def _other_than_a_book(
        self, words: Sequence[str], act: DialogueAct, wants_help: bool, context: DialogueContext
    ) -> NluResult | None:
        text = " ".join(words)
        if act is DialogueAct.GOODBYE and acts.says_farewell(words):
            return NluResult(act, subtype=ActSubtype.FAREWELL)
        near = process.extractOne(text, list(self._answers), scorer=fuzz.ratio)
        if near:
            answer = self._answers[near[0]]
            if near[1] >= (_SAME_OBJECTION if answer is StockAnswer.OBJECTION else _SAME_ANSWER):
                return _MEANINGS[answer]
        if wants_help:
            word = self._glossary.find(words, context.said) if act is DialogueAct.EXPLAIN else None
            return NluResult(act, entities=Entities(headword=word))
        return None

    def _names_a_book(self, words: str = "") -> bool:
        return any(found.probability >= _SURE_BOOK for found in self._search(words)[:1])

    def _field_named(self, words: Sequence[str]) -> str | None:
        """That in which these words stand exactly, if any."""
        best = self._search(" ".join(words))[:1]
        return best[0].field if best and best[0].likeness >= _EXACT else None

    def _unframed(self, words: Sequence[str]) -> tuple[str, Sequence[str]]:
        """Of "hej, har ni något av Lindgren, tack", the author and "lindgren"."""
        field = ANY
        # The title "En man som heter Ove" only looks like a request for "Ove".
        while words and (framing := self._framing_of(words)) and not self._field_named(words):
            count, named = framing
            field, words = field if named == ANY else named, words[count:]
        return field, replies.without_thanks(words)

    def _framing_of(self, words: Sequence[str]) -> tuple[int, str] | None:
        """The number of words and the field, by the match that explains most letters."""
        matches = []
        for count in range(1, min(len(words), _MAX_FRAMING_WORDS) + 1):
            opening = " ".join(words[:count])
            cutoff = _SAME_FRAMING if len(opening) >= _LOOSE_FROM_LETTERS else 100
            if near := process.extractOne(
                opening, list(self._framing), scorer=fuzz.ratio, score_cutoff=cutoff
            ):
                matches.append((len(near[0]) * (near[1] / 100) ** 4, count, self._framing[near[0]]))
        return max(matches)[1:] if matches else None


def _refusal(unwanted: str, context: DialogueContext) -> NluResult:
    """What follows "jag vill inte ha" is never a request."""
    if books.ANY_MORE.search(unwanted):
        return _MEANINGS[StockAnswer.DONE]
    if books.is_at_hand(unwanted, context.said):
        return _MEANINGS[StockAnswer.NOT_THAT]
    return NluResult(entities=Entities(slots={ANY: ""}))


def _slots(field: str, words: Sequence[str], context: DialogueContext) -> dict[str, str]:
    is_expected = NUMBER in (field, context.wants if field == ANY else None)
    digits, other_words = digits_in(words, is_expected)
    is_number = len(digits) >= other_words if is_expected else len(words) > 2 + 2 * other_words
    if digits and (is_number or field == NUMBER):
        return {NUMBER: digits}
    return {field: " ".join(words)}
