"""Finding the robot's answer to a question, among its persona and the lesson's own questions."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from edge.lesson.lesson import Lesson
from edge.lesson.schema import START
from edge.nlu.embeddings import Embedder
from edge.nlu.next_sentence import impersonal
from edge.swedish.addressee import is_about_robot
from edge.swedish.frequency import rank_of
from edge.swedish.words import YOU, sentences
from edge.text import plain, words_of

_STEM_LETTERS = 4
# Embeddings put Norway's capital next to Sweden's, so a rare word without a match costs.
_TELLING_RANK = 1000
_UNMATCHED_COST = 0.06
_NOT_ABOUT_THE_ROBOT_COST = 0.1
_PERSONA_BONUS = 0.03
_MIN_SCORE = 0.72


class AnswerFinder:
    """Matches a question by meaning with those that the lesson has an answer to."""

    def __init__(self, lesson: Lesson, embedder: Embedder) -> None:
        self._embedder = embedder
        entries = [
            (f.id, question, f.text) for f in lesson.facts.values() for question in f.questions
        ]
        persona_count = len(entries)
        # A follow-up such as "Varför då?" has no meaning outside its thread.
        for topic in lesson.topics.values():
            for line in topic.states[START]:
                if line.answer and not line.slots:
                    entries += [
                        (line.id, question, line.answer)
                        for question in asking_sentences(impersonal(line), line.easy)
                    ]
        self._ids = [source for source, _, _ in entries]
        self._stems: defaultdict[str, set[str]] = defaultdict(set)
        for source, question, answer in entries:
            self._stems[source] |= {
                word[:_STEM_LETTERS] for word in words_of(f"{question} {answer}")
            }
        self._vectors = embedder.written([plain(question) for _, question, _ in entries])
        self._about_robot = np.array([not YOU.isdisjoint(words_of(text)) for _, text, _ in entries])
        self._countries = {plain(name) for name in lesson.vocabulary.country}
        self._bonus = _PERSONA_BONUS * (np.arange(len(entries)) < persona_count)

    def find(self, words: Sequence[str]) -> str | None:
        """The id of a fact or a line, or None when the lesson does not know."""
        if not self._ids or not words:
            return None
        closeness = self._vectors @ self._embedder.heard(" ".join(words)) + self._bonus
        if not is_about_robot(words):
            closeness -= _NOT_ABOUT_THE_ROBOT_COST * self._about_robot
        best = int(closeness.argmax())
        known = self._stems[self._ids[best]]
        if any(
            word.removesuffix("s") in self._countries and word[:_STEM_LETTERS] not in known
            for word in words
        ):
            return None
        telling = {word[:_STEM_LETTERS] for word in words if rank_of(word) > _TELLING_RANK}
        unmatched = len(telling - known)
        score = float(closeness[best]) - _UNMATCHED_COST * min(unmatched, 2)
        return self._ids[best] if score >= _MIN_SCORE else None


def asking_sentences(*wordings: str | None) -> list[str]:
    """The last sentence of each wording that there is."""
    return [sentences(text)[-1] for text in wordings if text]
