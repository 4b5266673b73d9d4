import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings

from benchmarks.activities import open_cafe
from benchmarks.sound_card import SoundCard
from edge.asr.whisper.recogniser import Whisper
from edge.audio.files import read_mono
from edge.lesson.lesson import load_lesson
from edge.model_store.catalogue import ModelRole, catalogue
from edge.model_store.installed import ModelStore
from edge.model_store.sources import obtain
from edge.settings import Plan
from edge.vad.silero import open_silero
from edge.workspace import Workspace
from models.recipes.material.corpora import read_table
from tests.brokers import Mosquitto

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_records(tmp_path, monkeypatch):
    monkeypatch.setenv("PRATA_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.delenv("PRATA_BROKER", raising=False)
    with patch.dict(os.environ):  # some tests write to it directly
        yield


@pytest.fixture
def workspace(request):
    """The test's own state folder, with the installed models unless it asks for `no_models`."""
    if "no_models" in request.fixturenames:
        request.getfixturevalue("no_models")
    return Workspace.from_environment()


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("PRATA_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(f"the public test data is not in {folder}; set PRATA_TEST_DATA")
    return folder


@pytest.fixture
def mosquitto(tmp_path):
    with Mosquitto(tmp_path) as broker:
        yield broker


@pytest.fixture(scope="session")
def clips(data):
    """The tuning half of the Common Voice clips, as (samples, text)."""
    folder = data / "speech" / "commonvoice_sv"
    return [
        (read_mono(folder / row["file"]), row["text"])
        for row in read_table(folder / "manifest.tsv")[::2]
    ]


@pytest.fixture(scope="session")
def silero():
    return open_silero(ModelStore(Workspace.from_environment()))


@pytest.fixture(scope="session")
def whisper():
    return Whisper(ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER).folder)


@pytest.fixture(scope="session")
def cafe():
    return load_lesson()


@pytest.fixture(scope="session")
def cafe_activity(cafe):
    return open_cafe(cafe, Plan())


@pytest.fixture(scope="session")
def checkpoint(tmp_path_factory):
    """The folder of a catalogue model's published files, by its id."""
    scratch = tmp_path_factory.mktemp("published")
    return lambda model_id: obtain(next(e for e in catalogue() if e.id == model_id), scratch).path


@pytest.fixture
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("PRATA_MODEL_DIR", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def sound_card(tmp_path_factory):
    if not shutil.which("pulseaudio"):
        pytest.skip("the virtual sound card needs pulseaudio")
    with SoundCard(tmp_path_factory.mktemp("pulse")) as card:
        yield card
