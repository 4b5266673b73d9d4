"""Checking everything that a lesson depends on, with the cure for each fault."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, timedelta, timezone
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from edge.audio.microphones import Microphones
from edge.audio.signal import FRAME_S
from edge.device import ROOT, hardware
from edge.device.config import Config, config_path, load_config
from edge.device.fleet import Health, roll_call
from edge.device.health import NO_MICROPHONE
from edge.errors import PrataError
from edge.events import Named
from edge.settings import MAX_SEATS, Engine, model_dir, state_dir
from edge.speech.engines import open_recogniser, open_synthesiser
from edge.speech.recogniser import warm_up
from edge.store.catalogue import Role, catalogue
from edge.store.installed import find, installed
from edge.store.sessions import CPU, running_provider
from edge.updates.status import status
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
_FULL_DISK_MB = 100
_STALE_CHECK = timedelta(days=30)
_CLOCK_CURE = "connect it to a network once, or run `sudo date -s 'YYYY-MM-DD hh:mm'`"


class Verdict(Named):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


class Finding(NamedTuple):
    verdict: Verdict
    text: str
    """What was found. Unless all is well, it ends with the cure."""


class Doctor:
    """Each check returns what it found, or raises a sentence with the cure."""

    def __init__(
        self,
        find_recogniser: Callable[[], tuple[Engine, Path, str]],
        open_head: Callable[[Config], Head],
        root: Path = ROOT,
    ) -> None:
        self._find_recogniser, self._open_head, self._root = find_recogniser, open_head, root

    def examine(self, names: list[str]) -> Iterator[tuple[str, Finding]]:
        for name in names:
            try:
                yield name, getattr(self, name)()
            except (PrataError, BridgeError) as error:
                yield name, Finding(Verdict.FAILED, str(error))
            except OSError as error:
                yield name, Finding(Verdict.FAILED, f"{error}; check the permissions and the disk.")

    def settings(self) -> Finding:
        config, path = self._config, config_path()
        origin = path if path.exists() else "the defaults"
        return _ok(f"{config.robot}, with the {config.hardware.title} profile, from {origin}.")

    def models(self) -> Finding:
        _, folder, name = self._find_recogniser()
        listens = [model for model in installed() if model.folder == folder]
        speaks = [model for model in installed() if model.role is Role.VOICE][:1]
        for model in find(Role.VAD), find(Role.TWO_TOWER), *listens, *speaks:
            if damaged := model.damaged_files():
                raise PrataError(f"{model.id} is damaged ({', '.join(damaged)}); {model.cure}.")
        open_synthesiser().render("Hej")
        name = name.partition("@")[0]
        whispers = [entry.id for entry in catalogue() if entry.role is Role.WHISPER]
        best = (self._config.recognisers or whispers)[0]
        better = [] if self._config.model or best == name else [best]
        better += [] if speaks else [Role.VOICE.value]
        text = f"They are whole, and {name} listens."
        if better:
            cure = f"run `prata models fetch {' '.join(better)}`"
            return _warning(f"{text} Better ones exist for this hardware; {cure}.")
        return _ok(text)

    def provider(self) -> Finding:
        self._config.export()
        engine, folder, name = self._find_recogniser()
        warm_up(open_recogniser(engine, folder))
        if engine is Engine.VOSK:
            return _ok("Vosk runs on the CPU.")
        asked, running = os.environ["PRATA_PROVIDER"], running_provider()
        if running.lower().startswith(asked):
            return _ok(
                f"The recogniser runs on {running}, in {'int8' if running == CPU else 'fp16'}."
            )
        return _warning(
            f"The recogniser runs on {running}, not on {asked}; install JetPack's onnxruntime-gpu "
            f"and run `prata models fetch --force {name.partition('@')[0]}`, "
            'or set provider = "cpu".'
        )

    def microphones(self) -> Finding:
        if self._service:  # which holds the devices
            if NO_MICROPHONE in self._service.problems:
                raise PrataError("The running robot has lost a microphone; plug it in again.")
            return _ok("The running robot gets sound from them.")
        names = self._config.microphones
        with Microphones(names, MAX_SEATS if names and not self._config.shared else 1) as source:
            frames = islice(source.frames(time.monotonic), round(_LISTEN_S / FRAME_S))
            peaks = np.abs(np.hstack([frame.samples for frame in frames])).max(axis=1)
        levels_db = 20 * np.log10(peaks.clip(1e-6))
        if levels_db.min() <= _DEAD_DB:
            raise PrataError(
                f"Channel {levels_db.argmin() + 1} is dead silent; "
                "check its mute button, and its capture level in `alsamixer`."
            )
        return _ok(f"They peak at {' and '.join(f'{db:.0f}' for db in levels_db)} dB.")

    def speaker(self) -> Finding:
        name = self._config.speaker
        if self._config.head.startswith("furhat"):
            return _ok("The Furhat plays its own sound.")
        if name == "none":
            return _warning(
                "The robot is mute; name a speaker from `prata devices` in the settings."
            )
        if name and self._service and self._head:  # a bridge does not start without its speaker
            return _ok(f'The bridge has "{name}" open.')
        Loudspeaker(name).close()
        return _ok(f'"{name or "default"}" can be opened.')

    def broker(self) -> Finding:
        config = self._config
        addresses = [Address.parse(b, config.robot) for b in (config.broker, config.fleet) if b]
        for address in addresses:
            if address.exposure:
                raise PrataError(address.exposure)
            with Link(address):
                pass
        if not config.broker:
            with embedded_broker() as address, Link(address):
                pass
        return _ok(f"It answers: {', '.join(map(str, addresses)) or 'the embedded one'}.")

    def head(self) -> Finding:
        if self._head:
            return _ok(f"The {self._head.driver} head is on the broker.")
        with closing(self._open_head(self._config)) as head:
            name = head.name
        if self._config.broker:
            raise PrataError(
                f"The {name} head works, but is not on the broker; mend speaker and broker, "
                "and see `journalctl -u prata-bridge`."
            )
        return _ok(f"The {name} head can be opened.")

    def clock(self) -> Finding:
        now = datetime.now().astimezone()
        made_s = max(path.stat().st_mtime for path in (Path(__file__), *model_dir().glob("*")))
        text = f"It is {now:%Y-%m-%d %H:%M}"
        if now.timestamp() < made_s - timedelta(days=1).total_seconds():
            raise PrataError(f"{text}, which is before Prata was installed; {_CLOCK_CURE}.")
        if hardware.clock_is_synchronised(self._root):
            return _ok(f"{text}, from a time server.")
        return _warning(
            f"{text}, unconfirmed. Lessons do not mind, but records and updates do; "
            f"if it is wrong, {_CLOCK_CURE}."
        )

    def disk(self) -> Finding:
        free_mb, folder = min((hardware.free_mb(each), each) for each in (state_dir(), model_dir()))
        cure = "remove other files, or use a larger card"
        if state_dir().exists() and not os.access(state_dir(), os.W_OK):
            raise PrataError(f"{state_dir()} cannot be written; check its owner, and the card.")
        if free_mb < _FULL_DISK_MB:
            raise PrataError(f"Only {free_mb:.0f} MB is free for {folder}; {cure}.")
        if free_mb < hardware.LOW_DISK_MB:
            return _warning(f"{free_mb:.0f} MB is free, too little for new models; {cure}.")
        return _ok(f"{free_mb / 1000:.1f} GB is free.")

    def temperature(self) -> Finding:
        heat = hardware.heat(self._root)
        text = "There is no sensor" if heat.celsius is None else f"It is {heat.celsius:.0f} °C"
        if heat.is_too_hot:
            raise PrataError(f"{text}, and the processor slows down; give it a fan and free air.")
        if heat.under_voltage:
            raise PrataError(f"{text}, but the voltage has dipped; use the maker's power supply.")
        return _ok(f"{text}.")

    def updates(self) -> Finding:
        now = status()
        text = f"Update {now.version} is in use" if now.version else "No update is in use"
        if now.problem:
            raise PrataError(now.problem)
        if now.pin is not None:
            return _ok(f"{text}, and pinned.")
        if not now.source:
            return _ok(f"{text}, and no source is followed.")
        if not now.checked_at or datetime.now(timezone.utc) - now.checked_at > _STALE_CHECK:
            return _warning(
                f"{text}, and {now.source} has not been reached this month; "
                "connect it, and run `prata update check`."
            )
        return _ok(f"{text}, on the {now.channel} channel, checked {now.checked_at:%Y-%m-%d}.")

    @cached_property
    def _config(self) -> Config:
        config = load_config()
        config.export()
        return config

    @cached_property
    def _address(self) -> Address | None:
        """Of the configured broker, if it answers. Why it does not is one check's business."""
        config = self._config
        try:
            with Link(address := Address.parse(config.broker or "", config.robot)):
                return address
        except BridgeError:
            return None

    @cached_property
    def _service(self) -> Health | None:
        health = roll_call(self._address).get(self._config.robot) if self._address else None
        return health if health and health.online else None

    @cached_property
    def _head(self) -> Presence | None:
        if not self._address:
            return None
        with Link(self._address) as link:
            return link.wait_for_head(4 * HEARTBEAT_S)


def _ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def _warning(text: str) -> Finding:
    return Finding(Verdict.WARNING, text)
