"""The frames on the serial line, such as `$1,REST*C830`. docs/heads.md specifies them."""

import re
from binascii import crc_hqx
from dataclasses import dataclass

VERSION = 1
BAUD = 115_200
MAX_FRAME_BYTES = 64

_FRAME = re.compile(rb"\$(\d+,[A-Z]+(?:,[\w-]+)*)\*([0-9A-F]{4})\r?\n")


@dataclass(frozen=True)
class SerialFrame:
    kind: str
    fields: tuple[str, ...] = ()
    version: int = VERSION

    def encode(self) -> bytes:
        body = ",".join([str(self.version), self.kind, *self.fields]).encode("ascii")
        return b"$%b*%b\n" % (body, _checksum(body))


REST = SerialFrame("REST")
ALIVE = SerialFrame("ALIVE")


@dataclass(frozen=True)
class Pose:
    pan_deg: float = 0.0
    """Positive to the robot's left."""
    tilt_deg: float = 0.0
    """Positive upwards."""
    jaw: float = 0.0
    """From 0 (shut) to 1."""

    def frame(self, color: str) -> SerialFrame:
        # Whole numbers, since an Arduino's sscanf reads no others.
        numbers = round(self.pan_deg * 10), round(self.tilt_deg * 10), round(self.jaw * 100)
        return SerialFrame("POSE", (*map(str, numbers), color.removeprefix("#").upper()))


class Parser:
    """Finds the sound frames in a stream of bytes, however it is cut up and whatever is between."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, received: bytes) -> list[SerialFrame]:
        lines, newline, rest = (self._unfinished + received).rpartition(b"\n")
        self._unfinished = rest[-MAX_FRAME_BYTES:]
        frames = []
        for match in _FRAME.finditer(lines + newline):
            if len(match[0]) <= MAX_FRAME_BYTES and match[2] == _checksum(match[1]):
                version, kind, *fields = match[1].decode().split(",")
                frames.append(SerialFrame(kind, tuple(fields), int(version)))
        return frames


def _checksum(body: bytes) -> bytes:
    """CRC-16/CCITT-FALSE. A plain XOR would miss two digits that changed places."""
    return b"%04X" % crc_hqx(body, 0xFFFF)
