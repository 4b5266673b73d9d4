"""Words as arrays of symbols, in three views: as spelt, and as they sound in two languages."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge.swedish import sounds

SPELT, ENGLISH, SWEDISH = range(3)
SYMBOLS = 128
"""ASCII letters and digits stand for themselves. Other scripts share the codes that are left."""

_FOREIGN = np.array([code for code in range(1, SYMBOLS) if not chr(code).isalnum()], np.uint8)


class Forms(NamedTuple):
    """Word n in view v is `symbols[starts[v, n] : starts[v, n + 1]]`."""

    symbols: NDArray[np.uint8]
    starts: NDArray[np.int64]


def forms_of(words: Sequence[str]) -> Forms:
    """`words` are plain, and there is at least one."""
    spelt = [word if word.isascii() else "".join(map(sounds.unaccented, word)) for word in words]
    views = (
        " ".join(spelt).translate(sounds.AS_ASCII),
        sounds.ENGLISH_SOUNDS.sounds(spelt),
        sounds.SWEDISH_SOUNDS.sounds(spelt),
    )
    codes = np.frombuffer(f"{' '.join(views)} ".encode("utf-32-le"), np.uint32)
    is_gap = codes == ord(" ")
    ends = np.flatnonzero(is_gap) - np.arange(len(views) * len(words))
    firsts = len(words) * np.arange(len(views))[:, None]
    symbols = np.where(codes < SYMBOLS, codes, _FOREIGN[codes % len(_FOREIGN)])[~is_gap]
    return Forms(symbols.astype(np.uint8), np.append(0, ends)[firsts + np.arange(len(words) + 1)])


def sound_classes() -> NDArray[np.uint8]:
    """For each symbol, one that stands for all that are easily mistaken for it."""
    classes = np.arange(SYMBOLS, dtype=np.uint8)
    for alike in sounds.LIKE_SOUNDS:
        classes[list(alike.encode())] = ord(alike[0])
    return classes
