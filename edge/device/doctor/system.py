"""Checks of the computer: its clock, disk, temperature and power supply."""

import os
from datetime import datetime, timedelta
from pathlib import Path

from edge.device import hardware
from edge.device.doctor.diagnosis import Diagnosis, failed, ok, warning
from edge.workspace import Workspace

_FULL_DISK_MB = 100
_CLOCK_CURE = "connect it to a network once, or run `sudo date -s 'YYYY-MM-DD hh:mm'`"


def clock(workspace: Workspace, root: Path) -> Diagnosis:
    now = datetime.now().astimezone()
    made_s = max(path.stat().st_mtime for path in (Path(__file__), *workspace.models.glob("*")))
    text = f"It is {now:%Y-%m-%d %H:%M}"
    if now.timestamp() < made_s - timedelta(days=1).total_seconds():
        return failed(f"{text}, which is before Prata was installed; {_CLOCK_CURE}.")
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
        return failed(f"{workspace.state} cannot be written; check its owner, and the card.")
    if free_mb < _FULL_DISK_MB:
        return failed(f"Only {free_mb:.0f} MB is free for {folder}; {cure}.")
    if free_mb < hardware.LOW_DISK_MB:
        return warning(f"{free_mb:.0f} MB is free, too little for new models; {cure}.")
    return ok(f"{free_mb / 1000:.1f} GB is free.")


def temperature(root: Path) -> Diagnosis:
    thermal = hardware.thermal_state(root)
    text = "There is no sensor" if thermal.celsius is None else f"It is {thermal.celsius:.0f} °C"
    if thermal.is_too_hot:
        return failed(f"{text}, and the processor slows down; give it a fan and free air.")
    if thermal.under_voltage:
        return failed(f"{text}, but the voltage has dipped; use the maker's power supply.")
    return ok(f"{text}.")
