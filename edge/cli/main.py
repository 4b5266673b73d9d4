"""The entry point: every command, and one way of reporting failure."""

import io
import logging
import signal
import sys

import typer

from edge.cli import bridge, chat, demo, devices, lesson, models, records, run, train, transcribe
from edge.errors import PrataError
from firmware_bridge.errors import BridgeError

app = typer.Typer(
    help="An offline robot that leads Swedish conversation practice.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in demo.demo, run.run, chat.chat, transcribe.transcribe, bridge.bridge, devices.devices:
    app.command()(command)
for group in models, lesson, records, train:
    app.add_typer(group.app, name=group.__name__.rpartition(".")[2], no_args_is_help=True)


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    handler = logging.StreamHandler()
    for package in "edge", "firmware_bridge":
        logging.getLogger(package).addHandler(handler)
        logging.getLogger(package).setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app()
    except (PrataError, BridgeError) as error:
        sys.exit(str(error))
    except OSError as error:
        subject = f"{error.filename} cannot be used" if error.filename else "The system refused"
        sys.exit(
            f"{subject} ({error.strerror or error}); check the permissions and the free space."
        )
