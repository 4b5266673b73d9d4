import tracemalloc
from itertools import takewhile
from math import inf

import numpy as np
import pytest
import soundfile

from edge.audio import files
from edge.audio.signal import RATE_HZ, pad_to_frames
from edge.audio.sources import FileSource
from edge.errors import PrataError
from tests.sounds import said, track


def peak_hz(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE_HZ / len(samples)


@pytest.mark.parametrize(
    ("name", "subtype", "rate_hz"),
    [
        ("a.wav", "PCM_U8", 8_000),
        ("a.wav", "PCM_16", 12_000),
        ("a.wav", "PCM_24", 96_000),
        ("a.wav", "FLOAT", 44_100),
        ("a.wav", "ULAW", 8_000),
        ("a.flac", "PCM_16", 22_050),
        ("a.mp3", None, 44_100),
        ("a.ogg", "VORBIS", 32_000),
        ("a.ogg", "OPUS", 48_000),
    ],
)
def test_every_usual_format_gives_the_same_sound(tmp_path, name, subtype, rate_hz):
    times_s = np.arange(rate_hz) / rate_hz
    soundfile.write(
        tmp_path / name, 0.5 * np.sin(2 * np.pi * np.outer(times_s, [440, 1000])), rate_hz, subtype
    )
    left, right = np.hstack(list(files.read_blocks(tmp_path / name)))
    assert len(left) == pytest.approx(RATE_HZ, abs=50)
    assert [peak_hz(left), peak_hz(right)] == pytest.approx([440, 1000], abs=2)
    assert left.std() == pytest.approx(0.5 / 2**0.5, rel=0.1)
    assert files.read_mono(tmp_path / name) == pytest.approx((left + right) / 2, abs=1e-3)


@pytest.mark.parametrize("gains", [(1, -1), (-0.8, 1), (0, 1, -1), (1, -1, 1, -1)])
def test_channels_in_opposite_phase_do_not_cancel(tmp_path, gains):
    speech = track(5, said("Jag bor i Lund."), 1)
    soundfile.write(tmp_path / "a.wav", np.outer(speech, gains), RATE_HZ)
    mono = files.read_mono(tmp_path / "a.wav")
    assert abs(mono @ speech) / (speech @ speech) == pytest.approx(np.abs(gains).mean(), rel=0.01)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no file"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("inte ljud"), "cannot be read as sound"),
        (lambda path: soundfile.write(path, np.zeros(0), RATE_HZ), "no sound at all"),
        (lambda path: soundfile.write(path, [0, np.nan], RATE_HZ, "FLOAT"), "not numbers"),
        (lambda path: soundfile.write(path, np.zeros(100), 1), "too few for speech"),
        (lambda path: soundfile.write(path, np.zeros(100), 10**6), "too many for speech"),
        (lambda path: soundfile.write(path, np.zeros((9, 65)), RATE_HZ), "over 64 channels"),
    ],
)
@pytest.mark.parametrize("read", [files.read_mono, FileSource])
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, make, cause, read):
    make(tmp_path / "a.wav")
    with pytest.raises(PrataError, match=cause):
        read(tmp_path / "a.wav")


def test_a_file_over_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_DURATION_S", 1)
    soundfile.write(tmp_path / "a.wav", np.zeros(2 * RATE_HZ), RATE_HZ)
    with pytest.raises(PrataError, match="split it"):
        files.read_mono(tmp_path / "a.wav")


def test_a_recording_may_have_spare_channels_but_no_third_learner(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.tile([0.1, 0.1, 0, 0], (100, 1)), RATE_HZ)
    assert FileSource(tmp_path / "a.wav").channels == 2
    soundfile.write(tmp_path / "a.wav", np.full((100, 3), 0.1), RATE_HZ)
    with pytest.raises(PrataError, match="3 channels"):
        FileSource(tmp_path / "a.wav")


def played(recording):
    frames = recording.frames(clock=lambda: inf)
    return (frame.samples for frame in takewhile(lambda frame: not frame.exhausted, frames))


@pytest.mark.parametrize("name", ["a.flac", "a.mp3", "a.ogg"])
def test_a_recording_is_played_whole_with_no_click_between_its_blocks(tmp_path, name):
    times_s = np.arange(20 * RATE_HZ + 100) / RATE_HZ
    soundfile.write(tmp_path / name, 0.5 * np.sin(np.outer(times_s, [2000, 5000])), RATE_HZ)
    whole = soundfile.read(tmp_path / name)[0].T
    heard = np.hstack(list(played(FileSource(tmp_path / name))))
    assert np.abs(heard - pad_to_frames(whole)).max() < 1e-4


def test_a_long_recording_is_never_held_in_memory(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros((300 * RATE_HZ, 2), np.int16), RATE_HZ)
    tracemalloc.start()
    samples = sum(frame.shape[1] for frame in played(FileSource(tmp_path / "a.wav")))
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert samples == 300 * RATE_HZ
    assert peak_bytes < (tmp_path / "a.wav").stat().st_size / 4
