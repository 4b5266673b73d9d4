import pytest

from benchmarks.activities import open_library
from edge.activities.library.roleplay import load_role_play
from edge.events import Mode
from edge.lesson.lesson import load_lesson
from edge.settings import Plan
from tests.dialogue.classroom import Steered
from tests.lessons import TOPIC


@pytest.fixture(scope="session")
def tea_lesson(tmp_path_factory):
    (path := tmp_path_factory.mktemp("lesson") / "te.yaml").write_text(TOPIC)
    return load_lesson(path)


@pytest.fixture(scope="session")
def library():
    return open_library(load_role_play(), Plan())


@pytest.fixture
def wizard(tea_lesson):
    """The wizard has had the robot ask "Brukar du dricka te på kvällen?"."""
    room = Steered(tea_lesson, mode=Mode.WIZARD)
    assert room.says() is None
    room.picks("topic:te")
    assert room.picks("te.dricker").id == "te.dricker"
    return room
