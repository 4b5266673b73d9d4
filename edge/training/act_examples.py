"""Examples of each act: model-written phrasings, varied and really recognised, and real text."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from edge import DATA_DIR
from edge.events import Act
from edge.language.next_sentence import impersonal
from edge.language.replies import heard_words
from edge.lesson.lesson import Lesson, load_lesson
from edge.speech.espeak import Espeak
from edge.speech.voice import Synthesiser
from edge.text import plain
from edge.training.corpora import tatoeba
from edge.training.hearsay import accented_voice, hear

PHRASINGS = DATA_DIR / "acts" / "phrasings"

_VARIATIONS = 6
_OPENERS = (
    "förlåt,ursäkta,ja,nej,okej,men,snälla,vänta,oj,jaha,tack,ursäkta mig,hej,nu,och,nej men".split(
        ","
    )
)
_CLOSERS = "tack,snälla,förlåt,nu,är du snäll,prata,okej,då,eller".split(",")
# Tatoeba's sentences have no labels. Those that may be requests are left out, by their English.
_MAYBE_A_REQUEST = re.compile(
    r"understand|again|repeat|slow|too fast|bye|see you|good night|skip|subject|talk about|mean"
    r"|pardon|excuse|sorry|you say|hear you|speak up|louder|((have|got|need) to|must) (go|leave)"
    r"|about you|and you|explain|answer|question|stop|follow you|get it|take care|nice day|^what\?",
    re.IGNORECASE,
)
_REQUESTS_THAT_OVERRULE = Act.AGAIN, Act.SLOWER, Act.EXPLAIN, Act.PASS, Act.GOODBYE


class Example(NamedTuple):
    text: str
    act: Act


def act_examples(data: Path) -> list[Example]:
    rng, lesson = Random(0), load_lesson()
    written = list(_written(lesson))
    statements = [text for text, act in written if act is Act.STATEMENT]
    varied = [_vary(each, statements, rng) for each in written for _ in range(_VARIATIONS)]
    clean = written * 2 + varied + list(_from_lesson(lesson)) + list(_from_tatoeba(data))
    misspelt = [Example(_misspell(text, rng), act) for text, act in written * 3 + clean[::3]]
    return [each for each in clean + misspelt + _recognised(written) if each.text]


def _written(lesson: Lesson) -> Iterator[Example]:
    words = sorted(lesson.headwords)
    topics = [plain(topic.title) for topic in lesson.topics.values()]
    topics += [cue for topic in lesson.topics.values() for cue in topic.cues[:4]]
    for path in sorted(PHRASINGS.glob("*.txt")):
        # Answers of yes, no and don't know have files of their own, and are statements too.
        act = Act(path.stem) if path.stem in list(Act) else Act.STATEMENT
        for template in path.read_text(encoding="utf-8").splitlines():
            rng = Random(template)
            for _ in range(4 if "{" in template else 1):
                yield Example(
                    template.format(word=rng.choice(words), topic=rng.choice(topics)), act
                )


def _vary(example: Example, statements: list[str], rng: Random) -> Example:
    text, act = example
    if act is Act.AND_YOU or rng.random() < (0.4 if act is Act.STATEMENT else 0.15):
        text = f"{rng.choice(statements)} {text}"
    elif act in _REQUESTS_THAT_OVERRULE and rng.random() < 0.1:
        text = f"{rng.choice(['jag förstår inte', 'det är svårt', 'jag vet inte'])} {text}"
    if rng.random() < 0.5:
        text = f"{rng.choice(_OPENERS)} {text}"
    if rng.random() < 0.25:
        text = f"{text} {rng.choice(_CLOSERS)}"
    return Example(text, act)


def _misspell(text: str, rng: Random) -> str:
    letters = list(text)
    for _ in range(len(text) // 10):
        at = rng.randrange(len(letters))
        pool = "aeiouyåäö" if letters[at] in "aeiouyåäö" else "bdfghjklmnprstv "
        letters[at] = rng.choice([rng.choice(pool), rng.choice(pool), "", letters[at] + " "])
    return plain("".join(letters))


def _from_lesson(lesson: Lesson) -> Iterator[Example]:
    """A learner may ask the robot what it asks them, and answer as it does."""
    for fact in lesson.facts.values():
        yield from (
            Example(plain(text), Act.QUESTION) for text in fact.questions if "betyder" not in text
        )
    for topic in lesson.topics.values():
        for line in topic.lines:
            for sentence in re.split(r"(?<=[.?!]) ", f"{impersonal(line)} {line.answer or ''}"):
                if (
                    sentence.endswith("?")
                    and len(sentence.split()) > 3
                    and not sentence.startswith("Och")
                ):
                    yield Example(plain(sentence), Act.QUESTION)
                elif line.answer and sentence in line.answer:
                    yield Example(plain(sentence), Act.STATEMENT)
    yield from (Example(word, Act.STATEMENT) for word in lesson.headwords)


def _from_tatoeba(data: Path) -> Iterator[Example]:
    for row in tatoeba(data):
        if not _MAYBE_A_REQUEST.search(row["en"]):
            yield Example(
                plain(row["sv"]), Act.QUESTION if row["is_question"] == "1" else Act.STATEMENT
            )


def _recognised(written: list[Example]) -> list[Example]:
    voices: list[Synthesiser] = [Espeak(name) for name in ("sv", "sv+m3", "sv+f2", "sv+m7")]
    voices += [accented_voice("ljspeech"), accented_voice("norman")]
    spoken = [
        (voice, each)
        for each in written
        for voice in Random(each.text).sample(voices, 1 if each.act is Act.STATEMENT else 2)
    ]
    transcripts = hear([(voice, each.text) for voice, each in spoken])
    return [
        Example(" ".join(word.text for word in heard_words(transcript)), each.act)
        for (_, each), transcript in zip(spoken, transcripts, strict=True)
    ]
