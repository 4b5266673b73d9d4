"""An adaptive linear filter that subtracts the robot's echo and leaves a learner's voice intact.

The delay of the direct sound is found afresh for each line, to a fraction of a sample, and followed
as the loudspeaker's clock drifts. A Kalman filter in the frequency domain learns the room from that
point on, so what it has learned also holds for a head that starts each line when it likes.
"""

from math import sqrt
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples

Spectra = NDArray[np.complex64]

DELAY_FRAMES = round(0.5 / FRAME_S)
_TAIL_FRAMES = 6
_EARLY_SAMPLES = 48
"""Of the room's response, ahead of its peak."""
_BLOCK = 2 * FRAME_SAMPLES
_RADIANS = (2 * np.pi * np.fft.rfftfreq(_BLOCK)).astype(np.float32)
_VOICE_BAND = np.abs(np.fft.rfftfreq(_BLOCK, 1 / RATE_HZ) - 2050) < 1950
"""From 100 to 4,000 Hz."""
_EDGE = np.hanning(128).astype(np.float32)
_AUDIBLE_POWER = 1e-7

_DELAY_MEMORY = 0.88
_CLEAR_PEAK = 12.0
"""In standard deviations of the correlation."""
_STEADY_FRAMES = 4

_TAIL_SHAPE = (0.4 ** np.arange(_TAIL_FRAMES))[:, None] * np.ones_like(_RADIANS)
_LEARNING_RATE, _ROOM_CHANGE = 0.25, 0.002
_FIT_MEMORY, _FIT_TOLERANCE = 0.6, 0.35
_LOST_FRAMES = round(1.0 / FRAME_S)


class EchoFilter:
    """A partitioned frequency-domain Kalman filter for one microphone."""

    def __init__(self) -> None:
        self._played = np.zeros((DELAY_FRAMES + _TAIL_FRAMES + 1) * FRAME_SAMPLES, np.float32)
        self._delay = _DelayEstimator()
        self._response = np.zeros(_TAIL_SHAPE.shape, np.complex64)
        self._variance = np.zeros(_TAIL_SHAPE.shape, np.float32)
        self._noise = np.zeros_like(_RADIANS)
        self._products = np.zeros(3)
        self._misfits = _LOST_FRAMES

    def new_line(self) -> None:
        self._delay = _DelayEstimator()

    def subtract(self, captured: Samples, played: Samples) -> Samples | None:
        """The frame's residual, or None if there is no echo, or it is not as predicted."""
        self._played = np.concatenate([self._played[FRAME_SAMPLES:], played])
        if self._played @ self._played < _AUDIBLE_POWER * len(self._played):
            return None
        if (delay := self._delay.update(captured, self._played[-_BLOCK:])) is None:
            return None
        whole, fraction = divmod(max(delay - _EARLY_SAMPLES, 0.0), 1)
        arrived = self._played[: len(self._played) - int(whole)]
        blocks = sliding_window_view(arrived, _BLOCK)[::-FRAME_SAMPLES][:_TAIL_FRAMES]
        spectra = np.fft.rfft(blocks) * np.exp(-1j * fraction * _RADIANS)
        predicted = np.fft.irfft((self._response * spectra).sum(axis=0))
        echo = predicted[FRAME_SAMPLES:].astype(np.float32)
        residual: Samples = captured - echo
        fits = self._fits(echo, residual)
        self._misfits = 0 if fits else self._misfits + 1
        if self._misfits > _LOST_FRAMES:  # the first line, or a loudspeaker that has been moved
            self._variance[:], self._misfits = self._delay.gain * _TAIL_SHAPE, 0
        self._adapt(spectra, _spectrum_at_end(residual))
        return residual if fits else None

    def _fits(self, echo: Samples, residual: Samples) -> bool:
        """A learner's voice is unlike the echo. What a wrong prediction leaves is like it."""
        self._products = _FIT_MEMORY * self._products + np.array(
            [residual @ echo, echo @ echo, residual @ residual]
        )
        shared, predicted, remaining = self._products.tolist()
        return bool(abs(shared) < _FIT_TOLERANCE * sqrt(predicted * max(predicted, remaining)))

    def _adapt(self, spectra: Spectra, error: Spectra) -> None:
        self._noise = (self._noise + np.abs(error) ** 2) / 2
        expected = self._variance * np.abs(spectra) ** 2
        total = expected.sum(axis=0) + 2 * self._noise + 1e-10
        steps = np.fft.irfft(self._variance * spectra.conj() * (error / total))
        self._response += np.fft.rfft(steps[:, :FRAME_SAMPLES], _BLOCK)
        self._variance *= 1 - _LEARNING_RATE * expected / total
        self._variance += _ROOM_CHANGE * np.abs(self._response) ** 2


class _DelayEstimator:
    """GCC-PHAT: the peak of the whitened cross-correlation of the played and captured sound."""

    def __init__(self) -> None:
        self._played = np.zeros((DELAY_FRAMES, len(_RADIANS)), np.complex64)
        self._cross = np.zeros_like(self._played)
        self._samples, self._steady_frames = 0.0, 0
        self._captured_energy = self._played_energy = 1e-9

    @property
    def gain(self) -> float:
        return self._captured_energy / self._played_energy

    def update(self, captured: Samples, played_block: Samples) -> float | None:
        """The delay in samples, once it is stable."""
        self._captured_energy += float(captured @ captured)
        self._played_energy += float(played_block @ played_block) / 2
        newest = _whitened(np.fft.rfft(_tapered(played_block))).conj()
        self._played = np.vstack([newest, self._played[:-1]])
        self._cross *= _DELAY_MEMORY
        self._cross += self._played * _whitened(_spectrum_at_end(_tapered(captured)))
        correlation = np.abs(np.fft.irfft(self._cross)[:, :FRAME_SAMPLES]).ravel()
        peak = int(correlation[1:-1].argmax()) + 1
        before, top, after = correlation[peak - 1 : peak + 2].tolist()
        if top > max(before, _CLEAR_PEAK * sqrt(correlation @ correlation / len(correlation))):
            self._steady_frames = self._steady_frames + 1 if abs(peak - self._samples) <= 1 else 0
            self._samples = peak + (after - before) / (2 * (2 * top - before - after))
        return self._samples if self._steady_frames >= _STEADY_FRAMES else None


def _tapered(samples: Samples) -> Samples:
    """Or the edges of the frames would correlate better than the sound does."""
    tapered, half = samples.copy(), len(_EDGE) // 2
    tapered[:half] *= _EDGE[:half]
    tapered[-half:] *= _EDGE[half:]
    return tapered


def _whitened(spectrum: NDArray[Any]) -> Spectra:
    return np.asarray(spectrum * (_VOICE_BAND / (np.abs(spectrum) + 1e-6)), np.complex64)


def _spectrum_at_end(frame: Samples) -> Spectra:
    return np.asarray(np.fft.rfft(np.concatenate([np.zeros_like(frame), frame])), np.complex64)
