"""Running a test's function on a machine of its own: no network but loopback, and own mounts."""

import subprocess
import sys

import pytest

_ALONE = "unshare", "--map-root-user", "--net", "--mount"


def sh(script):
    subprocess.run(["sh", "-ec", script], check=True)


def alone(function, *arguments):
    """`function` is at the top of a module, and gets its arguments as text."""
    if subprocess.run(["env", *_ALONE, "ip", "link"], capture_output=True).returncode:
        pytest.skip("this needs iproute2, and leave to make namespaces (unshare -rnm)")
    call = f"import sys, {function.__module__} as m; m.{function.__name__}(*sys.argv[1:])"
    command = [*_ALONE, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", sys.executable]
    ran = subprocess.run(
        [*command, "-c", call, *map(str, arguments)], capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
