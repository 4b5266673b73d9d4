import numpy as np
import pytest

from benchmarks.echo import Room, microphone, mix_in
from benchmarks.room import Line
from edge.audio.echo_filter import EchoFilter
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, pad_to_frames
from tests.sounds import said

STORY = "I Sverige har vissa dagar sin egen mat. På torsdagar är det tradition att äta ärtsoppa."


def echo_of(line, room, delay_ms):
    return microphone([Line(0, line, None)], room, delay_ms, np.random.default_rng(0))


def filtered(echo_filter, heard, line):
    """Where the filter declines, the frame is as it was heard."""
    echo_filter.new_line()
    played = pad_to_frames(line).reshape(-1, FRAME_SAMPLES)
    frames = heard[: played.size].reshape(played.shape)
    left = [echo_filter.subtract(*each) for each in zip(frames, played, strict=True)]
    return np.hstack([a if b is None else b for a, b in zip(frames, left, strict=True)])


@pytest.mark.parametrize("drift", [0, 100e-6, -100e-6])
def test_what_it_learns_holds_for_a_line_with_another_delay_and_spares_the_learner(drift):
    echo_filter, line, room = EchoFilter(), said(STORY, "sv+f2"), Room(0, drift=drift)
    filtered(echo_filter, np.pad(echo_of(line, room, 60), (0, RATE_HZ)), np.pad(line, (0, RATE_HZ)))
    echo = echo_of(line, room, 233)
    mix_in(learner := np.zeros_like(echo), said("Vad sa du?"), 1.2)
    both = slice(RATE_HZ, 2 * RATE_HZ)
    error = filtered(echo_filter, echo + learner, line)[both] - learner[both]
    assert error.var() < 0.05 * echo[both].var()


def test_a_headset_is_left_alone():
    line, learner = said(STORY, "sv+f2"), said(STORY)
    heard = echo_of(line, Room(None), 0)
    mix_in(heard, learner, 1)
    left = filtered(EchoFilter(), heard, line)
    assert np.array_equal(left, heard[: len(left)])
