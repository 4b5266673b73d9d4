"""Training the act classifier: the phrasings, varied and misheard, against real Swedish text."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from rapidfuzz.distance import Levenshtein

from edge.lesson.lesson import Lesson, load_lesson
from edge.nlu.acts import ACTS
from edge.nlu.next_sentence import impersonal
from edge.nlu_result import DialogueAct
from edge.swedish import weights
from edge.swedish.words import sentences
from edge.text import plain
from edge.training.asr_noise import AsrNoise
from models.recipes import char_cnn
from models.recipes.material.corpora import learner_sentences, tatoeba
from models.recipes.material.mishearing import MIN_LIKENESS, Mishearing
from models.recipes.material.phrasings import Phrasing, Phrasings

_EXAMPLES = 2_000_000
_OPENERS = "förlåt,ursäkta,ja,nej,okej,men,snälla,vänta,oj,jaha,tack,ursäkta mig,hej,nu,och".split(
    ","
)
_JOINTS = "och men när som eftersom om att så där hur vad vilket för".split()
_CLOSERS = "tack,snälla,förlåt,nu,är du snäll,okej,då".split(",")
# Tatoeba's sentences have no labels. Those that may be requests are left out, by their English.
_MAYBE_A_REQUEST = re.compile(
    r"understand|again|repeat|slow|too fast|bye|see you|good night|skip|subject|talk about|mean"
    r"|pardon|excuse|sorry|you say|hear you|speak up|louder|((have|got|need) to|must) (go|leave)"
    r"|about you|and you|explain|answer|question|stop|follow you|get it|take care|nice day"
    r"|^what(\?| is a|'s a)|^you",
    re.IGNORECASE,
)


def train_acts(data: Path, out: Path) -> Path:
    path = out / weights.ACTS.name
    char_cnn.train(_Examples(data).draw, len(ACTS), _EXAMPLES, path)
    return path


class _Examples:
    def __init__(self, data: Path) -> None:
        lesson = load_lesson()
        self._phrasings = phrasings = Phrasings(lesson)
        pairs = phrasings.recognised()
        self._mishearing = Mishearing((example.text, heard) for example, heard in pairs)
        self._recognised = [
            Phrasing(heard, act)
            for (text, act), heard in pairs
            if Levenshtein.normalized_similarity(text, heard) >= MIN_LIKENESS
        ]
        self._real = [*_from_tatoeba(data)]
        self._everyday = [*_from_lesson(lesson)]
        self._essays = [
            Phrasing(plain(text), DialogueAct.STATEMENT)
            for text in learner_sentences(data, tuning=True)
        ]
        self._fragments = [
            text for text, act in self._real + self._essays * 5 if act is DialogueAct.STATEMENT
        ]
        self._statements = [
            text for text, act in phrasings.templates if act is DialogueAct.STATEMENT
        ]
        texts = [phrasings.filled(text, Random(0)) for text, _ in phrasings.templates]
        self._word_errors = AsrNoise(texts, Random(0))

    def draw(self, rng: Random) -> tuple[str, int]:
        pools = (
            self._phrasings.templates,
            self._recognised,
            self._everyday,
            self._real,
            self._essays,
        )
        (pool,) = rng.choices(pools, [56, 13, 10, 17, 4])
        template, act = rng.choice(pool)
        text = self._phrasings.filled(template, rng)
        if pool is not self._recognised:
            text = self._varied(text, act, rng)
            chance = rng.random()
            if chance < 0.5:
                text = self._mishearing.apply(text, rng)
            elif chance < 0.78 and act is DialogueAct.STATEMENT:
                text = self._word_errors.garble(text)
        return text, ACTS.index(act)

    def _varied(self, text: str, act: DialogueAct, rng: Random) -> str:
        bare_hand_back = act is DialogueAct.AND_YOU and len(text.split()) <= 4
        if rng.random() < (
            0.4 if bare_hand_back else 0.2 if act is DialogueAct.STATEMENT else 0.08
        ):
            text = f"{rng.choice(self._statements)} {text}"
        # Long turns of several clauses, which the phrasings are short of.
        if act in (DialogueAct.STATEMENT, DialogueAct.AND_YOU) and rng.random() < 0.15:
            for _ in range(rng.randint(1, 2)):
                text = f"{rng.choice(self._fragments)} {rng.choice(_JOINTS)} {text}"
        if rng.random() < 0.25:
            text = f"{rng.choice(_OPENERS)} {text}"
        return f"{text} {rng.choice(_CLOSERS)}" if rng.random() < 0.15 else text


def _from_lesson(lesson: Lesson) -> Iterator[Phrasing]:
    """A learner may ask the robot what it asks them, and answer as it does."""
    for fact in lesson.facts.values():
        yield from (Phrasing(plain(text), DialogueAct.QUESTION) for text in fact.questions)
    for topic in lesson.topics.values():
        for line in topic.lines:
            for sentence in sentences(f"{impersonal(line)} {line.answer or ''}"):
                if sentence.endswith("?") and len(sentence.split()) > 3 and "Och " not in sentence:
                    yield Phrasing(plain(sentence), DialogueAct.QUESTION)
                elif line.answer and sentence in line.answer:
                    yield Phrasing(plain(sentence), DialogueAct.STATEMENT)
        yield from (Phrasing(word, DialogueAct.STATEMENT) for word in topic.cues)
        yield from (
            Phrasing(word, DialogueAct.STATEMENT)
            for line in topic.lines
            for word in line.mentions[:2]
        )


def _from_tatoeba(data: Path) -> Iterator[Phrasing]:
    for row in tatoeba(data):
        if not _MAYBE_A_REQUEST.search(row["en"]):
            yield Phrasing(
                plain(row["sv"]),
                DialogueAct.QUESTION if row["is_question"] == "1" else DialogueAct.STATEMENT,
            )
