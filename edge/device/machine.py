"""Writing files and running commands on the device that is being installed."""

import os
import pwd
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from edge.atomic import write_atomically
from edge.device import ROOT, SYSTEMD_DIR
from edge.errors import PrataError
from edge.workspace import Workspace

PROGRAM = "/opt/prata"
COMMAND = "/usr/local/bin/prata"
SETTINGS = "/etc/prata"
CONFIG = f"{SETTINGS}/prata.toml"
SECRETS = f"{SETTINGS}/credentials"
STATE, CACHE = "/var/lib/prata", "/var/cache/prata"
PRIVATE = 0o600


class Machine:
    """The target. Any root but / makes a dry run: files go there, and commands are only shown."""

    def __init__(self, root: Path = ROOT) -> None:
        self.root = root.resolve()
        self.is_real = self.root == ROOT
        if self.is_real and os.geteuid():
            raise PrataError("Only root can change the device; run this with sudo.")

    def path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def write(self, name: str, text: str, mode: int = 0o644) -> None:
        path = self.path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text.encode(), mode)

    def remove(self, *names: str) -> None:
        for path in map(self.path, names):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)

    @contextmanager
    def as_service(self) -> Iterator[Workspace]:
        """With the services' folders and user, so that root never writes where they can."""
        own_id = os.geteuid()
        os.seteuid(pwd.getpwnam("prata").pw_uid if self.is_real else own_id)
        try:
            yield Workspace(self.path(STATE), self.path(f"{STATE}/models"))
        finally:
            os.seteuid(own_id)

    def attempt(self, *command: str) -> bool:
        """Run a command that may fail, and return whether it succeeded."""
        print(f"+ {shlex.join(command)}", flush=True)
        return not self.is_real or subprocess.run(command).returncode == 0

    def run(self, *command: str) -> None:
        if not self.attempt(*command):
            raise PrataError(
                f"`{shlex.join(command)}` failed; mend what it reports above, and run this again."
            )


def shipped_file(name: str) -> str:
    return (SYSTEMD_DIR / name).read_text(encoding="utf-8")


def write_for_caller(path: Path, text: str) -> None:
    """Write a secret that only whoever ran sudo can read, so that they can copy or print it."""
    path.unlink(missing_ok=True)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, PRIVATE), "wb") as file:
        file.write(text.encode())
        if not os.geteuid():
            os.fchown(file.fileno(), int(os.environ.get("SUDO_UID", 0)), -1)
