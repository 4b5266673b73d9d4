from contextlib import suppress
from enum import Enum
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.device.config import Config
    from firmware_bridge.heads import Head

_NAMES = (
    "settings models provider microphones speaker broker head clock disk records selector "
    "temperature updates"
)
Check = Enum("Check", {name: name for name in _NAMES.split()})  # type: ignore[misc]
_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}


def doctor(
    checks: Annotated[
        list[Check] | None,
        Argument(metavar="[CHECK]...", help=f"Of: {_NAMES}. [default: all]"),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Check all that a lesson depends on, and give the cure for each fault."""
    from rich.console import Console
    from rich.text import Text

    from edge import heads
    from edge.device.config import config_path, load_config, secret
    from edge.device.doctor import run_checks
    from edge.device.doctor.diagnosis import CheckStatus

    def open_head(config: "Config") -> "Head":
        speaker = None if config.head_has_own_sound else "none"  # it has its own check
        key, quiet = secret("furhat-key"), Console(quiet=True)
        return heads.open_head(
            config.workspace(),
            config.head,
            quiet,
            speaker,
            config.seat_angle,
            config.own_voice,
            key,
        )

    console, failed = Console(soft_wrap=True), False
    names = [check.value for check in checks or Check]
    workspace = Workspace.from_environment()
    with suppress(PrataError, OSError):  # the checks report broken settings
        workspace = load_config().workspace()
    findings = run_checks(names, workspace, config_path(), load_config, open_head)
    for name, (verdict, text) in findings:
        failed |= verdict is CheckStatus.FAILED
        if as_json:
            emit(check=name, ok=verdict is not CheckStatus.FAILED, verdict=verdict, text=text)
        else:
            console.print(
                Text.assemble((f"{verdict!s:<9}", _COLOURS[verdict]), f"{name:<13}{text}")
            )
    raise Exit(int(failed))
