"""Which frames hold a learner's own voice.

Silero alone calls most of a classroom's babble speech. A voice close to the microphone also stands
well out from the noise floor, which babble does not, so the two kinds of evidence are added up.
"""

from bisect import bisect_left, insort
from collections import deque
from collections.abc import Sequence
from math import log

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples
from edge.prosody.spectrum import is_open_vowel
from edge.vad.labels import VadLabel
from edge.vad.silero import Silero

_NOISE_WINDOW_FRAMES = round(4.0 / FRAME_S)
_FLOOR_QUANTILE = 0.15
_START_PROBABILITY, _CONTINUE_PROBABILITY = 0.5, 0.35
_DB_PER_LOGIT = 2.0
_START_EVIDENCE_DB = 21.0
_MIN_NOISE_SAMPLES = RATE_HZ
_HANGOVER_FRAMES = round(0.4 / FRAME_S)
_BABBLE_SPREAD_DB = 12.0
# Sound this far under the learner's own level needs as much extra evidence to start a turn.
_FAR_AWAY_DB = 9.0
_VOICE_DECAY_DB = 0.2 * FRAME_S
# Crosstalk reverberates in the room after it has stopped at its own microphone.
_CROSSTALK_DECAY_DB = 60 * FRAME_S
_CROSSTALK_DB, _SAME_SOUND = 7.0, 0.6
_ANY_SPEECH_PROBABILITY = 0.2
# After loud speech Silero is slow to notice a soft word, however long the silence between them.
_RESET_FRAMES = round(1.0 / FRAME_S)

_HANN = np.hanning(FRAME_SAMPLES).astype(np.float32)
VOICE_BINS = slice(100 * FRAME_SAMPLES // RATE_HZ, 4000 * FRAME_SAMPLES // RATE_HZ)


def voice_spectra(block: Samples) -> NDArray[np.complex64]:
    """Shaped (channels, frames, bins)."""
    spectra = np.fft.rfft(block.reshape(len(block), -1, FRAME_SAMPLES) * _HANN)
    return np.asarray(spectra[..., VOICE_BINS], np.complex64)


def _spectra(block: Samples) -> NDArray[np.float32]:
    return np.abs(voice_spectra(block))


def _levels_db(spectra: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(10 * np.log10((spectra**2).sum(axis=-1) + 1e-7), np.float32).ravel()


class VoiceGate:
    """Decides for one microphone, from Silero's probability and the level over the noise floor."""

    def __init__(self, start_evidence_db: float = _START_EVIDENCE_DB) -> None:
        self._start_evidence_db = start_evidence_db
        self._recent_db: deque[float] = deque()
        self._sorted_db: list[float] = []
        self._voice_db = -np.inf
        self._hangover_frames = 0

    def track_noise(self, level_db: float) -> None:
        self._recent_db.append(level_db)
        insort(self._sorted_db, level_db)
        if len(self._recent_db) > _NOISE_WINDOW_FRAMES:
            del self._sorted_db[bisect_left(self._sorted_db, self._recent_db.popleft())]

    def is_voiced(self, level_db: float, probability: float) -> bool:
        self._voice_db -= _VOICE_DECAY_DB
        self._hangover_frames -= 1
        if probability < _CONTINUE_PROBABILITY:
            return False
        floor_db = self._sorted_db[int(_FLOOR_QUANTILE * len(self._sorted_db))]
        starts = self._starts(level_db, floor_db, probability)
        if not (starts or self._continues(level_db, floor_db)):
            return False
        self._hangover_frames = _HANGOVER_FRAMES
        self._voice_db = max(self._voice_db, level_db)
        return True

    def _starts(self, level_db: float, floor_db: float, probability: float) -> bool:
        if probability < _START_PROBABILITY:
            return False
        evidence_db = level_db - floor_db + _DB_PER_LOGIT * log(probability / (1.001 - probability))
        needed_db = self._start_evidence_db
        if level_db < self._voice_db - _FAR_AWAY_DB:
            needed_db += _FAR_AWAY_DB
        return evidence_db >= needed_db

    def _continues(self, level_db: float, floor_db: float) -> bool:
        needed_db = min(_BABBLE_SPREAD_DB, (self._voice_db - floor_db) / 2)
        return self._hangover_frames > 0 and level_db - floor_db >= needed_db


class VoiceActivityDetector:
    """Follows live audio with a row per channel. Each voice belongs where it is loudest."""

    def __init__(self, silero_graph: InferenceSession, channels: int) -> None:
        self._silero = Silero(silero_graph, channels)
        self._gates = [VoiceGate() for _ in range(channels)]
        self._peak_db = [-np.inf] * channels
        self._speechless_frames = [0] * channels

    def labels(self, frame: Samples, echoes: Sequence[bool] | None = None) -> list[VadLabel]:
        """For one frame, by channel. `echoes` marks the rows that hold only the robot's voice."""
        spectra = _spectra(frame)[:, 0]
        levels = _levels_db(spectra).tolist()
        probabilities = self._silero.probabilities(frame)[0].tolist()
        for channel, gate in enumerate(self._gates):
            self._refresh_silero(channel, probabilities[channel])
            self._peak_db[channel] -= _CROSSTALK_DECAY_DB
            if echoes and echoes[channel]:
                probabilities[channel] = 0.0  # and what is left of it tells nothing of the room
            else:
                gate.track_noise(levels[channel])
            if probabilities[channel] >= _ANY_SPEECH_PROBABILITY:
                self._peak_db[channel] = max(self._peak_db[channel], levels[channel])
        loudest = self._peak_db.index(max(self._peak_db))
        labels = [VadLabel.QUIET] * len(levels)
        for channel, gate in enumerate(self._gates):
            is_own = channel == loudest or (
                levels[channel] > self._peak_db[loudest] - _CROSSTALK_DB
                and not _same_sound(spectra[channel], spectra[loudest])
            )
            if gate.is_voiced(levels[channel], probabilities[channel] if is_own else 0.0):
                is_vowel = is_open_vowel(frame[channel])
                labels[channel] = VadLabel.VOWEL if is_vowel else VadLabel.MURMUR
        return labels

    def _refresh_silero(self, channel: int, probability: float) -> None:
        self._speechless_frames[channel] += 1
        if probability >= _ANY_SPEECH_PROBABILITY:
            self._speechless_frames[channel] = 0
        elif self._speechless_frames[channel] % _RESET_FRAMES == 0:
            self._silero.reset(channel)


def _same_sound(one: NDArray[np.float32], other: NDArray[np.float32]) -> bool:
    return bool(one @ other >= _SAME_SOUND * np.linalg.norm(one) * np.linalg.norm(other))


def voiced_frames(silero_graph: InferenceSession, mono: Samples) -> NDArray[np.bool_]:
    """For a whole recording, whose noise floor is also estimated from the frames ahead."""
    silero = Silero(silero_graph, 1)
    # A clip cut tightly round one word has no noise floor to stand out from.
    gate = VoiceGate(_START_EVIDENCE_DB * min(1, len(mono) / _MIN_NOISE_SAMPLES))
    step = 1024 * FRAME_SAMPLES
    blocks = [mono[None, start : start + step] for start in range(0, len(mono), step)]
    levels = np.concatenate([_levels_db(_spectra(block)) for block in blocks]).tolist()
    probabilities = np.concatenate([silero.probabilities(block) for block in blocks]).ravel()
    ahead = _NOISE_WINDOW_FRAMES // 2
    for level in levels[:ahead]:
        gate.track_noise(level)
    voiced = []
    for index, probability in enumerate(probabilities.tolist()):
        if index + ahead < len(levels):
            gate.track_noise(levels[index + ahead])
        voiced.append(gate.is_voiced(levels[index], probability))
    return np.array(voiced)
