"""A running robot's health, told to its brokers for as long as it runs."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Event, Thread

from edge.device import hardware
from edge.device.config import Config, load_config
from edge.device.fleet import BEAT_S, Beacon, RobotHealth
from edge.errors import PrataError
from edge.model_store.sessions import running_provider
from edge.runtime.status import RobotStatus, StatusStore
from edge.updates.status import status
from edge.updates.store import UpdateStore
from edge.updates.switching import release
from firmware_bridge.address import Address

log = logging.getLogger(__name__)

NO_MICROPHONE = "a microphone is silent"


@contextmanager
def telling_health(
    status: StatusStore, broker: Address | None, robot: str, model: str
) -> Iterator[None]:
    """To the head's broker, unless that is the embedded one, and to the fleet's."""
    config, over = load_config(), Event()
    addresses = {broker, config.address(config.fleet, robot) if config.fleet else None}
    with ExitStack() as stack:
        beacons = [
            stack.enter_context(
                closing(Beacon(each, health(status.current, config, model), _prompt))
            )
            for each in addresses
            if each
        ]

        def beat() -> None:
            while beacons and not over.wait(BEAT_S):
                latest = health(status.current, config, model)
                for beacon in beacons:
                    beacon.tell(latest)

        heart = Thread(target=beat, name="health", daemon=True)
        heart.start()
        stack.callback(heart.join)
        stack.callback(over.set)
        yield


def health(view: RobotStatus, config: Config, model: str) -> RobotHealth:
    """Problems are told in fixed words: a message could name a learner or a secret address."""
    heat, workspace = hardware.heat(), config.workspace()
    try:
        updates = status(UpdateStore(workspace))
        bundle, channel, update_failed = updates.version, updates.channel, bool(updates.problem)
    except (PrataError, OSError):
        bundle, channel, update_failed = 0, "", True
    problems = {
        NO_MICROPHONE: not all(view.health.microphones),
        "no head": view.health.head is None,
        "the head cannot speak": view.health.head_is_mute,
        "the last lesson failed": view.problem is not None,
        "too hot": heat.is_too_hot,
        "weak power supply": heat.under_voltage,
        "disk nearly full": hardware.free_mb(workspace.state) < hardware.LOW_DISK_MB,
        "the last update failed": update_failed,
    }
    return RobotHealth(
        in_lesson=view.is_busy,
        version=release(),
        bundle=bundle,
        channel=channel,
        profile=config.profile.value,
        recogniser=model[-200:],
        provider=running_provider(),
        celsius=heat.celsius,
        problems=tuple(words for words, present in problems.items() if present),
    )


def _prompt() -> None:
    """prata-update.path watches the file. The check is thus no child of a lesson."""
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        try:
            Path(folder, "check").write_bytes(b"")
        except OSError as error:
            log.warning("An update check could not be prompted (%s).", error)
