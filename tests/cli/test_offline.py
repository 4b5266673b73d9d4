"""In a network namespace with only loopback, the kernel counts every packet that has no route.

So it sees native code and child processes too. Names are looked up at an outside address of ours.
"""

import json
import os
import re
import subprocess
import sys

import pytest

from edge.audio.files import write_audio
from tests.cli.commands import of_type
from tests.sounds import said, track

NOWHERE = "192.0.2.1"
"""Reserved for documentation (RFC 5737)."""
FILES = {"resolv.conf": f"nameserver {NOWHERE}\n", "nsswitch.conf": "hosts: files dns\n"}
SEAL = """set -e; PATH=$PATH:/usr/sbin; ip link set lo up
    for name in resolv.conf nsswitch.conf; do mount --bind "$0/$name" /etc/$name; done
    "$@"; cat /proc/net/snmp* >"$0/counters"
"""


@pytest.fixture
def sealed(tmp_path):
    """Runs Python there. Returns what it printed, and how often it tried to get out."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    # A proxy on loopback would hide an attempt. LOCALDOMAIN keeps glibc from asking nscd.
    environment = {name: value for name, value in os.environ.items() if "PROXY" not in name.upper()}
    environment["LOCALDOMAIN"] = "example"

    def run(*command):
        command = ["env", "unshare", "-rnm", "sh", "-c", SEAL, tmp_path, *command]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def python(*arguments):
        done = run(sys.executable, *arguments)
        assert done.returncode == 0, done.stderr
        counters = (tmp_path / "counters").read_text()
        names, values = (line.split() for line in counters.splitlines()[:2])
        by_ipv6 = re.findall(r"Ip6OutNoRoutes\s+(\d+)", counters)
        return done.stdout, sum(map(int, [values[names.index("OutNoRoutes")], *by_ipv6]))

    if (probe := run("true")).returncode:
        pytest.skip(f"a network namespace cannot be set up here: {probe.stderr.strip()}")
    return python


@pytest.mark.parametrize(
    "attempt",
    [
        f"socket.socket().connect(('{NOWHERE}', 443))",
        f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'hej', ('{NOWHERE}', 123))",
        f"subprocess.run(['bash', '-c', 'echo >/dev/tcp/{NOWHERE}/443'])",
        "socket.getaddrinfo('prata.example', 443)",
    ],
    ids=["connection", "datagram", "native child", "name"],
)
def test_an_attempt_is_counted_though_its_failure_is_hushed_up(sealed, attempt):
    _, attempts = sealed("-c", f"import socket, subprocess\ntry: {attempt}\nexcept OSError: pass")
    assert attempts > 0


def test_a_whole_lesson_with_its_console_never_tries_to_get_out(sealed, tmp_path):
    write_audio(recording := tmp_path / "one.wav", track(4, said("Det är bra med mig."), 60))
    printed, attempts = sealed("-m", "tests.cli.offline_lesson", recording)
    events = [json.loads(line) for line in printed.splitlines()]
    assert of_type(events, "learner_turn")
    assert of_type(events, "robot_turn")[-1]["kind"] == "closing"
    assert attempts == 0
