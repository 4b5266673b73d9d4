"""Virtual sound devices: a private PulseAudio server, which PortAudio reaches through ALSA."""

import os
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import patch

import soundfile

from edge.audio.signal import RATE_HZ, Samples

# What is played to a device comes back on its microphone.
DEVICES = {"room": 48_000, "headset_a": 44_100, "headset_b": 48_000}


class SoundCard:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        (folder / "alsa").mkdir()
        (folder / "alsa" / "asoundrc").write_text(
            "".join(
                f"pcm.{name}_{end} {{ type asym\n"
                f'  {way}.pcm {{ type pulse device "{name}{suffix}" }}\n'
                '  hint.description "virtual" }\n'
                for name in DEVICES
                for end, way, suffix in (
                    ("speaker", "playback", ""),
                    ("microphone", "capture", ".monitor"),
                )
            )
        )
        self._environment = patch.dict(
            os.environ,
            XDG_CONFIG_HOME=str(folder),
            XDG_RUNTIME_DIR=str(folder),
            PULSE_SERVER=f"unix:{folder}/socket",
            DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder}/none",
        )

    def __enter__(self) -> "SoundCard":
        self._environment.start()
        self.plug_in()
        if sounddevice := sys.modules.get("sounddevice"):  # it has listed the devices without these
            sounddevice._terminate()
            sounddevice._initialize()
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()
        self._environment.stop()

    def plug_in(self) -> None:
        # The socket comes last, so that whoever reaches it finds every device.
        modules = [
            *(f"module-null-sink sink_name={n} rate={hz} norewinds=1" for n, hz in DEVICES.items()),
            f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1",
        ]
        flags = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no"
        command = ["pulseaudio", *flags.split(), "--disable-shm", *(f"--load={m}" for m in modules)]
        self._server = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        while not (self._folder / "socket").exists():
            if self._server.poll() is not None:
                raise RuntimeError(f"PulseAudio could not start: {command}")
            time.sleep(0.01)

    def unplug(self) -> None:
        self._server.kill()
        self._server.wait()
        (self._folder / "socket").unlink(missing_ok=True)

    def play(self, device: str, samples: Samples) -> "subprocess.Popen[bytes]":
        """In the background. `samples` is mono, or has a row per channel."""
        path = self._folder / f"{device}.wav"
        soundfile.write(path, samples.T, RATE_HZ)
        command = ["paplay", "--latency-msec=60", f"--device={device}", str(path)]
        return subprocess.Popen(command, stderr=subprocess.DEVNULL)
