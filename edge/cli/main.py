"""Every command, and one way of reporting failure."""

import gc
import io
import logging
import sys
from importlib import import_module

import typer

from edge.errors import PrataError
from firmware_bridge.errors import BridgeError

app = typer.Typer(
    help="An offline robot that leads Swedish conversation practice.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_COMMANDS = """demo run console chat transcribe search bridge devices lesson models records
    train replay report paradise compare doctor bench install fleet update publish"""
_CONFIGURED = "run", "bridge", "chat", "demo", "transcribe", "models", "bench", "update"
# Each is a module, which holds a function of the same name or a group called `app`.
for name in _COMMANDS.split():
    module = import_module(f"edge.cli.{name}")
    if group := getattr(module, "app", None):
        app.add_typer(group, name=name)
    else:
        app.command()(getattr(module, name))


@app.callback()
def apply_settings(context: typer.Context) -> None:
    # The other commands have no setting, or like `doctor` must work when the file is broken.
    if context.invoked_subcommand in _CONFIGURED:
        from edge.device.config import default_map

        context.default_map = default_map(context.invoked_subcommand)


def main() -> None:
    # Imports and loading make little garbage, and looking for it took a tenth of a start.
    gc.set_threshold(20_000)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    handler = logging.StreamHandler()
    for package in "edge", "firmware_bridge":
        logging.getLogger(package).addHandler(handler)
        logging.getLogger(package).setLevel(logging.INFO)
    try:
        app()
    except (PrataError, BridgeError) as error:
        sys.exit(str(error))
    except OSError as error:
        subject = f"{error.filename} cannot be used" if error.filename else "The system refused"
        sys.exit(
            f"{subject} ({error.strerror or error}); check the permissions and the free space."
        )
