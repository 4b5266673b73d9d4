"""Publishing a robot's health for as long as it runs."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Event, Thread

from edge.device import hardware
from edge.device.config import Config
from edge.device.fleet import HEALTH_INTERVAL_S, HealthPublisher, RobotHealth
from edge.errors import PrataError
from edge.model_store.sessions import running_provider
from edge.runtime.status import RobotStatus, StatusStore
from edge.updates.bundle import release
from edge.updates.status import status
from edge.updates.store import UpdateStore
from edge.workspace import Workspace
from firmware_bridge.address import Address

log = logging.getLogger(__name__)

NO_MICROPHONE = "a microphone is silent"


@contextmanager
def publishing_health(
    statuses: StatusStore,
    config: Config,
    workspace: Workspace,
    broker: Address | None,
    robot: str,
    model: str,
) -> Iterator[None]:
    """To the head's broker, unless that is the embedded one, and to the fleet's."""
    addresses = {broker, config.address(config.fleet, robot) if config.fleet else None}
    stopped = Event()

    def health() -> RobotHealth:
        return _health(statuses.current, config, workspace, model)

    with ExitStack() as stack:
        publishers = [
            stack.enter_context(closing(HealthPublisher(each, health(), _request_update_check)))
            for each in addresses
            if each
        ]

        def publish() -> None:
            while publishers and not stopped.wait(HEALTH_INTERVAL_S):
                latest = health()
                for publisher in publishers:
                    publisher.publish(latest)

        thread = Thread(target=publish, name="health", daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(stopped.set)
        yield


def _health(view: RobotStatus, config: Config, workspace: Workspace, model: str) -> RobotHealth:
    """Problems have fixed wordings, since an error could name a learner or a secret address."""
    thermal = hardware.thermal_state()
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
        "too hot": thermal.is_too_hot,
        "weak power supply": thermal.under_voltage,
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
        celsius=thermal.celsius,
        problems=tuple(words for words, present in problems.items() if present),
    )


def _request_update_check() -> None:
    """prata-update.path watches the file. The check is thus no child of a lesson."""
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        try:
            Path(folder, "check").write_bytes(b"")
        except OSError as error:
            log.warning("An update check could not be prompted (%s).", error)
