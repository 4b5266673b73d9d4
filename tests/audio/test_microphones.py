"""Joining devices whose clocks differ. Their sound is put straight into their buffers."""

import io
from itertools import islice

import numpy as np

from edge.audio.capture import HEADER
from edge.audio.microphones import Microphones
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ


def deliver(device, samples, overflowed=False):
    device.read(
        io.BytesIO(HEADER.pack(overflowed, 1, samples) + np.ones(samples, np.float32).tobytes())
    )


def test_headsets_that_drift_apart_stay_in_step():
    microphones = Microphones(["slow", "fast"], seats=2)
    slow, fast = microphones.devices
    frames = microphones.frames(clock=lambda: 0.0)
    for _ in range(3000):  # 2,000 ppm apart, ten times a bad pair, for a minute and a half
        deliver(slow, FRAME_SAMPLES)
        deliver(fast, FRAME_SAMPLES + 1)
        (frame,) = islice(frames, 1)
        assert frame.samples.all()
    assert fast.buffered_samples <= 2 * FRAME_SAMPLES


def test_losses_are_counted_and_memory_is_bounded():
    microphones = Microphones(["only"], seats=1)
    (device,) = microphones.devices
    deliver(device, 100, overflowed=True)
    for _ in range(12):
        deliver(device, RATE_HZ)
    assert (device.overflows, device.buffered_samples) == (4, 10 * RATE_HZ)
