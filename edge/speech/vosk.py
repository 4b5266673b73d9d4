"""Streaming recognition with Vosk, which works while the learner is still speaking."""

import json
from pathlib import Path

import vosk

from edge.audio.signal import RATE_HZ, Samples, to_pcm16
from edge.errors import PrataError
from edge.events import Transcript, Word
from edge.speech.confidence import Calibration

_UNKNOWN_WORDS = {"<unk>", "[unk]"}
_FEED_SAMPLES = RATE_HZ // 4


class Vosk:
    def __init__(self, folder: Path, calibration: Calibration | None = None) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower
            raise PrataError(
                f"{folder} is no whole Vosk model; give the folder that holds am/ and conf/."
            ) from error
        self._calibration = calibration or Calibration.load(folder)

    def begin(self) -> "VoskDictation":
        return VoskDictation(vosk.KaldiRecognizer(self._model, RATE_HZ), self._calibration)


class VoskDictation:
    def __init__(self, decoder: vosk.KaldiRecognizer, calibration: Calibration) -> None:
        decoder.SetWords(True)
        self._decoder = decoder
        self._calibration = calibration
        self._words: list[Word] = []

    def feed(self, samples: Samples) -> None:
        # Vosk looks for an endpoint once per call, and its lattice grows until it finds one.
        for start in range(0, len(samples), _FEED_SAMPLES):
            if self._decoder.AcceptWaveform(to_pcm16(samples[start : start + _FEED_SAMPLES])):
                self._keep(self._decoder.Result())

    def mark_pause(self) -> None:
        self._keep(self._decoder.FinalResult())

    def transcript(self) -> Transcript:
        self.mark_pause()
        return Transcript(tuple(self._words))

    def _keep(self, result: str) -> None:
        scored = [Word(each["word"], each["conf"]) for each in json.loads(result).get("result", [])]
        self._words += [
            word for word in self._calibration.apply(scored) if word.text not in _UNKNOWN_WORDS
        ]
