"""Virtual sound devices: a private PulseAudio server, which PortAudio reaches through ALSA."""

import subprocess

import soundfile

from edge.audio.signal import RATE_HZ
from tests.brokers import wait_until

# What is played to a device comes back on its microphone.
DEVICES = {"room": 48_000, "headset_a": 44_100, "headset_b": 48_000}


class SoundCard:
    def __init__(self, folder, monkeypatch):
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
        for name in "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR":
            monkeypatch.setenv(name, str(folder))
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={folder}/none")

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()

    def plug_in(self):
        modules = [f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1"]
        modules += [
            f"module-null-sink sink_name={n} rate={hz} norewinds=1" for n, hz in DEVICES.items()
        ]
        flags = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no"
        command = ["pulseaudio", *flags.split(), *(f"--load={module}" for module in modules)]
        self._server = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        wait_until(
            lambda: (
                b"headset_b"
                in subprocess.run(["pactl", "list", "short", "sinks"], capture_output=True).stdout
            )
        )

    def unplug(self):
        self._server.terminate()
        self._server.wait()

    def play(self, device, samples):
        """In the background. `samples` is mono, or has a row per channel."""
        path = self._folder / f"{device}.wav"
        soundfile.write(path, samples.T, RATE_HZ)
        return subprocess.Popen(["paplay", "--latency-msec=60", f"--device={device}", path])
