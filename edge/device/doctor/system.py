"""The settings, and the computer that Prata runs on."""

import os
from datetime import datetime, timedelta, timezone
from pathlib import Path

from edge.device import hardware
from edge.device.config import Config, config_path
from edge.device.doctor.findings import Diagnosis, ok, warning
from edge.errors import PrataError
from edge.updates.status import status
from edge.updates.store import UpdateStore
from edge.workspace import Workspace

_FULL_DISK_MB = 100
_STALE_CHECK = timedelta(days=30)
_CLOCK_CURE = "connect it to a network once, or run `sudo date -s 'YYYY-MM-DD hh:mm'`"


def settings(config: Config) -> Diagnosis:
    path = config_path()
    origin = path if path.exists() else "the defaults"
    return ok(f"{config.robot}, with the {config.hardware.title} profile, from {origin}.")


def clock(workspace: Workspace, root: Path) -> Diagnosis:
    now = datetime.now().astimezone()
    made_s = max(path.stat().st_mtime for path in (Path(__file__), *workspace.models.glob("*")))
    text = f"It is {now:%Y-%m-%d %H:%M}"
    if now.timestamp() < made_s - timedelta(days=1).total_seconds():
        raise PrataError(f"{text}, which is before Prata was installed; {_CLOCK_CURE}.")
    if hardware.clock_is_synchronised(root):
        return ok(f"{text}, from a time server.")
    return warning(
        f"{text}, unconfirmed. Lessons do not mind, but records and updates do; "
        f"if it is wrong, {_CLOCK_CURE}."
    )


def disk(workspace: Workspace) -> Diagnosis:
    free_mb, folder = min(
        (hardware.free_mb(each), each) for each in (workspace.state, workspace.models)
    )
    cure = "remove other files, or use a larger card"
    if workspace.state.exists() and not os.access(workspace.state, os.W_OK):
        raise PrataError(f"{workspace.state} cannot be written; check its owner, and the card.")
    if free_mb < _FULL_DISK_MB:
        raise PrataError(f"Only {free_mb:.0f} MB is free for {folder}; {cure}.")
    if free_mb < hardware.LOW_DISK_MB:
        return warning(f"{free_mb:.0f} MB is free, too little for new models; {cure}.")
    return ok(f"{free_mb / 1000:.1f} GB is free.")


def temperature(root: Path) -> Diagnosis:
    heat = hardware.heat(root)
    text = "There is no sensor" if heat.celsius is None else f"It is {heat.celsius:.0f} °C"
    if heat.is_too_hot:
        raise PrataError(f"{text}, and the processor slows down; give it a fan and free air.")
    if heat.under_voltage:
        raise PrataError(f"{text}, but the voltage has dipped; use the maker's power supply.")
    return ok(f"{text}.")


def updates(store: UpdateStore) -> Diagnosis:
    now = status(store)
    text = f"Update {now.version} is in use" if now.version else "No update is in use"
    if now.problem:
        raise PrataError(now.problem)
    if now.pin is not None:
        return ok(f"{text}, and pinned.")
    if not now.source:
        return ok(f"{text}, and no source is followed.")
    if not now.checked_at or datetime.now(timezone.utc) - now.checked_at > _STALE_CHECK:
        return warning(
            f"{text}, and {now.source} has not been reached this month; "
            "connect it, and run `prata update check`."
        )
    return ok(f"{text}, on the {now.channel} channel, checked {now.checked_at:%Y-%m-%d}.")
