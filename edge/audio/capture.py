"""One microphone's process: captures at the device's own rate, and writes 16 kHz to its pipe.

PortAudio lists the devices once, and may hang when one is unplugged. A fresh process is the only
sure way to find it again, and capture in its own process cannot be starved by recognition.
"""

import struct
import sys
from typing import Any

import soxr

from edge.audio.signal import FRAME_S, RATE_HZ
from edge.errors import PrataError

HEADER = struct.Struct("<?HI")
"""Whether sound was lost before this block, its channels, and its length in samples."""


def sound_library() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise PrataError("PortAudio is missing; run `sudo apt install libportaudio2`.") from error
    return sounddevice


def _capture(name: str | None, max_channels: int) -> None:
    sounddevice = sound_library()
    device = sounddevice.query_devices(name, "input")
    channels = min(device["max_input_channels"], max_channels)
    rate_hz = device["default_samplerate"]
    # The better qualities hold samples back for longer, and recognition cannot tell the difference.
    resampler = soxr.ResampleStream(rate_hz, RATE_HZ, channels, quality="LQ")
    with sounddevice.InputStream(
        rate_hz, device=device["index"], channels=channels, latency=FRAME_S
    ) as stream:
        while True:
            block, overflowed = stream.read(round(rate_hz * FRAME_S / 4))
            samples = resampler.resample_chunk(block)
            header = HEADER.pack(overflowed, channels, len(samples))
            sys.stdout.buffer.write(header + samples.tobytes())
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        _capture(sys.argv[1] or None, int(sys.argv[2]))
    except Exception as failure:  # the parent turns the last line into its own sentence
        sys.exit(" ".join(str(failure).split()))
