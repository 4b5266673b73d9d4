"""A recogniser of your own: the built-in one, made to write "ja e" for "jag är".

python own_recogniser.py [SOUND_FILE]
prata transcribe --engine own_recogniser:Colloquial SOUND_FILE
prata run --engine own_recogniser:Colloquial
"""

import sys
from collections.abc import Mapping
from dataclasses import replace

from edge import api

SPOKEN_FORMS = {"det": "de", "är": "e", "jag": "ja", "och": "å", "mig": "mej", "de": "dom"}


class Colloquial:
    is_calibrated = False

    def __init__(self, context: api.RecogniserContext) -> None:
        self._recogniser = context.built_in()

    def begin(self, expected: Mapping[str, float] | None = None) -> api.RecognitionStream:
        """Each turn gets its own stream, so that several lessons can share the recogniser."""
        return Stream(self._recogniser.begin(expected))


class Stream:
    continuation = None

    def __init__(self, stream: api.RecognitionStream) -> None:
        self._stream = stream

    def feed(self, samples: api.Samples) -> None:
        self._stream.feed(samples)

    def mark_pause(self) -> None:
        self._stream.mark_pause()

    def transcript(self) -> api.Transcript:
        return api.Transcript(tuple(map(as_spoken, self._stream.transcript().words)))


def as_spoken(word: api.Word) -> api.Word:
    return replace(word, text=SPOKEN_FORMS.get(word.text.lower(), word.text))


if __name__ == "__main__":
    models = api.load_models(engine=Colloquial)
    sound = sys.argv[1] if len(sys.argv) > 1 else api.synthesise(models, "Det är sommar i Sverige.")
    transcript = api.transcribe(models, sound)
    print(f"{transcript.text}  [confidence {transcript.confidence:.2f}]")
