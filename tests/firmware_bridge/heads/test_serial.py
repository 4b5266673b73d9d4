from contextlib import closing
from itertools import pairwise

import pytest

from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.serial import port
from firmware_bridge.heads.serial.head import SerialHead
from firmware_bridge.heads.serial.protocol import ALIVE, REST, SerialFrame
from firmware_bridge.messages import Attend, Ended, Gesture, Led, Stop
from firmware_bridge.speaker import Mute
from tests.brokers import wait_until
from tests.firmware_bridge.heads.dialogue import LONG, SHORT, talking_to

PAN, TILT, JAW = range(3)


def test_an_idle_head_is_kept_alive_and_is_sent_to_rest_on_close(firmware):
    with closing(SerialHead(firmware.device, Mute())):
        wait_until(lambda: len(firmware.frames) > 5)
    wait_until(lambda: firmware.frames[-1] == REST)
    assert set(firmware.poses()) == {(0, 0, 0)}


def test_it_turns_to_each_seat_and_lights_up(firmware, mosquitto):
    with talking_to(SerialHead(firmware.device, Mute()), mosquitto) as dialogue:
        dialogue.send(Attend(seat=1), Led(color="#00c853"))
        wait_until(lambda: firmware.is_at(-250, 0, 0, "00C853"))
        dialogue.send(Attend(seat=2), Led(color="#000000"))
        wait_until(lambda: firmware.is_at(250, 0, 0, "000000"))


def test_it_never_turns_too_far_or_too_fast(firmware):
    with closing(SerialHead(firmware.device, Mute(), seat_angle_deg=90)) as head:
        head.express(Attend(seat=2))
        head.express(Gesture(name="shake"))
        wait_until(lambda: [pose[PAN] for pose in firmware.poses()].count(600) > 5)
    pans = [0] + [pose[PAN] for pose in firmware.poses()]
    assert max(pans) == 600
    assert max(abs(after - before) for before, after in pairwise(pans)) == 24


def test_the_jaw_moves_with_a_line_and_shuts_on_a_stop(firmware, mosquitto):
    with talking_to(SerialHead(firmware.device, Mute()), mosquitto) as dialogue:
        line_id = dialogue.begin(LONG)
        wait_until(lambda: firmware.is_at(0, 0, 100, "000000"))
        dialogue.send(Stop())
        assert dialogue.outcome(line_id) == Ended(id=line_id, interrupted=True)
        wait_until(lambda: firmware.is_at(0, 0, 0, "000000"))


@pytest.mark.parametrize(
    ("name", "axes"),
    [("nod", {TILT}), ("shake", {PAN}), ("smile", {TILT, JAW}), ("brow_raise", {TILT})],
)
def test_a_gesture_is_a_motion_that_ends_where_it_began(firmware, name, axes):
    with closing(SerialHead(firmware.device, Mute())) as head:
        head.express(Gesture(name=name))
        wait_until(lambda: any(map(any, firmware.poses())))
        wait_until(lambda: firmware.poses()[-3:] == [(0, 0, 0)] * 3)
    assert {axis for pose in firmware.poses() for axis in (PAN, TILT, JAW) if pose[axis]} == axes


def test_the_lesson_goes_on_while_it_is_unplugged_and_it_comes_back_gently(
    firmware, mosquitto, caplog
):
    with talking_to(SerialHead(firmware.device, Mute()), mosquitto) as dialogue:
        dialogue.send(Attend(seat=2), LONG)
        wait_until(lambda: firmware.is_at(250, 0, 100, "000000"))
        firmware.unplug()
        wait_until(lambda: "was lost" in caplog.text)
        dialogue.send(Led(color="#00c853"))
        assert dialogue.says(SHORT)
        firmware.frames.clear()
        firmware.plug_in()
        wait_until(lambda: firmware.is_at(250, 0, 0, "00C853"))
        assert firmware.poses()[0] == (24, 0, 0)


def test_firmware_that_falls_silent_is_sent_to_rest_until_it_answers(firmware):
    with closing(SerialHead(firmware.device, Mute())):
        firmware.sign_of_life = b""
        wait_until(lambda: firmware.frames[-1:] == [REST])
        firmware.sign_of_life = ALIVE.encode()
        wait_until(lambda: firmware.is_at(0, 0, 0, "000000"))


@pytest.mark.parametrize(
    ("says", "reason"),
    [
        (b"ok\r\n", "No head answers"),
        (SerialFrame("ALIVE", version=2).encode(), "speaks version 2"),
    ],
)
def test_another_device_is_named_and_sent_nothing(firmware, monkeypatch, says, reason):
    monkeypatch.setattr(port, "_BOOT_S", 0.5)
    firmware.unplug()
    firmware.sign_of_life = says
    firmware.plug_in()
    with pytest.raises(BridgeError, match=reason):
        SerialHead(firmware.device, Mute())
    assert firmware.frames == []


def test_a_port_that_is_missing_taken_or_no_port_is_named(firmware, tmp_path):
    with pytest.raises(BridgeError, match="does not exist"):
        SerialHead(str(tmp_path / "port"), Mute())
    (tmp_path / "port").touch()
    with pytest.raises(BridgeError, match="no working serial port"):
        SerialHead(str(tmp_path / "port"), Mute())
    with closing(SerialHead(firmware.device, Mute())), pytest.raises(BridgeError, match="in use"):
        SerialHead(firmware.device, Mute())
