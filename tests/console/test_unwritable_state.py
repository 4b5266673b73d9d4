"""A first start on a disk that takes nothing. Each case has its own mounts."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from edge.console.launch import open_console
from edge.console.pairing import ClientRole, Pairing
from edge.workspace import Workspace
from tests.namespaces import alone, sh

BREAKS = {
    "read-only": "mount -o remount,ro {disk}",
    "full": "cat /dev/zero > {disk}/filler || true",
}


def mount_disk(disk):
    sh(f"mount -t tmpfs -o size=64k none {disk}; mount -t tmpfs none /dev/shm")
    os.environ["PRATA_STATE_DIR"] = f"{disk}/state"


def start_on_a_broken_disk(disk, fault):
    mount_disk(disk)
    sh(BREAKS[fault].format(disk=disk))
    with open_console(
        Workspace.from_environment(), "0.0.0.0:8443", False, False, None, None, is_needed=True
    ):
        shown = subprocess.check_output([sys.executable, "-m", "edge", "console"], text=True)
    origin, _, code = shown.strip().partition("/pair#")
    assert origin == f"https://{socket.gethostname()}.local:8443"
    assert Pairing(Workspace.from_environment()).role_with_code(code) is ClientRole.TEACHER
    assert not any(path.stat().st_mode & 0o077 for path in Path("/dev/shm").rglob("*[!k]"))

    sh(f"mount -o remount,rw {disk}; rm -f {disk}/filler")
    with open_console(
        Workspace.from_environment(), "0.0.0.0:8443", False, False, None, None, is_needed=True
    ):
        pass
    sh("mount -t tmpfs none /dev/shm")  # as after a power cut
    assert Pairing(Workspace.from_environment()).role_with_code(code) is ClientRole.TEACHER


@pytest.mark.parametrize("fault", BREAKS)
def test_the_console_opens_and_its_code_lasts_once_the_disk_is_mended(tmp_path, fault):
    alone(start_on_a_broken_disk, tmp_path, fault)


def revoke_on_a_broken_disk(disk):
    mount_disk(disk)
    code = Pairing(Workspace.from_environment()).secret_of(ClientRole.TEACHER).code
    sh(BREAKS["read-only"].format(disk=disk))
    with pytest.raises(OSError, match="Read-only"):
        Pairing(Workspace.from_environment()).revoke([ClientRole.TEACHER])
    assert Pairing(Workspace.from_environment()).role_with_code(code) is ClientRole.TEACHER


def test_a_code_that_would_come_back_at_power_on_is_not_called_revoked(tmp_path):
    alone(revoke_on_a_broken_disk, tmp_path)


def find_a_spare_folder_that_others_can_write(disk):
    mount_disk(disk)
    sh(BREAKS["read-only"].format(disk=disk))
    code = Pairing(Workspace.from_environment()).secret_of(ClientRole.TEACHER).code
    sh("chmod 777 /dev/shm/prata-*")
    assert Pairing(Workspace.from_environment()).role_with_code(code) is None


def test_codes_that_another_user_could_have_written_are_not_trusted(tmp_path):
    alone(find_a_spare_folder_that_others_can_write, tmp_path)
