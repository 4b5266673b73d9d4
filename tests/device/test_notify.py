import os
import socket
import subprocess
from contextlib import closing, contextmanager
from uuid import uuid4

import pytest

from edge.device import SYSTEMD_DIR
from edge.device.fleet import list_robots, prompt_checks
from edge.device.notify import Watchdog
from edge.device.private_broker import free_port
from firmware_bridge.broker import LOOPBACK
from tests.brokers import wait_until
from tests.cli.commands import COMMAND


@contextmanager
def systemd(name=None):
    name = name or f"@prata-{uuid4().hex}"
    with closing(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)) as listener:
        listener.bind(name.replace("@", "\0"))
        listener.settimeout(120)
        os.environ.update(NOTIFY_SOCKET=name, WATCHDOG_USEC="1000000")
        yield listener


def waiting(listener):
    listener.setblocking(False)
    messages = []
    try:
        while True:
            messages.append(listener.recv(256))
    except BlockingIOError:
        listener.settimeout(120)
        return messages


@pytest.mark.parametrize("name", ["notify", None], ids=["path", "abstract"])
def test_the_first_pulse_is_readiness_and_later_ones_feed_the_watchdog(name):
    with systemd(name) as listener:
        watchdog = Watchdog(clock=(0.032 * frame for frame in range(32)).__next__)
        assert waiting(listener) == []
        for _ in range(32):
            watchdog.pulse()
        assert waiting(listener) == [b"READY=1\nWATCHDOG=1", *[b"WATCHDOG=1"] * 3]


def test_a_full_socket_does_not_block_the_audio_loop_and_readiness_is_not_lost():
    with systemd() as listener:
        for _ in range(2000):
            Watchdog().pulse()
        watchdog = Watchdog()
        watchdog.pulse()
        assert len(waiting(listener)) < 2000
        watchdog.pulse()
        assert waiting(listener) == [b"READY=1\nWATCHDOG=1"]


@contextmanager
def service(unit, stderr=None):
    """The unit's own command line."""
    start = next(x for x in (SYSTEMD_DIR / unit).read_text().splitlines() if "ExecStart" in x)
    command = [*COMMAND, *start.split()[2:]]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=stderr) as process:
        try:
            yield process
        finally:
            process.terminate()


def with_head(health):
    return health if health and health.online and "no head" not in health.problems else None


def test_the_installed_services_come_up_tell_their_health_and_take_a_prompt(
    device, sound_card, tmp_path, quickest_whisper
):
    sound = "--microphone", "room_microphone", "--speaker", "room_speaker"
    device.prata("install", "--robot", "sal-1", *sound)
    config = device / "etc/prata/prata.toml"
    with device.broker():
        text = config.read_text().replace('"127.0.0.1"', f'"127.0.0.1:{device.port}"')
        text += f'model = "{quickest_whisper}"\n'
        config.write_text(text.replace("0.0.0.0:8443", f"{LOOPBACK}:{free_port()}"))
        os.environ.update(
            PRATA_CONFIG=str(config),
            CREDENTIALS_DIRECTORY=str(device / "etc/prata/credentials"),
            RUNTIME_DIRECTORY=str(tmp_path),
        )
        fleet = device.address("fleet", "fleet-password")
        with systemd() as listener, service("prata-bridge.service"):
            assert listener.recv(256) == b"READY=1"
            with service("prata-pipeline.service") as pipeline:
                assert listener.recv(256) == b"READY=1\nWATCHDOG=1"
                assert listener.recv(256) == b"WATCHDOG=1"
                health = wait_until(lambda: with_head(list_robots(fleet).get("sal-1")), 60)
                assert health.provider == "CPUExecutionProvider"
                prompt_checks(fleet, ["sal-1"])
                wait_until((tmp_path / "check").exists)
                checks = "doctor", "microphones", "speaker", "broker", "head"
                doctor = subprocess.run([*COMMAND, *checks], capture_output=True, text=True)
                assert doctor.returncode == 0, doctor.stdout
                pipeline.kill()
        wait_until(lambda: not list_robots(fleet)["sal-1"].online)


def test_without_a_microphone_the_pipeline_is_never_ready(settings):
    settings('microphones = ["absent"]\nspeaker = "none"\nconsole = "127.0.0.1:0"')
    with systemd() as listener, service("prata-pipeline.service", subprocess.PIPE) as process:
        assert b'"absent" cannot be opened' in process.communicate(timeout=120)[1]
        assert waiting(listener) == []
