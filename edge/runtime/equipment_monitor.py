"""What the console's sound check shows."""

from collections.abc import Callable

import numpy as np

from edge.audio.microphones import Microphones
from edge.audio.sources import AudioFrame, AudioSource
from edge.runtime.status import EquipmentHealth, StatusStore
from firmware_bridge.link import Link

_FRAMES_PER_UPDATE = 3
_SILENCE_DB = -90.0


class EquipmentMonitor:
    """Puts the sound's level and the health of microphones and head into the robot's status."""

    def __init__(
        self, source: AudioSource, link: Link, status: StatusStore, pulse: Callable[[], None]
    ) -> None:
        self._devices = source.devices if isinstance(source, Microphones) else []
        self._link, self._status, self._pulse = link, status, pulse
        self._peaks = np.zeros(source.channels)
        self._frames = 0

    def read(self, frame: AudioFrame) -> bool:
        """Returns whether the status was updated."""
        self._pulse()
        self._peaks = np.maximum(self._peaks, np.abs(frame.samples).max(axis=1))
        self._frames += 1
        if self._frames % _FRAMES_PER_UPDATE:
            return False
        levels_db = 20 * np.log10(self._peaks.clip(10 ** (_SILENCE_DB / 20), 1))
        self._peaks[:] = 0
        head = self._link.head
        health = EquipmentHealth(
            tuple(device.is_live for device in self._devices),
            sum(device.overflows for device in self._devices),
            head.driver if head else None,
            bool(head and head.trouble),
        )
        self._status.change(levels_db=tuple(levels_db.round().tolist()), health=health)
        return True
