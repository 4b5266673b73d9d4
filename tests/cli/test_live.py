"""Whole lessons in real time, through a broker to a head."""

import json
import subprocess
import time
from contextlib import contextmanager
from itertools import islice

import numpy as np
import pytest
import soundfile

from edge.audio.files import write_audio
from edge.audio.microphones import Microphones
from edge.audio.signal import FRAME_S, RATE_HZ, duration_s
from firmware_bridge.bridge import Bridge
from tests.brokers import NotingHead, wait_until
from tests.cli.commands import COMMAND, UNHURRIED, events, of_type
from tests.sounds import said, track


@contextmanager
def running(*arguments):
    with subprocess.Popen(
        [*COMMAND, "run", "--json", *map(str, arguments)], stdout=subprocess.PIPE
    ) as process:
        try:
            yield (json.loads(line) for line in process.stdout)
        finally:
            process.terminate()


def test_the_demo_talks_and_saves_the_conversation(tmp_path):
    listed = events("demo", "--turns", 2, "--speaker", "none", "--output", tmp_path / "demo.flac")
    assert of_type(listed, "learner_turn")  # whose words a busy processor may be too late for
    assert listed[-1]["kind"] == "closing"
    sound = soundfile.info(tmp_path / "demo.flac")
    assert (sound.channels, sound.duration > listed[-1]["at_s"]) == (2, True)


@pytest.mark.parametrize("seat", [1, 2])
def test_real_speech_is_heard_at_its_seat_and_answered_through_mosquitto(
    clips, mosquitto, tmp_path, seat
):
    """A recording waits for nobody, so it holds one turn, and its lesson lasts until the answer."""
    recording, (samples, _) = np.zeros((2, 5 * RATE_HZ), np.float32), clips[0]
    recording[seat - 1, RATE_HZ:][: len(samples)] = samples
    write_audio(path := tmp_path / "pair.wav", recording)
    with Bridge(mosquitto.address, head := NotingHead()):
        listed = events("run", "--input", path, "--broker", mosquitto.address, *UNHURRIED)
    (heard,) = of_type(listed, "learner_turn")
    assert (heard["seat"], bool(heard["text"])) == (seat, True)
    assert 1 <= heard["start_s"] < heard["end_s"] < 1 + duration_s(samples)
    answers = of_type(listed[listed.index(heard) :], "robot_turn")
    assert head.lines[-1] == answers[-1]["text"]


def test_the_lesson_goes_on_after_the_broker_is_restarted(mosquitto, tmp_path):
    write_audio(path := tmp_path / "one.wav", track(7, said("Kan du säga det igen?"), 1))
    with (
        Bridge(mosquitto.address, head := NotingHead()),
        running("--input", path, "--broker", mosquitto.address, *UNHURRIED) as listed,
    ):
        greeting = next(listed)
        wait_until(lambda: head.lines)
        mosquitto.kill()
        mosquitto.start()
        assert next(each for each in listed if each["type"] == "robot_turn")["kind"] == "repeat"
        wait_until(lambda: head.lines == [greeting["text"]] * 2)


def wait_for_a_voice(microphones, then_silence_s=0):
    silent_frames = None
    for frame in islice(microphones.frames(time.monotonic), round(60 / FRAME_S)):
        if frame.samples.std() > 0.01:
            silent_frames = 0
        elif silent_frames is not None:
            silent_frames += 1
        if silent_frames == round(then_silence_s / FRAME_S):
            return
    pytest.fail("the robot never spoke, or never stopped")


def test_in_a_room_it_ignores_its_own_voice_and_stops_for_a_learners(sound_card):
    """The virtual loudspeaker is wired straight to the virtual microphone."""
    request = said("Förlåt, jag förstår inte frågan.", "sv+m3")
    devices = "--microphone", "room_microphone", "--speaker", "room_speaker"
    with (
        Microphones(["room_microphone"], seats=1) as room,
        running(*devices, "--seats", 1, "--seed", 1) as listed,
    ):
        next(listed)
        wait_for_a_voice(room, then_silence_s=1.5)
        sound_card.play("room", said("Tack, det är bra med mig.", "sv+m3")).wait()
        assert [next(listed)["type"], next(listed)["type"]] == ["learner_turn", "robot_turn"]
        wait_for_a_voice(room)
        sound_card.play("room", request).wait()
        assert [next(listed)["type"], next(listed)["type"]] == ["robot_stop", "learner_turn"]
