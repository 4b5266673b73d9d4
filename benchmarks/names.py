"""Are learners' names struck and heard where they were said, and ordinary words left alone?

The names are a model-written list. The texts are real, and so is the speech without names.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np

from benchmarks.common import OWN_DATA, PUBLIC_DATA, clips, noise, parser, print_table, share
from edge.asr.whisper.biasing import ContextualBiasing
from edge.asr.whisper.recogniser import Whisper
from edge.audio.signal import Samples, add_noise, duration_s
from edge.lesson.schema import Vocabulary
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.nlu_result import DialogueContext
from edge.pipeline.hotwords import expected_words
from edge.records.redaction import struck
from edge.swedish.names import Names
from edge.text import words_of
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.workspace import Workspace
from models.recipes.material.corpora import half, read_table, tatoeba
from models.recipes.material.synthetic_asr import spoken

NAMES = (OWN_DATA / "names.txt").read_text(encoding="utf-8").split()
_WITH_NAME = "Jag tycker som {}.", "{} bor i Lund.", "Vad tycker du, {}?", "Det är {}s bok."


def _without(name: str, text: str) -> str:
    return struck(Transcript.typed(text), Names([name])).text


def in_text(tuning: bool) -> Iterator[list[str]]:
    sentences = [row["sv"] for row in half(tatoeba(PUBLIC_DATA), tuning)]
    swell = half(read_table(PUBLIC_DATA / "text/sv_swell/sentences.tsv"), tuning)
    learners = [row["learner"] for row in swell]
    about_tom = [text for text in sentences if {"tom", "toms"} & {*words_of(text)}]
    about_tom = [text for text in about_tom if "Tom" in text]
    for title, texts in ("Tatoeba", sentences[::4]), ("SweLL, by learners", learners):
        struck: list[str] = []
        for name in NAMES:
            names = Names([name])
            for written in map(str.split, texts):
                found = zip(written, names.find(written), strict=True)
                struck += [word for word, is_name in found if is_name]
        words = len(NAMES) * sum(len(text.split()) for text in texts)
        lower = sum(map(str.islower, struck))
        yield [f"Words in lower case struck in {title}", f"{lower} of {words:,}"]
        yield ["Words with a capital struck, most of them names", str(len(struck) - lower)]
    for title, case in ("as written", str), ("in lower case", str.lower):
        missed = [
            name.lower() in _without(name, case(text.replace("Tom", name))).lower()
            and not any(name.lower() in word for word in words_of(text.replace("Tom", "")))
            for text, name in zip(about_tom, cycle(NAMES))
        ]
        yield [f"Names missed in Tatoeba, in Tom's place, {title}", share(missed)]


def in_speech(tuning: bool) -> Iterator[list[str]]:
    whisper, rng = (
        Whisper(ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER).folder),
        np.random.default_rng(0),
    )

    def hearings(samples: Samples, names: Sequence[str]) -> list[str]:
        """Freely, and then listening for each name."""
        decoding = whisper.decoding(samples)
        tokens = whisper.decode(
            decoding.rewound(), duration_s(samples), ContextualBiasing({})
        ).tokens
        lexicons = [
            expected_words(Vocabulary(), DialogueContext(names={1: name})) for name in names
        ]
        pieces = (
            whisper.decode(decoding.rewound(), duration_s(samples), ContextualBiasing(each), tokens)
            for each in ({}, *lexicons)
        )
        return [Transcript(tuple(piece.words)).text for piece in pieces]

    babble, put_in, struck = noise("restaurant_babble", tuning), [], []
    for clip in clips("commonvoice_sv", tuning):
        absent = [name for name in half(NAMES, tuning) if name not in clip.text]
        for samples in clip.samples, add_noise(clip.samples, babble, 10, rng):
            freely, *texts = hearings(samples, absent)
            put_in += [text != freely for text in texts]
            struck += [any(Names([name]).find(freely.split())) for name in absent]
    yield ["Common Voice turns that get a name put in, clean and in babble", share(put_in)]
    yield ["The same turns with a word struck", share(struck)]

    found, voices = [], cycle([Espeak("sv+m4"), Espeak("sv+f3"), Espeak("sv")])
    for name in half(NAMES, tuning):
        for sentence in _WITH_NAME:
            _, text = hearings(spoken(next(voices), sentence.format(name)), [name])
            found.append(any(Names([name]).find(text.split())))
    yield ["Synthesised turns with a name, in which it is struck", share(found)]


def main() -> None:
    tuning = parser(__doc__).parse_args().tuning
    print_table([f"{len(NAMES)} names", ""], [*in_text(tuning), *in_speech(tuning)])


if __name__ == "__main__":
    main()
