"""Reading and writing sound files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from edge.audio.signal import RATE_HZ, Samples
from edge.errors import PrataError

MAX_DURATION_S = 4 * 3600
MIN_RATE_HZ = 4000
_READ_FRAMES = 1 << 20


def read_mono(path: Path) -> Samples:
    return _read(path, mix=True).ravel()


def read_channels(path: Path) -> Samples:
    """One row per channel."""
    return _read(path, mix=False)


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


def _read(path: Path, mix: bool) -> Samples:
    # Block by block, so that a long recording is never held at its native rate.
    blocks = []
    with _opened(path) as file:
        channels = 1 if mix else file.channels
        resampler = soxr.ResampleStream(file.samplerate, RATE_HZ, channels)
        while len(block := file.read(_READ_FRAMES, "float32", always_2d=True)):
            if not np.isfinite(block).all():
                raise PrataError(f"{path} holds samples that are not numbers; export it again.")
            blocks.append(resampler.resample_chunk(block.mean(1, keepdims=True) if mix else block))
        blocks.append(resampler.resample_chunk(np.zeros((0, channels), np.float32), last=True))
    samples = np.concatenate(blocks).T
    if not samples.size:
        raise PrataError(f"{path} holds no sound at all; record or export it again.")
    return np.ascontiguousarray(samples)


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    if not path.is_file():
        raise PrataError(f"There is no file called {path}; check its name.")
    if not path.stat().st_size:
        raise PrataError(f"{path} is empty; record or export it again.")
    try:
        with soundfile.SoundFile(path) as file:
            if file.samplerate < MIN_RATE_HZ:
                raise PrataError(
                    f"{path} has {file.samplerate} samples a second, too few for speech; "
                    "export it at 8,000 or more."
                )
            if file.frames > MAX_DURATION_S * file.samplerate:
                raise PrataError(f"{path} is over {MAX_DURATION_S // 3600} hours long; split it.")
            yield file
    except soundfile.LibsndfileError as error:
        raise PrataError(
            f"{path} cannot be read as sound ({error.error_string.rstrip('.')}); "
            "save it as WAV, FLAC, MP3 or OGG."
        ) from error
