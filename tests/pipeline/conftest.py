import pytest

from edge.pipeline.input_pipeline import InputConfig
from edge.pipeline.models import InputModels


@pytest.fixture(scope="session")
def input_config(silero, whisper, cafe_activity):
    return InputConfig(InputModels.load(whisper, silero), cafe_activity.nlu)
