import pytest

from edge.updates import controls
from edge.updates.store import UpdateStore
from edge.updates.updater import check
from tests.updates.world import Publisher, Server


@pytest.fixture
def updates(workspace):
    return UpdateStore(workspace)


@pytest.fixture
def publisher(tmp_path):
    """With version 1 published."""
    (made := Publisher(tmp_path / "publisher")).release()
    return made


@pytest.fixture
def server(publisher):
    with Server(publisher.folder) as started:
        yield started
        started.shutdown()


@pytest.fixture
def device(updates, publisher, server, no_models):
    """It follows the server, and has version 1 and no model."""
    controls.follow(updates, server.url, publisher.root, None)
    check(updates)
    server.asked.clear()


@pytest.fixture(params=["web", "usb"])
def source(request, publisher, device):
    """For `check`."""
    return str(publisher.folder) if request.param == "usb" else None
