"""Keeping the robot's own voice out of what it hears.

WebRTC's canceller removes a loudspeaker's echo well, but mutes a learner where there is hardly any,
as on a headset. So each frame is first compared with how loud the echo could be at that moment. A
louder frame is the learner's and passes untouched. Any other counts only if most of it survives
the canceller.
"""

from collections import deque

import numpy as np
from pywebrtc_audio import AudioProcessor

from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples, silence

_BLOCK_SAMPLES = RATE_HZ // 100
"""The canceller takes nothing but whole blocks."""
_LEAD_SAMPLES = RATE_HZ // 50
"""The canceller needs the robot's sound before its echo, however late the report of it came."""
_MAX_SLIP_SAMPLES = RATE_HZ // 8
_STOP_SAMPLES = RATE_HZ // 20
_DELAY_FRAMES = round(0.45 / FRAME_S)
_RING_DECAY_DB = 80 * FRAME_S
_PLAYING_DB, _SPEAKING_DB, _UNKNOWN_VOICE_DB = -70.0, -35.0, -20.0
_LEARNING_FRAMES = round(1.2 / FRAME_S)
_MEMORY_FRAMES = round(8 / FRAME_S)
_CLEARLY_LOUDER_DB = 8.0
_SURVIVES_DB = 9.0


class Playback:
    """The robot's sound, laid out on the microphones' own count of samples."""

    def __init__(self) -> None:
        self._now = self._start = 0
        self._samples = silence(0)
        self._stream_offset: int | None = None
        self.is_aligned = False
        """It is known to the sample, so what the canceller has learned holds from line to line."""
        self.is_unknown = False
        """The head is speaking in its own voice."""

    def start(self, samples: Samples, stream_s: float | None) -> None:
        self._samples, self._start = samples, self._now - _LEAD_SAMPLES
        self.is_unknown, self.is_aligned = not len(samples), stream_s is not None
        if stream_s is not None:
            offset = self._start - round(stream_s * RATE_HZ)
            if self._stream_offset is None or abs(offset - self._stream_offset) > _MAX_SLIP_SAMPLES:
                self._stream_offset = offset
            self._start += self._stream_offset - offset

    def stop(self) -> None:
        self._samples = self._samples[: max(0, self._now + _STOP_SAMPLES - self._start)]
        self.is_unknown = False

    def next_frame(self) -> Samples:
        at, self._now = self._now - self._start, self._now + FRAME_SAMPLES
        part = self._samples[max(0, at) : max(0, at + FRAME_SAMPLES)]
        before = min(max(0, -at), FRAME_SAMPLES)
        return np.pad(part, (before, FRAME_SAMPLES - before - len(part)))


class EchoGuard:
    def __init__(self, channels: int) -> None:
        self.playback = Playback()
        self._cancellers = [_Canceller() for _ in range(channels)]
        self._couplings_db = [deque[float](maxlen=_MEMORY_FRAMES) for _ in range(channels)]
        self._played_db = deque[float](maxlen=_DELAY_FRAMES)
        self._ringing_db = -np.inf

    def clean(self, frame: Samples) -> tuple[Samples, list[bool]]:
        """The frame without the echo, and for each row whether it held nothing else."""
        played = self.playback.next_frame()
        self._played_db.append(_UNKNOWN_VOICE_DB if self.playback.is_unknown else _level_db(played))
        self._ringing_db = max(self._ringing_db - _RING_DECAY_DB, *self._played_db)
        rows = [self._clean_row(row, heard, played) for row, heard in enumerate(frame)]
        return np.array([samples for samples, _ in rows]), [is_echo for _, is_echo in rows]

    def _clean_row(self, row: int, heard: Samples, played: Samples) -> tuple[Samples, bool]:
        heard, cancelled = self._cancellers[row].process(heard, played)
        if self._ringing_db < _PLAYING_DB:
            return heard, False
        couplings_db, heard_db = self._couplings_db[row], _level_db(heard)
        if self._played_db[-1] > _SPEAKING_DB or len(couplings_db) < _LEARNING_FRAMES:
            couplings_db.append(heard_db - max(self._ringing_db, _SPEAKING_DB))
        if len(couplings_db) < _LEARNING_FRAMES:
            return cancelled, True
        if heard_db > self._ringing_db + np.percentile(couplings_db, 85) + _CLEARLY_LOUDER_DB:
            return heard, False
        survives = self.playback.is_aligned and _level_db(cancelled) > heard_db - _SURVIVES_DB
        return cancelled, not survives


class _Canceller:
    """Takes frames, at the cost of one block's delay."""

    def __init__(self) -> None:
        self._processor = AudioProcessor(sample_rate=RATE_HZ, echo_cancellation=True)
        self._waiting = np.zeros((2, 0), np.float32)
        self._ready = np.zeros((2, _BLOCK_SAMPLES), np.float32)

    def process(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """The same stretch as it was heard, and cancelled."""
        waiting = np.hstack([self._waiting, [heard, played]])
        whole, self._waiting = np.hsplit(
            waiting, [waiting.shape[1] // _BLOCK_SAMPLES * _BLOCK_SAMPLES]
        )
        ready = np.hstack([self._ready, [whole[0], self._processor.process(whole[0], whole[1])]])
        self._ready = ready[:, FRAME_SAMPLES:]
        return ready[0, :FRAME_SAMPLES], ready[1, :FRAME_SAMPLES]


def _level_db(samples: Samples) -> float:
    return float(10 * np.log10(samples.var() + 1e-10))
