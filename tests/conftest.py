import os
from pathlib import Path

import pytest
from hypothesis import settings

import edge  # noqa: F401 - switches telemetry off before any test imports onnxruntime
from tests.brokers import Mosquitto

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_records(tmp_path, monkeypatch):
    monkeypatch.setenv("PRATA_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.delenv("PRATA_BROKER", raising=False)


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
