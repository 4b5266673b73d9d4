import os
import re
import signal
import subprocess
import sys

import pytest
from rich.console import Console

from edge.heads import open_head
from edge.workspace import Workspace
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.serial.protocol import REST
from firmware_bridge.link import Link
from tests.brokers import wait_until
from tests.firmware_bridge.heads.dialogue import SHORT, Dialogue


def run_bridge(broker, *options, **environment):
    """Has `prata bridge` say a line and stops it. Returns what it told the user."""
    command = [sys.executable, "-m", "edge", "bridge", "--broker", str(broker.address), *options]
    with (
        Link(broker.address) as link,
        subprocess.Popen(
            command, env=os.environ | environment, stderr=subprocess.PIPE, text=True
        ) as process,
    ):
        try:
            assert link.wait_for_head(30)
            assert Dialogue(link).says(SHORT)
        finally:
            process.send_signal(signal.SIGTERM)
        told = process.communicate(timeout=15)[1]
    assert "Traceback" not in told
    return told


def test_a_furhat_gets_its_key_from_the_environment(mosquitto, furhat):
    furhat.key = "hemlig"
    told = run_bridge(mosquitto, "--head", f"furhat:{furhat.address}", PRATA_FURHAT_KEY="hemlig")
    assert "The furhat head" in told
    assert "hemlig" not in told


def test_a_serial_head_is_sent_to_rest_when_the_service_stops(mosquitto, firmware):
    run_bridge(mosquitto, "--head", f"serial:{firmware.device}", "--speaker", "none")
    wait_until(lambda: firmware.frames[-1] == REST)


def test_the_face_tells_its_address(mosquitto):
    told = run_bridge(mosquitto, "--head", "face:0", "--speaker", "none")
    assert re.search(r"Open http://localhost:[1-9]\d+/", told)


@pytest.mark.parametrize(
    ("choice", "options", "cure"),
    [
        ("nao", {}, "give terminal, face"),
        ("furhat", {}, "furhat:HOST"),
        ("serial:", {}, "serial:DEVICE"),
        ("terminal:1", {}, "give terminal"),
        ("face:http", {}, "give a number"),
        ("face:65536", {}, "give a number"),
        ("face:0", {"own_voice": "any"}, "leave --own-voice out"),
        ("face:0", {"seat_angle_deg": 61}, "from -60 to 60"),
        ("face:0", {"seat_angle_deg": float("nan")}, "from -60 to 60"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cure(choice, options, cure):
    with pytest.raises(BridgeError, match=cure):
        open_head(Workspace.from_environment(), choice, Console(), "none", **options)
