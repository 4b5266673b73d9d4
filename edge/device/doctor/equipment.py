"""Checks of the microphones, speaker, broker and head.

A running service holds its device, which is then judged by what the service reports.
"""

import time
from collections.abc import Callable
from contextlib import closing
from functools import cached_property
from itertools import islice

import numpy as np

from edge.audio.microphones import Microphones
from edge.audio.signal import FRAME_S
from edge.device.config import Config
from edge.device.doctor.diagnosis import Diagnosis, failed, ok, warning
from edge.device.fleet import RobotHealth, list_robots
from edge.device.health import NO_MICROPHONE
from edge.settings import MAX_SEATS
from firmware_bridge.address import Address
from firmware_bridge.bridge import HEARTBEAT_S
from firmware_bridge.broker import embedded_broker
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads import Head
from firmware_bridge.link import Link
from firmware_bridge.messages import Presence
from firmware_bridge.speaker import Loudspeaker

_LISTEN_S = 1.0
_DEAD_DB = -90.0


class EquipmentChecks:
    def __init__(self, config: Config, open_head: Callable[[Config], Head]) -> None:
        self._config, self._open_head = config, open_head

    def microphones(self) -> Diagnosis:
        if self._service:
            if NO_MICROPHONE in self._service.problems:
                return failed("The running robot has lost a microphone; plug it in again.")
            return ok("The running robot gets sound from them.")
        names = self._config.microphones
        with Microphones(names, MAX_SEATS if names and not self._config.shared else 1) as source:
            frames = islice(source.frames(time.monotonic), round(_LISTEN_S / FRAME_S))
            peaks = np.abs(np.hstack([frame.samples for frame in frames])).max(axis=1)
        levels_db = 20 * np.log10(peaks.clip(1e-6))
        if levels_db.min() <= _DEAD_DB:
            return failed(
                f"Channel {levels_db.argmin() + 1} is dead silent; "
                "check its mute button, and its capture level in `alsamixer`."
            )
        return ok(f"They peak at {' and '.join(f'{db:.0f}' for db in levels_db)} dB.")

    def speaker(self) -> Diagnosis:
        name = self._config.speaker
        if self._config.head_has_own_sound:
            return ok("The Furhat plays its own sound.")
        if name == "none":
            return warning(
                "The robot is mute; name a speaker from `prata devices` in the settings."
            )
        # A bridge does not start without its speaker, and tells when it has lost it.
        if name and self._service and self._head and not self._head.trouble:
            return ok(f'The bridge has "{name}" open.')
        Loudspeaker(name).close()
        return ok(f'"{name or "default"}" can be opened.')

    def broker(self) -> Diagnosis:
        config = self._config
        addresses = [config.address(b, config.robot) for b in (config.broker, config.fleet) if b]
        for address in addresses:
            if address.exposure:
                return failed(address.exposure)
            with Link(address):
                pass
        if not config.broker:
            with embedded_broker() as address, Link(address):
                pass
        return ok(f"It answers: {', '.join(map(str, addresses)) or 'the embedded one'}.")

    def head(self) -> Diagnosis:
        if self._head and self._head.trouble:
            return failed(
                f"The {self._head.driver} head cannot speak ({self._head.trouble.rstrip('.')}); "
                "check its speaker and cables."
            )
        if self._head:
            return ok(f"The {self._head.driver} head is on the broker.")
        with closing(self._open_head(self._config)) as head:
            name = head.name
        if self._config.broker:
            return failed(
                f"The {name} head works, but is not on the broker; mend speaker and broker, "
                "and see `journalctl -u prata-bridge`."
            )
        return ok(f"The {name} head can be opened.")

    @cached_property
    def _address(self) -> Address | None:
        """Of the configured broker, if it answers. If it does not, the broker check says why."""
        config = self._config
        try:
            with Link(address := config.address(config.broker or "", config.robot)):
                return address
        except BridgeError:
            return None

    @cached_property
    def _service(self) -> RobotHealth | None:
        health = list_robots(self._address).get(self._config.robot) if self._address else None
        return health if health and health.online else None

    @cached_property
    def _head(self) -> Presence | None:
        if not self._address:
            return None
        with Link(self._address) as link:
            return link.wait_for_head(4 * HEARTBEAT_S)
