"""Which of the 1,500 encoder positions are computed, and how many each stands for.

Whisper was trained on 30 s windows, and loops or invents when the padding is cut off. The padding
positions fall into a few kinds, though. One of each kind is computed, and the log of the number
it replaces is added to its attention logit, so that it draws the attention that they all would.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

WINDOW_POSITIONS = 1500
POSITION_SAMPLES = 320
MIN_LIVE_POSITIONS = 120


@dataclass(frozen=True)
class StandIns:
    """The kinds of padding of one checkpoint. With no kinds, the full window is computed."""

    kinds: tuple[tuple[int, ...], ...] = ()
    """The positions of each kind, the most typical first."""
    margin_positions: int = 0
    """Padding right after the audio that is computed in full."""


class Window:
    def __init__(self, stand_ins: StandIns) -> None:
        self._stand_ins = stand_ins
        self._kinds = [np.array(members) for members in stand_ins.kinds]

    def select(self, audio_positions: int) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
        """The positions to compute, and the log of how many each stands for."""
        wanted = max(audio_positions + self._stand_ins.margin_positions, MIN_LIVE_POSITIONS)
        live = min(wanted, WINDOW_POSITIONS) if self._kinds else WINDOW_POSITIONS
        padding = [later for members in self._kinds if len(later := members[members >= live])]
        positions = np.array([*range(live), *(members[0] for members in padding)], np.int64)
        counts = np.array([1] * live + [len(members) for members in padding], np.float32)
        return positions, np.log(counts)
