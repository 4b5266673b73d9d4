import re
import tracemalloc
from itertools import pairwise
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from firmware_bridge.heads.serial.protocol import (
    ALIVE,
    MAX_FRAME_BYTES,
    REST,
    Parser,
    Pose,
    SerialFrame,
)

poses = st.builds(Pose, st.floats(-60, 60), st.floats(-20, 20), st.floats(0, 1))
colors = st.integers(0, 0xFFFFFF).map("#{:06x}".format)
frames = st.sampled_from([ALIVE, REST]) | st.builds(Pose.frame, poses, colors)
noise = st.binary(max_size=100) | st.text("$*,1AF\r\n", max_size=100).map(str.encode)


def test_the_examples_in_the_docs_are_what_goes_over_the_wire():
    docs = (Path(__file__).parents[3] / "docs" / "heads.md").read_bytes()
    meant = [ALIVE, Pose().frame("#000000"), Pose(-25, 3.5, 0.8).frame("#00c853"), REST]
    assert re.findall(rb"(?m)^\$1,.*\n", docs) == [frame.encode() for frame in meant]


@given(st.lists(st.tuples(noise, frames), max_size=6), st.lists(st.integers(0, 600)))
def test_every_frame_is_found_among_noise_however_the_bytes_are_cut(parts, cuts):
    stream, parser = b"".join(junk + frame.encode() for junk, frame in parts), Parser()
    chunks = [stream[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
    assert [frame for chunk in chunks for frame in parser.feed(chunk)] == [f for _, f in parts]


@given(frames, st.data())
def test_a_damaged_frame_is_dropped_and_costs_no_other(frame, data):
    wire = bytearray(frame.encode())
    wire[data.draw(st.integers(0, len(wire) - 1))] ^= data.draw(st.integers(1, 255))
    assert Parser().feed(bytes(wire) + ALIVE.encode()) == [ALIVE]


def test_the_line_ending_of_println_is_accepted():
    assert Parser().feed(ALIVE.encode().replace(b"\n", b"\r\n")) == [ALIVE]


def test_a_frame_fits_the_firmwares_buffer_and_a_longer_one_is_dropped():
    assert len(Pose(-60, -20, 1).frame("#ffffff").encode()) <= MAX_FRAME_BYTES
    assert Parser().feed(SerialFrame("ALIVE", ("0" * MAX_FRAME_BYTES,)).encode()) == []


def test_a_line_that_never_ends_takes_no_memory_and_costs_no_frame():
    parser = Parser()
    tracemalloc.start()
    for _ in range(1000):
        assert parser.feed(b"$1,A," + b"9" * 4091) == []
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 1000 * 4096 / 4
    assert parser.feed(ALIVE.encode()) == [ALIVE]
