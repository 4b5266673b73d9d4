import sys
from pathlib import Path
from typing import Annotated

from typer import Option, confirm

from edge.device import MAX_KEEP_DAYS, ROOT, Hardware
from edge.errors import PrataError
from edge.settings import KEEP_DAYS

RootOption = Annotated[
    Path,
    Option(
        metavar="FOLDER",
        help="Rehearse: write the files under this folder, and only show the commands.",
        show_default=False,
    ),
]


def install(
    robot: Annotated[str | None, Option(help="This robot's name. [default: prata-XXXX]")] = None,
    profile: Annotated[
        Hardware | None, Option(case_sensitive=False, help="[default: detected]")
    ] = None,
    head: Annotated[str | None, Option(help="As for `prata run`. [default: terminal]")] = None,
    microphones: Annotated[
        list[str] | None,
        Option("--microphone", metavar="NAME", help="Once per seat. [default: those on USB]"),
    ] = None,
    speaker: Annotated[
        str | None, Option(metavar="NAME", help="[default: the one on USB, or the system's]")
    ] = None,
    keep_days: Annotated[
        int | None,
        Option(
            min=1,
            max=MAX_KEEP_DAYS,
            help=f"How long the records of coming lessons are kept. [default: {KEEP_DAYS}]",
        ),
    ] = None,
    hotspot: Annotated[
        bool | None, Option(help="Serve the console on a Wi-Fi network of the robot's own.")
    ] = None,
    host_fleet: Annotated[
        str | None,
        Option(metavar="HOST", help="Open the broker to other robots, who reach it by this name."),
    ] = None,
    join: Annotated[
        Path | None, Option(metavar="TICKET", help="Join a fleet; `prata fleet add` makes it.")
    ] = None,
    updates: Annotated[
        str | None, Option(metavar="URL|FOLDER", help="Take models and updates from here.")
    ] = None,
    trust: Annotated[
        Path | None, Option(metavar="ROOT.JSON", help="The publisher's root, for --updates.")
    ] = None,
    channel: Annotated[str | None, Option(help="For --updates. [default: stable]")] = None,
    remove: Annotated[
        bool, Option("--remove", help="Take Prata off, but keep its settings and records.")
    ] = False,
    purge: Annotated[
        bool, Option("--purge", help="With --remove: erase settings, models and records too.")
    ] = False,
    root: RootOption = ROOT,
) -> None:
    """Make this machine a robot that starts at power-on, or change its settings."""
    from edge.console.links import configured_link
    from edge.device import hardware, installer
    from edge.device.machine import CONFIG, Machine
    from edge.device.mosquitto import Ticket

    if purge and not remove:
        raise PrataError("--purge goes with --remove; give both to erase everything.")
    if bool(updates) != bool(trust) or (channel and not updates):
        raise PrataError("Updates need a source and a key; give both --updates and --trust.")
    machine = Machine(root)
    if not machine.is_real:
        print(f"This is a rehearsal: files go under {machine.root}, and no command is run.")
    if remove:
        installer.remove(machine, purge)
        return
    is_new = not machine.path(CONFIG).exists()
    if hotspot is None and is_new and sys.stdin.isatty() and hardware.has_wifi(machine.root):
        hotspot = confirm("Give the robot a Wi-Fi network of its own? It then leaves any other.")
    changes = {
        "robot": robot,
        "profile": profile and profile.value,
        "head": head,
        "microphones": microphones or None,
        "speaker": speaker,
        "keep_days": keep_days,
        "hotspot": hotspot,
        "host_fleet": host_fleet,
    }
    installer.install(
        machine,
        {key: value for key, value in changes.items() if value is not None},
        configured_link,
        Ticket.read(join) if join else None,
        installer.UpdateSource(updates, trust, channel) if updates and trust else None,
    )
