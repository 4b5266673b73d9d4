import pytest

from edge.pipeline.input_pipeline import InputConfig
from edge.pipeline.models import InputModels


@pytest.fixture(scope="session")
def input_config(silero, whisper, mind):
    return InputConfig(InputModels.load(whisper, silero), mind.reader)
