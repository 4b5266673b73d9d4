"""Whisper's log-mel spectrogram, for just as many frames as are needed."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from edge.audio.signal import RATE_HZ, Samples

HOP_SAMPLES = 160
_FFT_SAMPLES = 400
_HANN = np.hanning(_FFT_SAMPLES + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples, frames: int, bands: int) -> Samples:
    """Shaped (bands, frames). The samples are padded, since zeroed features are not silence."""
    padded = np.pad(samples, (0, frames * HOP_SAMPLES - len(samples)))
    centred = np.pad(padded, _FFT_SAMPLES // 2, mode="reflect")
    windows = sliding_window_view(centred, _FFT_SAMPLES)[::HOP_SAMPLES][:frames]
    spectrum = np.fft.rfft(windows * _HANN)
    power = spectrum.real**2 + spectrum.imag**2
    # Not `@`: BLAS would leave threads spinning, which halves the speed of the encoder.
    mel = np.einsum("bk,fk->bf", _mel_filters(bands), power)
    logs = np.log10(np.maximum(mel, 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - 8) + 4) / 4, np.float32)


@cache
def _mel_filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (15 mel), then logarithmic."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE_HZ / 2 / 1000) / log_step, bands + 2)
    edges_hz = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(log_step * (mels - 15)))
    low, peak, high = edges_hz[:-2, None], edges_hz[1:-1, None], edges_hz[2:, None]
    bins_hz = np.fft.rfftfreq(_FFT_SAMPLES, 1 / RATE_HZ)
    triangles = np.minimum((bins_hz - low) / (peak - low), (high - bins_hz) / (high - peak))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
