"""The model-written phrasings of each act, as written and as the recogniser hears them spoken."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from edge.lesson.lesson import Lesson
from edge.nlu_result import DialogueAct
from edge.swedish.replies import heard_words
from edge.text import plain
from edge.tts.espeak import Espeak
from edge.tts.voice import Synthesiser
from models.recipes import RECIPES_DIR
from models.recipes.material.synthetic_asr import SWEDISH_VOICES, accented_voice, hear

FOLDER = RECIPES_DIR / "phrasings"


class Phrasing(NamedTuple):
    text: str
    act: DialogueAct


class Phrasings:
    def __init__(self, lesson: Lesson) -> None:
        self._words = sorted(lesson.headwords)
        self._topics = [plain(topic.title) for topic in lesson.topics.values()]
        self._topics += [cue for topic in lesson.topics.values() for cue in topic.cues[:4]]
        self.templates = [
            # Answers of yes, no and don't know have files of their own, and are statements too.
            Phrasing(
                line,
                DialogueAct(path.stem) if path.stem in list(DialogueAct) else DialogueAct.STATEMENT,
            )
            for path in sorted(FOLDER.glob("*.txt"))
            for line in path.read_text(encoding="utf-8").splitlines()
        ]

    def filled(self, template: str, rng: Random) -> str:
        return template.format(word=rng.choice(self._words), topic=rng.choice(self._topics))

    def recognised(self) -> list[tuple[Phrasing, str]]:
        """Each phrasing that was spoken, and what was heard."""
        spoken = list(self._casting())
        transcripts = hear([(voice, phrasing.text) for voice, phrasing in spoken])
        return [
            (phrasing, " ".join(word.text for word in heard_words(transcript)))
            for (_, phrasing), transcript in zip(spoken, transcripts, strict=True)
        ]

    def _casting(self) -> Iterator[tuple[Synthesiser, Phrasing]]:
        voices: list[Synthesiser] = [Espeak(name) for name in SWEDISH_VOICES]
        voices += [accented_voice("ljspeech"), accented_voice("norman")]
        for template, act in self.templates:
            phrasing = Phrasing(self.filled(template, Random(template)), act)
            rng = Random(phrasing.text)
            (voice,) = rng.sample(voices, 1)
            if rng.random() < 0.4:
                yield voice, phrasing
            if act not in (DialogueAct.STATEMENT, DialogueAct.QUESTION):
                yield voices[0], phrasing
