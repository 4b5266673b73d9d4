"""The heads that have no loudspeaker of their own, with a real one on the virtual sound card."""

import time
from itertools import islice

import numpy as np
import pytest
from rich.console import Console

from edge.audio.microphones import Microphones
from edge.audio.signal import FRAME_S, RATE_HZ
from edge.heads import open_head
from edge.workspace import Workspace
from firmware_bridge.messages import Ended, Stop
from tests.brokers import wait_until
from tests.firmware_bridge.heads.dialogue import LONG, SHORT, talking_to


@pytest.mark.parametrize("kind", ["face", "serial"])
def test_a_line_is_heard_in_the_room_until_it_is_stopped(sound_card, mosquitto, firmware, kind):
    where = {"face": 0, "serial": firmware.device}[kind]
    with (
        Microphones(["room_microphone"], seats=1) as microphones,
        talking_to(
            open_head(Workspace.from_environment(), f"{kind}:{where}", Console(), "room_speaker"),
            mosquitto,
        ) as dialogue,
    ):
        room = (frame.samples[0] for frame in microphones.frames(time.monotonic))
        line_id = dialogue.begin(LONG)
        assert any(samples.std() > 0.1 for samples in islice(room, round(10 / FRAME_S)))
        heard = np.hstack(list(islice(room, 16)))
        assert np.abs(np.fft.rfft(heard, RATE_HZ)).argmax() == pytest.approx(200, abs=5)
        dialogue.send(Stop())
        assert dialogue.outcome(line_id) == Ended(id=line_id, interrupted=True)
        quiet = (max(map(np.std, islice(room, 16))) < 0.001 for _ in range(20))
        assert any(quiet)
        assert dialogue.says(SHORT)


def test_a_loudspeaker_that_is_unplugged_is_reported_and_picked_up_again(sound_card, mosquitto):
    with talking_to(
        open_head(Workspace.from_environment(), "face:0", Console(), "room_speaker"), mosquitto
    ) as dialogue:
        line_id = dialogue.begin(LONG)
        sound_card.unplug()
        assert "loudspeaker" in dialogue.outcome(line_id).reason
        wait_until(lambda: (head := dialogue.link.head) and "cannot be opened" in head.trouble)
        sound_card.plug_in()
        wait_until(lambda: (head := dialogue.link.head) and not head.trouble)
        assert dialogue.says(SHORT)
