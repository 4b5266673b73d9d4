import pytest

from edge.lesson.lesson import load_lesson
from tests.lessons import TOPIC


@pytest.fixture(scope="session")
def tea_lesson(tmp_path_factory):
    (path := tmp_path_factory.mktemp("lesson") / "te.yaml").write_text(TOPIC)
    return load_lesson(path)
