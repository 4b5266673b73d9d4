"""What Linux reports about this machine. `root` is where /proc and /sys are."""

import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from edge.device import ROOT, Hardware

_HOT_C = 80.0
"""A Raspberry Pi begins to slow down here."""
LOW_DISK_MB = 1000
"""An update's models are staged beside the old ones."""
_UNDER_VOLTAGE_SINCE_BOOT, _SLOWED_NOW = 0x10001, 0b1110
_BY_CHIP = {
    "brcm,bcm2712": Hardware.PI5,
    "brcm,bcm2": Hardware.PI4,  # and the slower Pis before it
    "nvidia,tegra": Hardware.JETSON,
}


class ThermalState(NamedTuple):
    """A field is None if the machine does not report it."""

    celsius: float | None
    throttled: bool | None
    under_voltage: bool | None

    @property
    def is_too_hot(self) -> bool:
        return bool(self.throttled) or (self.celsius or 0) >= _HOT_C


class SoundCard(NamedTuple):
    name: str
    """One that selects this card alone."""
    records: bool
    plays: bool


def detect(root: Path = ROOT) -> Hardware:
    """By the device tree's name for the chip. A PC has none."""
    compatible = " ".join(_texts(root, "proc/device-tree/compatible"))
    return next((kind for chip, kind in _BY_CHIP.items() if chip in compatible), Hardware.PC)


def thermal_state(root: Path = ROOT) -> ThermalState:
    zones = [int(text) / 1000 for text in _texts(root, "sys/class/thermal/thermal_zone*/temp")]
    flags = [int(text, 16) for text in _texts(root, "sys/devices/platform/*/*ware/get_throttled")]
    throttles = [
        int(state) > 0
        for device in root.glob("sys/class/thermal/cooling_device*")
        if re.search("cpufreq|devfreq|Processor|powerclamp", "".join(_texts(device, "type")))
        for state in _texts(device, "cur_state")
    ] + [bool(each & _SLOWED_NOW) for each in flags]
    return ThermalState(
        max(zones, default=None),
        max(throttles, default=None),
        max((bool(each & _UNDER_VOLTAGE_SINCE_BOOT) for each in flags), default=None),
    )


def usb_sound_cards(root: Path = ROOT) -> list[SoundCard]:
    listing = "\n".join(_texts(root, "proc/asound/cards"))
    cards = re.findall(r"^ *(\d+) \[.*\]: USB-Audio - (.+)$", listing, re.MULTILINE)
    return [
        SoundCard(
            # Numbers shift between boots, so one is used only where two cards are alike.
            name if sum(name in other for _, other in cards) == 1 else f"hw:{number},0",
            records=any(root.glob(f"proc/asound/card{number}/pcm*c")),
            plays=any(root.glob(f"proc/asound/card{number}/pcm*p")),
        )
        for number, name in cards
    ]


def has_wifi(root: Path = ROOT) -> bool:
    return any(root.glob("sys/class/net/*/phy80211"))


def clock_is_synchronised(root: Path = ROOT) -> bool:
    return (root / "run/systemd/timesync/synchronized").exists()


def free_mb(folder: Path) -> float:
    """On the disk where the folder is, or would be."""
    existing = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    return shutil.disk_usage(existing).free / 1e6


def family_peak_mb(pid: int) -> float:
    """The peak resident memory of a process, and of each that it has started."""
    statuses = [
        dict(re.findall(r"(\w+):\s+(\d+)", text)) for text in _texts(ROOT, "proc/[0-9]*/status")
    ]
    family = [each for each in statuses if str(pid) in (each["Pid"], each["PPid"])]
    return sum(int(each.get("VmHWM", 0)) for each in family) / 1024


def _texts(root: Path, pattern: str) -> Iterator[str]:
    for path in sorted(root.glob(pattern)):
        with suppress(OSError):  # a sensor that is powered down, or a process that has ended
            if text := (path.read_bytes() or b"").decode(errors="replace").strip():
                yield text
