import os
import re
import shutil
import time
from collections import namedtuple

import numpy as np
import pytest
from rich.console import Console

from edge import heads
from edge.device import doctor
from edge.device.config import config_path, load_config
from edge.device.private_broker import free_port
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.selection.selector_store import SelectorStore
from edge.updates.store import UpdateStore
from edge.workspace import Workspace
from firmware_bridge.bridge import Bridge
from firmware_bridge.errors import BridgeError
from firmware_bridge.link import Link
from firmware_bridge.messages import Speak
from tests.brokers import NotingHead, wait_until
from tests.cli.commands import prata
from tests.training.test_selectors_on_a_bad_disk import shelved


@pytest.fixture
def examine(device):
    def open_head(config):
        return heads.open_head(config.workspace(), config.head, Console(), "none")

    def examine(check):
        [(_, (verdict, text))] = doctor.run_checks(
            [check],
            load_config().workspace(),
            config_path(),
            load_config,
            open_head,
            device.root,
        )
        return f"{verdict}: {text}"

    return examine


def test_every_check_runs_though_the_settings_are_broken(settings):
    settings('robbot = "a"')
    done = prata("doctor")
    lines = done.stdout.splitlines()
    assert (done.returncode, len(lines), done.stderr) == (1, 13, "")
    assert "use robot" in lines[0]


def test_missing_and_damaged_models(workspace, examine, monkeypatch, tmp_path):
    real = [
        ModelStore(workspace).find(role)
        for role in (ModelRole.VAD, ModelRole.TWO_TOWER, ModelRole.WHISPER)
    ]
    monkeypatch.setenv("PRATA_MODEL_DIR", str(tmp_path / "models"))
    workspace = Workspace.from_environment()
    assert "run `prata models fetch whisper`" in examine("models")
    for folder in "builds", "manifests":
        (workspace.models / folder).mkdir(parents=True)
    for model in real:
        shutil.copy(model.manifest, workspace.models / "manifests")
        (workspace.models / "builds" / model.build).mkdir()
        for name in model.sha256:
            (workspace.models / "builds" / model.build / name).write_text("damaged")
    assert "run `prata models fetch --force silero-vad`" in examine("models")


def test_it_says_which_provider_really_runs(examine, settings, quickest_whisper):
    settings(f'provider = "cuda"\nmodel = "{quickest_whisper}"')
    assert "warning: The recogniser runs on CPUExecutionProvider, not on cuda" in examine(
        "provider"
    )


def test_microphones_and_speaker(examine, settings, sound_card):
    settings('microphones = ["absent"]\nspeaker = "absent"')
    assert "`prata devices` lists the names" in examine("microphones")
    # PortAudio lists the devices only once in a process.
    assert "`prata devices` lists the names" in prata("doctor", "speaker").stdout
    settings('microphones = ["room_microphone"]')
    assert "failed: Channel 1 is dead silent" in examine("microphones")
    playing = sound_card.play("room", 0.1 * np.sin(np.arange(60 * 16_000) / 5))
    try:
        assert re.fullmatch(r"ok: They peak at -(19|20) and -(19|20) dB.", examine("microphones"))
    finally:
        playing.kill()
        playing.wait()


def test_broker_and_head(examine, settings, mosquitto):
    settings(f'broker = "127.0.0.1:{free_port()}"\nhead = "serial:/absent"')
    assert examine("broker").startswith("failed: No MQTT broker answers")
    assert "/absent" in examine("head")
    settings(f'broker = "{mosquitto.address}"')
    assert examine("broker").startswith("ok")
    assert "journalctl -u prata-bridge" in examine("head")


def test_a_head_that_is_on_the_broker_but_mute(examine, settings, mosquitto):
    class Mute(NotingHead):
        def speak(self, line, started, stop):
            raise BridgeError("The loudspeaker is gone.")

    settings(f'broker = "{mosquitto.address}"')
    with Link(mosquitto.address) as link, Bridge(mosquitto.address, Mute()):
        assert examine("head").startswith("ok")
        wait_until(lambda: link.head)
        link.send(Speak(text="Hej"))
        wait_until(lambda: link.head and link.head.trouble)
        assert "failed: The noting head cannot speak (The loudspeaker is gone)" in examine("head")


def test_a_clock_that_is_behind(examine, device, no_models):
    assert examine("clock").startswith("warning")
    device.put("run/systemd/timesync/synchronized")
    assert examine("clock").startswith("ok")
    (no_models / "builds").mkdir(parents=True)
    os.utime(no_models / "builds", (time.time() + 30 * 86400,) * 2)
    assert "before Prata was installed; connect it" in examine("clock")


@pytest.mark.parametrize(("free_mb", "verdict"), [(50, "failed"), (500, "warning"), (5000, "ok")])
def test_the_disk(examine, monkeypatch, free_mb, verdict):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(free_mb * 1e6))
    assert examine("disk").startswith(verdict)


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("sys/class/thermal/thermal_zone1/temp", "61000", "ok: It is 61 °C."),
        ("sys/class/thermal/thermal_zone1/temp", "83000", "give it a fan"),
        ("sys/class/thermal/cooling_device0/cur_state", "2", "give it a fan"),
        ("sys/class/thermal/cooling_device1/cur_state", "2", "ok: It is 50 °C."),
        ("sys/devices/platform/soc/soc:firmware/get_throttled", "4", "give it a fan"),
        ("sys/devices/platform/soc/soc:firmware/get_throttled", "50000", "power supply"),
    ],
)
def test_heat_and_power(examine, device, name, text, told):
    device.put("sys/class/thermal/thermal_zone0/temp", "50000\n")
    device.put("sys/class/thermal/cooling_device0/type", "cpufreq-cpu0\n")
    device.put("sys/class/thermal/cooling_device1/type", "pwm-fan\n")
    device.put(name, text)
    assert told in examine("temperature")


def test_it_names_the_trained_selector_in_use(workspace, examine):
    assert examine("selector").startswith("ok: No trained model is in use")
    version = shelved("expired", has_words=True)
    assert re.fullmatch(f"ok: Lessons use {version}, trained .* on 1 choice.", examine("selector"))
    assert [manifest.has_words for manifest in SelectorStore(workspace).local().values()] == [True]
    (SelectorStore(workspace).folder_in_use() / "parts.json").write_text("{")
    assert re.match(f"warning: Lessons follow their priors.*{version}", examine("selector"))


def test_updates(workspace, examine):
    updates = UpdateStore(workspace)
    assert examine("updates").startswith("ok")
    with updates.editing_state() as state:
        state.source = "/media/stick"
    assert "/media/stick has not been reached" in examine("updates")
    with updates.editing_state() as state:
        state.problem = "It has expired; renew it."
    assert examine("updates") == "failed: It has expired; renew it."
    (workspace.updates / "state.json").write_text("{")
    assert "is damaged" in examine("updates")
