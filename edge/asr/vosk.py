"""Streaming recognition with Vosk, which works while the learner is still speaking."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import vosk

from edge.asr.calibration import Calibration
from edge.audio.signal import RATE_HZ, Samples, silence, to_pcm16
from edge.errors import PrataError
from edge.transcript import Transcript, Word

_UNKNOWN_WORDS = {"<unk>", "[unk]"}
_FEED_SAMPLES = RATE_HZ // 4
_LONGEST_WORD_SAMPLES = 2 * RATE_HZ


class Vosk:
    is_calibrated = False

    def __init__(self, folder: Path, calibration: Calibration | None = None) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower
            raise PrataError(
                f"{folder} is no whole Vosk model; give the folder that holds am/ and conf/."
            ) from error
        self._calibration = calibration or Calibration.load(folder)

    def begin(self, expected: Mapping[str, float] | None = None) -> "VoskStream":
        """A Vosk model's dictionary is fixed, so `expected` is of no use to it."""
        return VoskStream(vosk.KaldiRecognizer(self._model, RATE_HZ), self._calibration)


class VoskStream:
    continuation = None

    def __init__(self, decoder: vosk.KaldiRecognizer, calibration: Calibration) -> None:
        decoder.SetWords(True)
        self._decoder = decoder
        self._calibration = calibration
        self._words: list[Word] = []
        self._recent = silence(0)
        self._fed_samples = 0
        self._unsettled: Samples | None = None
        """The sound of the last word, if that may have been cut off in the middle."""

    def feed(self, samples: Samples) -> None:
        if self._unsettled is not None:
            self._words.pop()
            samples, self._unsettled = np.concatenate([self._unsettled, samples]), None
        self._recent = np.concatenate([self._recent, samples])[-_LONGEST_WORD_SAMPLES:]
        self._fed_samples += len(samples)
        # Vosk looks for an endpoint once per call, and its lattice grows until it finds one.
        for start in range(0, len(samples), _FEED_SAMPLES):
            if self._decoder.AcceptWaveform(to_pcm16(samples[start : start + _FEED_SAMPLES])):
                self._keep(self._decoder.Result())

    def mark_pause(self) -> None:
        self._keep(self._decoder.FinalResult())
        self._unsettled = None

    def transcript(self) -> Transcript:
        # Only a final result holds the last word, and it cannot be taken back. So if more sound
        # follows, that word is decoded again.
        if (start_s := self._keep(self._decoder.FinalResult())) is not None:
            word_samples = self._fed_samples - round(start_s * RATE_HZ)
            if 0 < word_samples <= len(self._recent):
                self._unsettled = self._recent[-word_samples:]
        return Transcript(tuple(self._words))

    def _keep(self, result: str) -> float | None:
        """Returns when the last of its words starts."""
        found = [w for w in json.loads(result).get("result", []) if w["word"] not in _UNKNOWN_WORDS]
        self._words += self._calibration.apply([Word(each["word"], each["conf"]) for each in found])
        return float(found[-1]["start"]) if found else None
