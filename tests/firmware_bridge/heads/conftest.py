import pytest

from tests.firmware_bridge.heads.fake_firmware import FakeFirmware
from tests.firmware_bridge.heads.fake_furhat import FakeFurhat


@pytest.fixture
def furhat():
    with FakeFurhat() as robot:
        yield robot


@pytest.fixture
def firmware(tmp_path):
    with FakeFirmware(tmp_path) as head:
        yield head
