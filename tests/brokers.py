"""Real brokers, and small tools for watching what goes through them."""

import os
import shutil
import socket
import subprocess
import time
from threading import Event

from firmware_bridge.broker import LOOPBACK, free_port
from firmware_bridge.mqtt import Address


def wait_until(condition, timeout_s=15):
    deadline_s = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline_s, "timed out"
        time.sleep(0.01)
    return result


class Mosquitto:
    def __init__(self, folder, anonymous=True):
        self.address = Address(LOOPBACK, free_port())
        self._config = folder / "mosquitto.conf"
        self._config.write_text(
            f"listener {self.address.port} {LOOPBACK}\n"
            f"allow_anonymous {str(anonymous).lower()}\nset_tcp_nodelay true\n"
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        program = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
        self.process = subprocess.Popen([program, "-c", self._config], stderr=subprocess.DEVNULL)
        wait_until(self._is_listening)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.address.port)) == 0


class NotingHead:
    """Notes what it is told, and takes as long over a line as the line lasts."""

    name = "noting"
    own_voice = False

    def __init__(self):
        self.lines = []
        self.expressed = []

    def speak(self, line, started, stop: Event):
        self.lines.append(line.text)
        started()
        stop.wait(line.duration_s)

    def express(self, command):
        self.expressed.append(command)

    def close(self):
        pass
