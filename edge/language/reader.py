"""Everything that the models can tell the core about one transcript."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from edge.events import Act, Context, Reading, Transcript
from edge.language import replies
from edge.language.acts import ActClassifier
from edge.language.answers import AnswerFinder
from edge.language.embeddings import Embedder
from edge.language.glossary import WordFinder
from edge.language.next_sentence import Scorer, impersonal
from edge.language.slots import SlotFinder
from edge.lesson.lesson import Lesson
from edge.lesson.schema import START
from edge.text import PhraseIndex, plain, words_of

_QUESTION_WORDS = frozenset(
    "vad var vart varifrån när hur varför vem vilken vilket vilka berätta".split()
)
_HELPING = re.compile(
    r"\b((den|hon|han|hen|roboten) (frågar|menar|vill veta)|du (ska|kan) (säga|svara))\b"
)
_SAME_NAME = 80
_MAX_WORDS = 60
_MAX_WORDS_OF_A_TERM = 3


class Reader:
    def __init__(self, lesson: Lesson, embedder: Embedder, scorer: Scorer) -> None:
        self._lesson, self._scorer = lesson, scorer
        self._acts = ActClassifier()
        self._slots = SlotFinder(lesson.vocabulary)
        self._answers = AnswerFinder(lesson, embedder)
        self._glossary = WordFinder(lesson)
        self._cues = PhraseIndex(
            (cue, topic.id)
            for topic in lesson.topics.values()
            for cue in (plain(topic.title), *topic.cues)
        )

    def read(self, transcript: Transcript, seat: int, context: Context) -> Reading:
        heard = replies.heard_words(transcript)
        partner_names = [name for other, name in context.names.items() if other != seat]
        words = [word.text for word in heard]
        to_partner = any(_calls(words, name) for name in partner_names)
        if to_robot := len(words) > 1 and words[0] in ("robot", "roboten"):
            heard, words = heard[1:], words[1:]
        if not words:
            return Reading()
        words = words[-_MAX_WORDS:]
        act, probability = self._acts.classify(words)
        if context.expects_word and act is Act.STATEMENT and len(words) <= _MAX_WORDS_OF_A_TERM:
            act = Act.EXPLAIN
        reading = Reading(
            act,
            probability,
            to_partner=to_partner or bool(_HELPING.search(" ".join(words))),
            to_robot=to_robot,
        )
        if act is Act.EXPLAIN:
            return replace(reading, headword=self._glossary.find(words, context.said))
        if act is Act.QUESTION:
            return replace(
                reading,
                answer_id=self._answer_to(words, context),
                asks_yes_or_no=_QUESTION_WORDS.isdisjoint(words),
            )
        affirmed = replies.affirmed(heard)
        texts = tuple(word.text for word in affirmed)
        reading = replace(
            reading, topic_ids=tuple(dict.fromkeys(m.value for m in self._cues.find(texts)))
        )
        if act not in (Act.STATEMENT, Act.AND_YOU):
            return reading
        line = self._lesson.lines.get(context.line_id or "")
        return replace(
            reading,
            polarity=replies.polarity(heard, context.said),
            affirmed=texts,
            slots=self._slots.find(affirmed, line.hears if line else None),
            fits=self._fits(" ".join(words), context, reading.topic_ids),
        )

    def _answer_to(self, words: Sequence[str], context: Context) -> str | None:
        line = self._lesson.lines.get(context.line_id or "")
        if line and line.answer:
            wordings = [re.split(r"[.!] ", text)[-1] for text in (line.text, line.easy or "")]
            if any(fuzz.ratio(" ".join(words), plain(wording)) >= 80 for wording in wordings):
                return line.id
        return self._answers.find(words)

    def _fits(self, heard: str, context: Context, topic_ids: Sequence[str]) -> dict[str, float]:
        lines = {name: self._lesson.lines[name] for name in context.candidate_ids}
        for name in topic_ids[:2]:
            lines |= {line.id: line for line in self._lesson.topics[name].states[START]}
        if not lines:
            return {}
        scores = self._scorer.after_learner(heard, [impersonal(line) for line in lines.values()])
        return dict(zip(lines, scores.tolist(), strict=True))


def _calls(words: Sequence[str], name: str) -> bool:
    """A name that calls someone stands first or last, in a turn that says "du" or little else."""
    called = (words_of(name) or [""])[0]
    at_an_edge = any(fuzz.ratio(word, called) >= _SAME_NAME for word in (*words[:2], *words[-1:]))
    return at_an_edge and (
        len(words) <= 2 or not {"du", "dig", "din", "ditt", "dina"}.isdisjoint(words)
    )
