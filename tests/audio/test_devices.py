"""sounddevice for real, on virtual devices."""

import time
from itertools import islice

import numpy as np
import pytest

from edge.audio.microphones import Microphones
from edge.audio.signal import FRAME_S, RATE_HZ
from edge.errors import PrataError
from tests.sounds import tone


def lesson_clock():
    origin_s = time.monotonic()
    return lambda: time.monotonic() - origin_s


def loudest_hz(frames, seconds):
    """By row, in the last second of the next `seconds`."""
    heard = np.hstack([frame.samples for frame in islice(frames, round(seconds / FRAME_S))])
    return np.abs(np.fft.rfft(heard[:, -RATE_HZ:])).argmax(axis=1).tolist()


def test_a_stereo_device_is_two_seats(sound_card):
    with (
        Microphones(["room_microphone"], seats=2) as microphones,
        sound_card.play("room", np.stack([tone(3.5, 440), tone(3.5, 1000)])),
    ):
        assert loudest_hz(microphones.frames(lesson_clock()), 2.5) == pytest.approx(
            [440, 1000], abs=5
        )


def test_two_headsets_at_different_rates_are_two_seats(sound_card):
    with (
        Microphones(["headset_b_mic", "headset_a_mic"], seats=2) as microphones,
        sound_card.play("headset_a", tone(3.5, 440)),
        sound_card.play("headset_b", tone(3.5, 1000)),
    ):
        assert loudest_hz(microphones.frames(lesson_clock()), 2.5) == pytest.approx(
            [1000, 440], abs=5
        )


def test_a_stalled_reader_loses_nothing_and_frames_keep_their_times(sound_card):
    with (
        Microphones(["room_microphone"], seats=1) as microphones,
        sound_card.play("room", tone(5, 500)),
    ):
        frames = microphones.frames(lesson_clock())
        loudest_hz(frames, 1.5)
        before = next(frames)
        time.sleep(2)
        after = list(islice(frames, 62))
        assert microphones.devices[0].overflows == 0
        assert after[0].end_s - before.end_s < 0.3
        assert all(frame.samples.std() > 0.05 for frame in after)


def test_an_unplugged_microphone_is_reported_and_picked_up_again(sound_card, caplog):
    with Microphones(["room_microphone"], seats=1) as microphones:
        frames = microphones.frames(lesson_clock())
        sound_card.unplug()
        next(frame for frame in frames if "has gone silent" in caplog.text)
        sound_card.plug_in()
        next(frame for frame in frames if "is back" in caplog.text)
        with sound_card.play("room", tone(3, 440)):
            assert loudest_hz(frames, 2.5) == [440]


@pytest.mark.parametrize(
    ("name", "cause"), [("Zoom H4", "No input device"), ("headset", "Multiple")]
)
def test_a_missing_or_ambiguous_name_is_refused(sound_card, name, cause):
    with (
        pytest.raises(PrataError, match=f"cannot be opened .*{cause}"),
        Microphones([name], seats=1),
    ):
        pass
