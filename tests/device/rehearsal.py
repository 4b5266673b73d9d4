"""A device in a folder: the installer's real files, and the real Mosquitto that they configure."""

import getpass
import os
from contextlib import contextmanager
from unittest.mock import patch

from typer.testing import CliRunner

from edge.cli.main import app
from edge.device.private_broker import Mosquitto, free_port
from firmware_bridge.address import Address
from firmware_bridge.broker import LOOPBACK


class Device:
    def __init__(self, root):
        self.root = root
        root.mkdir()

    def __truediv__(self, name):
        return self.root / name

    def put(self, name, text=""):
        (self / name).parent.mkdir(parents=True, exist_ok=True)
        (self / name).write_text(text)

    def prata(self, *arguments):
        """Returns what it printed, which includes the commands that it would have run."""
        with patch.dict(os.environ):
            arguments = [*map(str, arguments), "--root", str(self.root)]
            result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    def secret(self, name):
        return (self / f"etc/prata/credentials/{name}").read_text()

    def files(self):
        return {str(p.relative_to(self.root)) for p in self.root.rglob("*") if not p.is_dir()}

    @contextmanager
    def broker(self):
        """As configured, but on free ports of loopback."""
        broker = Mosquitto(self.root.parent)
        self.port, self.tls_port = broker.address.port, free_port()
        broker.config.write_text(
            f"user {getpass.getuser()}\n"
            + (self / "etc/mosquitto/conf.d/prata.conf")
            .read_text()
            .replace("/etc/", f"{self.root}/etc/")
            .replace("listener 1883", f"listener {self.port}")
            .replace("listener 8883", f"listener {self.tls_port} {LOOPBACK}")
        )
        with broker:
            yield broker

    def address(self, user, credential="broker-password"):
        return Address(LOOPBACK, self.port, user, self.secret(credential))
