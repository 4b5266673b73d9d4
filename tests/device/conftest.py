import os

import pytest

from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from tests.device.rehearsal import Device


@pytest.fixture(autouse=True)
def own_environment(tmp_path, monkeypatch):
    """The settings and the installer both write to the environment."""
    before = dict(os.environ)
    monkeypatch.chdir(tmp_path)
    yield
    os.environ.clear()
    os.environ.update(before)


@pytest.fixture
def settings(tmp_path, monkeypatch):
    """Writes the settings file."""
    path = tmp_path / "prata.toml"
    monkeypatch.setenv("PRATA_CONFIG", str(path))
    return lambda text: path.write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.fixture
def quickest_whisper(workspace):
    return [
        model.id for model in ModelStore(workspace).installed() if model.role is ModelRole.WHISPER
    ][-1]


@pytest.fixture
def device(tmp_path):
    return Device(tmp_path / "root")
