from threading import Event

import pytest

from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.mouth import LipSync, envelope, play_with_lip_sync
from firmware_bridge.messages import Speak
from tests.firmware_bridge.heads.dialogue import SHORT, hum


@pytest.mark.parametrize("rate_hz", [8_000, 11_025, 48_000])
@pytest.mark.parametrize("peak", [2_000, 32_767])
def test_the_mouth_follows_the_sound_whatever_its_rate_and_volume(rate_hz, peak):
    pcm = b"".join(hum(1, amplitude, rate_hz) for amplitude in (peak, 0, peak / 4))
    lip_sync = LipSync(envelope(Speak(text="", pcm=pcm, rate_hz=rate_hz)), began_s=10)
    openings = [lip_sync.opening(now_s) for now_s in (9.5, 10.5, 11.5, 12.95, 13.05)]
    assert openings == pytest.approx([0, 1, 0, 0.5, 0], abs=0.02)


@pytest.mark.parametrize("pcm", [bytes(2), bytes(3200), hum(0.5, amplitude=20)], ids=len)
def test_silence_and_hiss_leave_the_mouth_shut(pcm):
    assert set(envelope(Speak(text="Hej", pcm=pcm))) == {0}


def test_a_line_without_audio_is_mouthed_all_the_same():
    openings = envelope(Speak(text="Vad heter du?"))
    assert min(openings) < 0.1 < 0.5 < max(openings)
    assert envelope(Speak(text="")) == ()


def test_the_speakers_start_time_is_passed_on_and_a_broken_speaker_shuts_the_mouth():
    class Breaking:
        def play(self, line, started, stop):
            started(12.5)
            raise BridgeError("unplugged")

    starts, moves = [], []
    with pytest.raises(BridgeError, match="unplugged"):
        play_with_lip_sync(Breaking(), SHORT, starts.append, Event(), moves.append)
    assert starts == [12.5]
    assert [move and move.openings for move in moves] == [envelope(SHORT), None]
