"""Language understanding for the café."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rapidfuzz import fuzz

from edge.lesson.lesson import Lesson
from edge.lesson.schema import START, Line
from edge.nlu.acts import ActClassifier
from edge.nlu.answers import AnswerFinder, asking_sentences
from edge.nlu.embeddings import Embedder
from edge.nlu.glossary import WordFinder
from edge.nlu.next_sentence import Scorer, impersonal
from edge.nlu.slots import SlotFinder
from edge.nlu_result import ActSubtype, Addressee, DialogueAct, DialogueContext, Entities, NluResult
from edge.search.catalogue import ANY
from edge.swedish import acts, replies
from edge.swedish.addressee import calls_robot, is_for_partner
from edge.swedish.corrections import dispute
from edge.text import PhraseIndex, plain
from edge.transcript import Transcript

_MAX_WORDS = 60
_SAME_QUESTION = 80


class CafeNlu:
    """Understands a turn at the café: its act first, and then the entities that this act has."""

    def __init__(self, lesson: Lesson, embedder: Embedder, scorer: Scorer) -> None:
        self._lesson, self._scorer = lesson, scorer
        self._classifier = ActClassifier()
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
        if calls_robot([word.text for word in heard]):
            heard, addressee = heard[1:], Addressee.ROBOT
        if not (words := [word.text for word in heard[-_MAX_WORDS:]]):
            return NluResult()
        text, line = " ".join(words), self._lesson.lines.get(context.line_id or "")
        quoting = bool(line and line.quoting and not addressee)
        if not (quoting or context.expects_word) and (known := acts.set_phrase(words)):
            return replace(known, addressee=addressee)
        if not quoting and (wanted := self._glossary.in_swedish(text)):
            if is_for_partner(words, DialogueAct.EXPLAIN, seat, context):
                addressee |= Addressee.PARTNER
            return NluResult(
                DialogueAct.EXPLAIN, entities=Entities(headword=wanted), addressee=addressee
            )
        act, probability = self._classifier.classify(words)
        act = acts.in_context(act, words, context, quoting)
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
            return result(ActSubtype.FAREWELL if acts.says_farewell(words) else None)
        if act in (DialogueAct.EXPLAIN, DialogueAct.NOT_UNDERSTOOD):
            named = words if act is DialogueAct.EXPLAIN else []
            return result(entities=Entities(headword=self._glossary.find(named, context.said)))
        if act is DialogueAct.QUESTION:
            subtype = ActSubtype.YES_NO_QUESTION if acts.asks_yes_or_no(words) else None
            return result(subtype, entities=Entities(answer_id=self._answer_to(words, line)))
        affirmed = replies.affirmed(heard)
        texts = tuple(word.text for word in affirmed)
        topic_ids = tuple(dict.fromkeys(match.value for match in self._cues.find(texts)))
        if act not in (DialogueAct.STATEMENT, DialogueAct.AND_YOU):
            subtype = ActSubtype.TOPIC_WISH if acts.wishes_for_topic(texts) else None
            return result(subtype, entities=Entities(topic_ids=topic_ids))
        slots = self.slots.find(affirmed, context.wants or (line.hears if line else None))
        return result(
            polarity=replies.polarity(heard, context.said),
            entities=Entities(texts, slots, topic_ids),
            line_scores=self._line_scores(text, context, topic_ids),
        )

    def _answer_to(self, words: Sequence[str], line: Line | None) -> str | None:
        if line and line.answer:
            asked = map(plain, asking_sentences(line.text, line.easy))
            if any(fuzz.ratio(" ".join(words), each) >= _SAME_QUESTION for each in asked):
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
