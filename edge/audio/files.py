"""Reading and writing sound files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from edge.audio.signal import RATE_HZ, Samples
from edge.errors import PrataError

MAX_DURATION_S = 4 * 3600
MIN_RATE_HZ, MAX_RATE_HZ = 4000, 384_000
MAX_CHANNELS = 64
_READ_FRAMES = 1 << 16
_OPPOSED_CORRELATION = -0.3


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Or soundfile seeks after every read, which puts a click into an MP3."""
        return False


def read_mono(path: Path) -> Samples:
    joined = bytearray()  # it grows in place, so the sound is never held twice
    for block in read_blocks(path, mix=True):
        joined += block.tobytes()
    return np.frombuffer(joined, np.float32)


def read_blocks(path: Path, mix: bool = False) -> Iterator[Samples]:
    """A second or so at a time, with a row per channel."""
    with _opened(path) as file:
        channels = 1 if mix else file.channels
        resampler = soxr.ResampleStream(file.samplerate, RATE_HZ, channels)
        products = np.zeros((file.channels, file.channels))
        given, is_last = 0, False
        while not is_last:
            block = file.read(_READ_FRAMES, "float32", always_2d=True)
            if not np.isfinite(block).all():
                raise PrataError(f"{path} holds samples that are not numbers; export it again.")
            is_last = not len(block)
            if mix:
                products += block.T @ block
                block = block @ _mixing_weights(products)
            resampled = resampler.resample_chunk(block, is_last)
            if len(resampled):
                given += len(resampled)
                yield resampled.T
    if not given:
        raise PrataError(f"{path} holds no sound at all; record or export it again.")


def _mixing_weights(products: NDArray[np.float64]) -> Samples:
    """An average, in which a channel that is the loudest one upside down is turned over."""
    sizes = np.sqrt(products.diagonal())
    is_opposed = products[sizes.argmax()] < _OPPOSED_CORRELATION * sizes.max() * sizes
    return (np.where(is_opposed, -1, 1) / len(sizes)).astype(np.float32)[:, None]


def check_writable(path: Path) -> None:
    """For refusing a name before the sound is made, not after."""
    writable = os.access(path if path.exists() else path.parent, os.W_OK) and not path.is_dir()
    if not writable or path.suffix.lower() not in (".wav", ".flac", ".mp3"):
        raise PrataError(
            f"{path} cannot be written; give a .wav, .flac or .mp3 file in a writable folder."
        )


def write_audio(path: Path, samples: Samples) -> None:
    """In the format that the file's ending names."""
    try:
        soundfile.write(path, np.clip(samples, -1, 1).T, RATE_HZ)
    except soundfile.SoundFileError as error:
        raise PrataError(f"{path} could not be written ({error}); check the free space.") from error


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    if not path.is_file():
        raise PrataError(f"There is no file called {path}; check its name.")
    if not path.stat().st_size:
        raise PrataError(f"{path} is empty; record or export it again.")
    try:
        with _Stream(path) as file:
            if not MIN_RATE_HZ <= file.samplerate <= MAX_RATE_HZ:
                fault = "few" if file.samplerate < MIN_RATE_HZ else "many"
                raise PrataError(
                    f"{path} has {file.samplerate:,} samples a second, too {fault} for speech; "
                    "export it at 16,000."
                )
            if file.channels > MAX_CHANNELS:
                raise PrataError(
                    f"{path} has over {MAX_CHANNELS} channels; export just the learners' channels."
                )
            if file.frames > MAX_DURATION_S * file.samplerate:
                raise PrataError(f"{path} is over {MAX_DURATION_S // 3600} hours long; split it.")
            yield file
    except soundfile.LibsndfileError as error:
        raise PrataError(
            f"{path} cannot be read as sound ({error.error_string.rstrip('.')}); "
            "save it as WAV, FLAC, MP3 or OGG."
        ) from error
