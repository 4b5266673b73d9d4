"""An open serial port with a live head on it. Whatever goes wrong with it is a BridgeError."""

import errno
import termios
import time
from contextlib import suppress

from serial import Serial

from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.serial.protocol import ALIVE, BAUD, REST, VERSION, Parser, SerialFrame

# Opening the port resets an Arduino, which then spends two seconds in its bootloader.
_BOOT_S = 4.0
_SILENCE_S = 1.0
_WRITE_S = 0.5
_POLL_S = 0.02
_READ_BYTES = 4096
_REASONS_AND_CURES: dict[int | None, tuple[str, str]] = {
    errno.ENOENT: ("it does not exist", "plug the head in, or look in /dev/serial/by-id"),
    errno.EACCES: ("permission denied", "add this user to the group dialout"),
    errno.EAGAIN: ("it is in use", "stop the program that has it"),
}
_OTHERWISE = "it is no working serial port", "look for the head in /dev/serial/by-id"


class Port:
    def __init__(self, device: str) -> None:
        self._device, self._parser = device, Parser()
        try:
            self._serial = Serial(device, BAUD, timeout=0, write_timeout=_WRITE_S, exclusive=True)
        except (OSError, termios.error) as error:
            reason, cure = _REASONS_AND_CURES.get(getattr(error, "errno", None), _OTHERWISE)
            raise BridgeError(f"{device} cannot be opened ({reason}); {cure}.") from error
        # Nothing is written to a device before it has shown that it is a head.
        self._deadline_s = time.monotonic() + _BOOT_S
        try:
            while not self.poll():
                time.sleep(_POLL_S)
        except BridgeError:
            self._serial.close()
            raise

    @property
    def is_open(self) -> bool:
        return self._serial.is_open

    def poll(self) -> bool:
        """Whether the head has just given a sign of life. Raises if one is overdue."""
        try:
            frames = self._parser.feed(self._serial.read(_READ_BYTES))
        except OSError as error:
            raise self._lost() from error
        if versions := {frame.version for frame in frames} - {VERSION}:
            raise BridgeError(
                f"The head on {self._device} speaks version {max(versions)} of the protocol; "
                f"give it firmware for version {VERSION}."
            )
        if alive := ALIVE in frames:
            self._deadline_s = time.monotonic() + _SILENCE_S
        elif time.monotonic() > self._deadline_s:
            raise BridgeError(
                f"No head answers on {self._device}; "
                f"check that its firmware runs and sends ALIVE at {BAUD} baud."
            )
        return alive

    def send(self, frame: SerialFrame) -> None:
        try:
            self._serial.write(frame.encode())
        except OSError as error:
            raise self._lost() from error

    def close(self) -> None:
        with suppress(BridgeError):
            self.send(REST)
        self._serial.close()

    def _lost(self) -> BridgeError:
        return BridgeError(f"The head on {self._device} was lost; check its cable and its power.")
