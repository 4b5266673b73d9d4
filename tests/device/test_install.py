import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from edge.device import SYSTEMD_DIR, hotspot
from edge.device.installer import installed_config
from edge.device.machine import Machine
from edge.errors import PrataError
from edge.updates.switching import HUNG_START_S
from tests.updates.world import Publisher

HEADSET, SPEAKER = "Logitech USB Headset", "UACDemoV1.0"


def plug_in(device, *cards):
    """As ALSA lists them, after a built-in card."""
    lines = [" 0 [vc4hdmi        ]: vc4-hdmi - vc4-hdmi-0\n                      vc4-hdmi-0"]
    for number, (name, ways) in enumerate(cards, 1):
        lines.append(f" {number} [Device         ]: USB-Audio - {name}\n          {name} at usb-1")
        for way in ways:
            device.put(f"proc/asound/card{number}/pcm0{way}/info")
    device.put("proc/asound/cards", "\n".join(lines))


def config_of(device):
    return installed_config(Machine(device.root))


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"it needs {program}")


@needs("systemd-analyze")
def test_the_installed_units_pass_systemd_analyze(device):
    device.prata("install")
    units = [path for path in (device / "etc/systemd/system").iterdir() if path.is_file()]
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    assert (len(units), done.returncode) == (5, 0)
    assert "prata" not in done.stderr
    # This shows that systemd applies the shared hardening, and leaves what audio and Numba need.
    command = ["systemd-analyze", "security", "--offline=true", "--json=short"]
    for unit in (each for each in units if each.suffix == ".service"):
        report = subprocess.run([*command, unit], capture_output=True, text=True).stdout
        is_set = {row["json_field"]: row["set"] for row in json.loads(report)}
        assert all(is_set[name] for name in ("UserOrDynamicUser", "ProtectSystem", "ProtectHome"))
        harmful = "PrivateDevices", "MemoryDenyWriteExecute", "ProtectClock", "RestrictRealtime"
        assert not any(is_set[name] for name in harmful)


@needs("systemd-sysusers")
@pytest.mark.skipif(os.geteuid() != 0, reason="it needs root")
def test_the_services_get_a_user_of_their_own(device):
    device.prata("install")
    subprocess.run(["systemd-sysusers", f"--root={device.root}"], check=True)
    assert (device / "etc/passwd").read_text().count("/var/lib/prata:/usr/sbin/nologin") == 1
    groups = (device / "etc/group").read_text().splitlines()
    joined = {x.split(":")[0] for x in groups if x.endswith(":prata")}
    assert joined == {"audio", "dialout", "video", "render"}


def test_a_start_has_hung_only_when_systemd_is_about_to_stop_it():
    unit = (SYSTEMD_DIR / "prata-pipeline.service").read_text()
    timeout_s = 60 * int(re.search(r"TimeoutStartSec=(\d+)min", unit)[1])
    assert timeout_s - 60 <= HUNG_START_S < timeout_s


def test_a_blank_pi_4_gets_its_recogniser_and_starts_at_power_on(device):
    device.put("proc/device-tree/compatible", "raspberrypi,4-model-b\0brcm,bcm2711\0")
    told = device.prata("install")
    assert "prata models fetch vad two-tower\n" in told
    assert "prata models fetch vosk-model-small-sv-rhasspy-0.15\n" in told
    assert "systemctl enable mosquitto.service prata-bridge.service prata-pipeline.service" in told
    assert (device / "opt/prata/venv").resolve() == Path(sys.prefix).resolve()
    secrets = [*(device / "etc/prata/credentials").iterdir(), *Path().glob("*-card.html")]
    assert {path.stat().st_mode & 0o777 for path in secrets} == {0o600}
    assert device.secret("broker-password") not in told


def test_models_come_from_a_stick_before_any_hub(device, tmp_path):
    root = Publisher(tmp_path / "publisher").root
    with pytest.raises(PrataError, match="A source is a folder"):
        device.prata("install", "--updates", "ftp://stick", "--trust", root)
    assert device.files() == set()
    told = device.prata("install", "--updates", "stick", "--trust", root)
    assert f"update follow {Path('stick').resolve()} --trust /etc/prata/root.json" in told
    assert told.index("update check") < told.index("models fetch")


@pytest.mark.parametrize(
    ("cards", "microphones", "shared", "speaker"),
    [
        ([], (), False, "default"),
        ([("Jabra SPEAK 410", "pc")], ("Jabra SPEAK 410",), True, "Jabra SPEAK 410"),
        ([(HEADSET, "pc"), (HEADSET, "pc"), (SPEAKER, "p")], ("hw:1,0", "hw:2,0"), False, SPEAKER),
        ([(HEADSET, "pc"), ("Poly", "pc")], (HEADSET, "Poly"), False, "default"),
    ],
)
def test_what_is_on_usb_is_used(device, cards, microphones, shared, speaker):
    plug_in(device, *cards)
    device.prata("install")
    config = config_of(device)
    assert (config.microphones, config.shared, config.speaker) == (microphones, shared, speaker)


def test_installing_again_keeps_settings_comments_passwords_and_the_card(device):
    device.prata("install", "--robot", "sal-3", "--hotspot", "--host-fleet", "sal-3.local")
    path = device / "etc/prata/prata.toml"
    path.write_text(path.read_text() + "seat_angle = 30  # bordet är smalt\n")
    kept = [*(device / "etc/prata/credentials").iterdir(), Path("sal-3-card.html")]
    kept.append(device / "etc/mosquitto/prata/key.pem")
    before = [each.read_text() for each in kept]
    device.prata("install", "--head", "face")
    assert [each.read_text() for each in kept] == before
    assert "seat_angle = 30  # bordet är smalt" in path.read_text()
    assert (config_of(device).robot, config_of(device).head) == ("sal-3", "face")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["--robot", "sal 3"], "cannot name a robot"),
        (["--head", "nao"], "give terminal"),
        (["--host-fleet", "a\nlistener 1"], "a host's name"),
        (["--updates", "stick"], "--trust"),
        (["--updates", "stick", "--trust", __file__], "no whole root"),
        (["--join", __file__], "no ticket"),
        (["--purge"], "--remove"),
    ],
)
def test_a_bad_option_changes_nothing(device, options, told):
    with pytest.raises(PrataError, match=told):
        device.prata("install", *options)
    assert device.files() == set()


def test_the_hotspot_holds_the_console_and_is_on_the_card(device):
    told = device.prata("install", "--robot", "sal-å", "--hotspot")
    assert told.index("Print ") < told.index("nmcli connection up prata-hotspot")
    assert config_of(device).console == "10.42.0.1:8080"
    card = Path("sal-å-card.html").read_text()
    assert card.count("<svg") == 2
    assert all(
        x in card for x in ("prata-sal-å", device.secret("hotspot-password"), "://10.42.0.1")
    )
    assert "nmcli connection delete" in device.prata("install", "--no-hotspot")
    assert not any("NetworkManager" in name for name in device.files())
    assert Path("sal-å-card.html").read_text().count("<svg") == 1


@pytest.mark.parametrize("refusals", [2, 99])
def test_an_adapter_gets_time_to_wake_and_one_that_never_does_gets_its_cure(
    device, monkeypatch, refusals
):
    asked = []

    def attempt(self, *command):
        asked.append(" ".join(command))
        return "up" not in command or asked.count(asked[-1]) > refusals

    monkeypatch.setattr(Machine, "attempt", attempt)
    monkeypatch.setattr(hotspot.time, "sleep", lambda _: None)
    with pytest.raises(PrataError, match="Wi-Fi country") if refusals == 99 else nullcontext():
        device.prata("install", "--hotspot")
    assert any(command.startswith("systemctl restart mosquitto") for command in asked)


@needs("nmcli")
def test_network_manager_reads_the_hotspot_as_wpa2_alone(device):
    device.prata("install", "--robot", "sal-3", "--hotspot")
    keyfile = device / "etc/NetworkManager/system-connections/prata-hotspot.nmconnection"
    command = ["nmcli", "--offline", "connection", "modify", "connection.autoconnect", "yes"]
    read = subprocess.check_output(command, input=keyfile.read_text(), text=True).splitlines()
    wanted = (
        "mode=ap ssid=prata-sal-3 proto=rsn; pairwise=ccmp; method=shared address1=10.42.0.1/24"
    )
    assert {*wanted.split(), f"psk={device.secret('hotspot-password')}"} <= set(read)
    assert len([line for line in read if line.startswith("routing-rule")]) == 2
    assert keyfile.stat().st_mode & 0o777 == 0o600


def test_removal_keeps_the_records_unless_they_are_purged(device):
    device.prata("install", "--hotspot")
    device.put("var/lib/prata/records.sqlite")
    assert "systemctl disable --now" in device.prata("install", "--remove")
    assert "var/lib/prata/records.sqlite" in device.files()
    kept = "etc/prata/", "var/lib/prata/", "etc/mosquitto/prata/"
    assert all(name.startswith(kept) for name in device.files())
    device.prata("install", "--remove", "--purge")
    assert device.files() == set()
    assert Path(sys.prefix, "bin").is_dir()


def test_an_unprotected_broker_is_refused_before_anything_is_changed(device):
    device.put("etc/prata/prata.toml", 'broker = "broker.school.example"')
    with pytest.raises(PrataError, match=r"prata\.toml: .*use mqtts://"):
        device.prata("install")
    assert device.files() == {"etc/prata/prata.toml"}


def test_the_wifis_password_is_not_printed_into_a_log(device):
    told = device.prata("install", "--hotspot")
    assert device.secret("hotspot-password") not in told
