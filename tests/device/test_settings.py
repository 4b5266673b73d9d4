import os
from types import SimpleNamespace

import pytest

from edge.device import Hardware
from edge.device.bench.report import TITLES
from edge.device.config import default_map, load_config
from edge.device.hardware import detect
from edge.device.profiles import load_profile
from edge.errors import PrataError
from edge.model_store.catalogue import ModelRole, catalogue


@pytest.mark.parametrize(
    ("compatible", "kind"),
    [
        ("raspberrypi,4-model-b\0brcm,bcm2711\0", Hardware.PI4),
        ("raspberrypi,400\0brcm,bcm2711\0", Hardware.PI4),
        ("raspberrypi,5-model-b\0brcm,bcm2712\0", Hardware.PI5),
        ("nvidia,p3768-0000+p3767-0005\0nvidia,tegra234\0", Hardware.JETSON),
        (None, Hardware.PC),
    ],
)
def test_the_board_is_detected(device, compatible, kind):
    if compatible:
        device.put("proc/device-tree/compatible", compatible)
    assert detect(device.root) is kind


@pytest.mark.parametrize("kind", Hardware)
def test_a_profile_has_every_budget_and_only_known_models(kind):
    profile = load_profile(kind)
    assert profile.p95_ms.keys() == TITLES.keys()
    assert set(profile.recognisers) <= {entry.id for entry in catalogue()}
    assert profile.p50_ms["answer"] == (600 if kind is Hardware.PI4 else 300)


def whisper(name, bundled=False):
    return SimpleNamespace(id=name, role=ModelRole.WHISPER, bundled=bundled)


def test_an_updates_recogniser_outranks_the_profiles_of_the_same_engine(settings):
    fetched, tuned = whisper("KBLab/kb-whisper-base"), whisper("tuned", bundled=True)
    suited = whisper("openai/whisper-base", bundled=True)
    vosk = SimpleNamespace(
        id="vosk-model-small-sv-rhasspy-0.15", role=ModelRole.VOSK, bundled=False
    )
    for profile, present, expected in [
        ("pi5", [tuned, fetched], tuned),
        ("pi5", [tuned, suited, fetched], suited),
        ("pi5", [fetched, tuned], fetched),  # after `prata update prefer local`
        ("pi4", [tuned, vosk], vosk),
    ]:
        settings(f'profile = "{profile}"')
        assert load_config().recogniser(present) == expected.id


def test_a_profile_takes_its_best_installed_recogniser_unless_one_is_named(settings):
    present = [whisper("openai/whisper-small"), whisper("openai/whisper-base")]
    for text, expected in [
        ('profile = "pi5"', "openai/whisper-base"),
        ('profile = "pi4"', None),
        ('profile = "pi5"\nmodel = "/media/own"', "/media/own"),
    ]:
        settings(text)
        assert load_config().recogniser(present) == expected


def test_a_file_from_notepad_reads_as_a_clean_one(settings):
    settings('\ufeffrobot = "sal-a\u030a"\r\nprofile\xa0= "PI5" # vår\r\nmicrophones = "USB"\r\n')
    config = load_config()
    assert (config.robot, config.profile, config.microphones) == ("sal-å", Hardware.PI5, ("USB",))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('microfones = ["a"]', "microfones: there is no such setting; use microphones."),
        ("robot = sal-3", "is not TOML .*line 1"),
        ('robot = "a"\nrobot = "b"', "is not TOML"),
        ('robot = "sal/3"', "robot: 'sal/3' cannot name a robot"),
        ('robot = "fleet"', "the fleet's own account"),
        ('profile = "pi6"', "profile: .*'pi4', 'pi5', 'jetson' or 'pc'"),
        ('head = "nao"', "head: give terminal, face"),
        ('head = "192.168.1.5:9000"', "head: give terminal, face"),
        ('head = "furhat.local:9000"', "head: give terminal, face"),
        ('console = "8080"', "console: give HOST:PORT"),
        ('broker = "mqtt://a:hemlig@b"', "PRATA_BROKER_PASSWORD"),
        ('microphones = ["a", "b", "c"]', "microphones: .*at most 2"),
        ("seat_angle = nan", "seat_angle"),
        ("format = 2", "reads only format = 1"),
        ('robot = "sal-å"'.encode("cp1252"), "not UTF-8"),
        pytest.param("#" * 70_000, "over 64 kB", id="long"),
        pytest.param("a = " + "[" * 5000, "is not TOML", id="deep"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(settings, text, told):
    settings(text)
    with pytest.raises(PrataError, match=told) as refusal:
        load_config()
    assert "hemlig" not in str(refusal.value)


def test_the_settings_become_defaults_and_credentials_are_passed_on(settings, tmp_path):
    settings('profile = "jetson"\nhead = "furhat:f"\nspeaker = "USB"\nseat_angle = 30')
    (tmp_path / "broker-password").write_text("hemlig\n")
    (tmp_path / "furhat-key").write_text("")
    os.environ["CREDENTIALS_DIRECTORY"] = str(tmp_path)
    assert default_map("run") == {
        "run": {"head": "furhat:f", "seat_angle_deg": 30, "furhat_key": None}
    }
    assert default_map("demo") == {}
    assert load_config().workspace().provider == "cuda"
    assert load_config().address("localhost", "sal-3").password == "hemlig"
    (tmp_path / "furhat-key").write_text("nyckel")
    assert default_map("bridge")["bridge"]["furhat_key"] == "nyckel"
    os.environ.update(PRATA_PROVIDER="cpu", PRATA_BROKER_PASSWORD="egen")
    assert load_config().workspace().provider == "cpu"
    assert load_config().address("localhost", "sal-3").password == "egen"


def test_a_head_of_ones_own_is_not_taken_for_a_built_in_one(settings):
    settings('head = "furhat_sdk.heads:make"\nspeaker = "USB"')
    defaults = load_config().option_defaults()
    assert (defaults["head"], defaults["speaker"]) == ("furhat_sdk.heads:make", "USB")
