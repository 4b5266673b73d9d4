"""Everything that the models can tell the core about one transcript."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rapidfuzz import fuzz

from edge.events import (
    ActSubtype,
    Addressee,
    DialogueAct,
    DialogueContext,
    Entities,
    NluResult,
    Transcript,
)
from edge.lesson.lesson import Lesson
from edge.lesson.schema import START, Line
from edge.nlu import replies
from edge.nlu.acts import ActClassifier, set_phrase
from edge.nlu.answers import YOU, AnswerFinder, asking_sentences
from edge.nlu.corrections import dispute
from edge.nlu.embeddings import Embedder
from edge.nlu.glossary import WordFinder
from edge.nlu.next_sentence import Scorer, impersonal
from edge.nlu.slots import SlotFinder
from edge.search.catalogue import ANY
from edge.text import PhraseIndex, plain, words_of

_QUESTION_WORDS = frozenset(
    "vad var vart varifrån när hur varför vem vilken vilket vilka berätta".split()
)
_HELPING = re.compile(
    r"\b((den|hon|han|hen|roboten) (frågar|menar|vill veta)|du (ska|kan) (säga|svara))\b"
)
_TOPIC_WISH = re.compile(
    r"\b(prata|pratar|tala) om (?!något|nåt|någon|ann|and|ett|en |det|den|ny)\w"
)
_OTHERS_TALK = re.compile(r"\b(de|dom|folk|alla|svenskar|svenskarna|läraren) (pratar|talar)\b")
_PLEADING = YOU | {"ni", "långsammare", "saktare", "snälla"}
FAREWELL = re.compile(
    r"\b(hej ?d[åo]|ad?jö|farväl|bye|vi (ses|hörs)|tack för i ?dag"
    r"|(?<!snart )måste (jag |vi )?(gå|sluta)(?! snart| sen| om | och )|ha det)\b"
)
_SAME_NAME = 80
_MAX_WORDS = 60
_MAX_WORDS_OF_A_TERM = 3


class CafeNlu:
    def __init__(self, lesson: Lesson, embedder: Embedder, scorer: Scorer) -> None:
        self._lesson, self._scorer = lesson, scorer
        self._acts = ActClassifier()
        self.slots = SlotFinder(lesson.vocabulary)
        self._answers = AnswerFinder(lesson, embedder)
        self._glossary = WordFinder(lesson.glossary)
        self._cues = PhraseIndex(
            (cue, topic.id)
            for topic in lesson.ranked_topics()
            for cue in (plain(topic.title), *topic.cues)
        )

    def understand(self, transcript: Transcript, seat: int, context: DialogueContext) -> NluResult:
        heard = replies.heard_words(transcript)
        addressee = Addressee.UNSPECIFIED
        if len(heard) > 1 and heard[0].text in ("robot", "roboten"):
            heard, addressee = heard[1:], Addressee.ROBOT
        if not (words := [word.text for word in heard[-_MAX_WORDS:]]):
            return NluResult()
        text, line = " ".join(words), self._lesson.lines.get(context.line_id or "")
        quoting = bool(line and line.quoting and not addressee)
        if not (quoting or context.expects_word) and (known := set_phrase(words)):
            return replace(known, addressee=addressee)
        if not quoting and (wanted := self._glossary.in_swedish(text)):
            if is_for_partner(words, DialogueAct.EXPLAIN, seat, context):
                addressee |= Addressee.PARTNER
            return NluResult(
                DialogueAct.EXPLAIN, entities=Entities(headword=wanted), addressee=addressee
            )
        act, probability = self._acts.classify(words)
        act = _in_context(act, words, context, quoting)
        if (disputed := dispute(words, context)).objects:
            instead = heard[disputed.instead] if disputed.instead else []
            return NluResult(
                polarity=replies.polarity(heard, context.said),
                entities=Entities(tuple(w.text for w in instead), self.slots.find(instead, ANY)),
                repair=disputed.signal,
            )
        if is_for_partner(words, act, seat, context):
            addressee |= Addressee.PARTNER
        result = partial(NluResult, act, probability, addressee=addressee)
        if act is DialogueAct.GOODBYE:
            return result(ActSubtype.FAREWELL if FAREWELL.search(text) else None)
        if act in (DialogueAct.EXPLAIN, DialogueAct.NOT_UNDERSTOOD):
            named = words if act is DialogueAct.EXPLAIN else []
            return result(entities=Entities(headword=self._glossary.find(named, context.said)))
        if act is DialogueAct.QUESTION:
            subtype = ActSubtype.YES_NO_QUESTION if _QUESTION_WORDS.isdisjoint(words) else None
            return result(subtype, entities=Entities(answer_id=self._answer_to(words, line)))
        affirmed = replies.affirmed(heard)
        texts = tuple(word.text for word in affirmed)
        topic_ids = tuple(dict.fromkeys(match.value for match in self._cues.find(texts)))
        if act not in (DialogueAct.STATEMENT, DialogueAct.AND_YOU):
            subtype = ActSubtype.TOPIC_WISH if _TOPIC_WISH.search(" ".join(texts)) else None
            return result(subtype, entities=Entities(topic_ids=topic_ids))
        slots = self.slots.find(affirmed, context.wants or (line.hears if line else None))
        return result(
            polarity=replies.polarity(heard, context.said),
            entities=Entities(texts, slots, topic_ids),
            line_scores=self._line_scores(text, context, topic_ids),
        )

    def _answer_to(self, words: Sequence[str], line: Line | None) -> str | None:
        if line and line.answer:
            wordings = asking_sentences(line.text, line.easy)
            if any(fuzz.ratio(" ".join(words), plain(wording)) >= 80 for wording in wordings):
                return line.id
        return self._answers.find(words)

    def _line_scores(
        self, heard: str, context: DialogueContext, topic_ids: Sequence[str]
    ) -> dict[str, float]:
        lines = {name: self._lesson.lines[name] for name in context.candidate_ids}
        for name in topic_ids[:2]:
            lines |= {line.id: line for line in self._lesson.topics[name].states[START]}
        if not lines:
            return {}
        scores = self._scorer.after_learner(heard, [impersonal(line) for line in lines.values()])
        return dict(zip(lines, scores.tolist(), strict=True))


def is_for_partner(
    words: Sequence[str], act: DialogueAct, seat: int, context: DialogueContext
) -> bool:
    partners = [name for other, name in context.names.items() if other != seat]
    return bool(_HELPING.search(" ".join(words))) or any(_calls(words, n, act) for n in partners)


def _in_context(
    act: DialogueAct, words: Sequence[str], context: DialogueContext, quoting: bool
) -> DialogueAct:
    is_short = len(words) <= _MAX_WORDS_OF_A_TERM
    if context.expects_word and act is DialogueAct.STATEMENT and is_short:
        return DialogueAct.EXPLAIN
    # "Långsamt" is an answer to "fort eller långsamt?".
    asked = words_of(context.said)
    picks_alternative = is_short and "eller" in asked and set(words) <= set(asked) - {"du", "vad"}
    is_about_others = _OTHERS_TALK.search(" ".join(words)) and _PLEADING.isdisjoint(words)
    if act is DialogueAct.SLOWER and (picks_alternative or is_about_others):
        return DialogueAct.STATEMENT
    return (
        DialogueAct.STATEMENT
        if quoting and act in (DialogueAct.GOODBYE, DialogueAct.QUESTION)
        else act
    )


def _calls(words: Sequence[str], name: str, act: DialogueAct) -> bool:
    """A name that calls someone stands first or last, in a turn that is not just about them."""
    called = (words_of(name) or [""])[0]
    at_an_edge = any(fuzz.ratio(word, called) >= _SAME_NAME for word in (*words[:2], *words[-1:]))
    return at_an_edge and (
        act is not DialogueAct.STATEMENT or len(words) <= 2 or not YOU.isdisjoint(words)
    )
