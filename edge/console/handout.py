"""What learners take home: the topics, questions and words of a lesson. It says nothing of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from edge.lesson.lesson import Lesson
from edge.lesson.schema import SLOT, Gloss
from edge.settings import MANNERS, Level
from edge.text import PhraseIndex, words_of


@dataclass(frozen=True)
class Handout:
    questions: dict[str, list[str]]
    """By the title of their topic."""
    words: dict[str, Gloss]
    """Those that the robot explained, and those of the glossary that it used."""


def handout(lesson: Lesson, spoken_ids: Sequence[str], level: Level) -> Handout:
    titles = {line.id: topic.title for topic in lesson.topics.values() for line in topic.lines}
    index = PhraseIndex(lesson.headwords.items())
    questions: dict[str, list[str]] = {}
    words = set()
    for spoken_id in dict.fromkeys(spoken_ids):
        if spoken_id in titles:
            line = lesson.lines[spoken_id]
            text = SLOT.sub("…", (MANNERS[level].easy_wording and line.easy) or line.text)
            questions.setdefault(titles[spoken_id], []).extend([text] if line.asks else [])
            words |= {match.value for match in index.find(words_of(text))}
        elif spoken_id.startswith("glossary."):
            words.add(spoken_id.removeprefix("glossary."))
    known = sorted(words & lesson.glossary.keys(), key=_swedish_order)
    return Handout(questions, {word: lesson.glossary[word] for word in known})


def _swedish_order(word: str) -> str:
    """Unicode has ä before å."""
    return word.lower().translate(str.maketrans("åäé", "äåe"))
