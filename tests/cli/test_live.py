"""Whole lessons in real time, through a broker to a head."""

import json
import subprocess
import time
from contextlib import contextmanager

import numpy as np
import soundfile

from edge.audio.files import write_audio
from edge.audio.signal import RATE_HZ, duration_s
from firmware_bridge.bridge import Bridge
from tests.brokers import NotingHead, wait_until
from tests.cli.commands import COMMAND, events, of_type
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
    assert any(turn["text"] for turn in of_type(listed, "learner_turn"))
    assert listed[-1]["kind"] == "closing"
    sound = soundfile.info(tmp_path / "demo.flac")
    assert (sound.channels, sound.duration > listed[-1]["at_s"]) == (2, True)


def test_real_speech_is_heard_at_its_seat_and_answered_through_mosquitto(
    clips, mosquitto, tmp_path
):
    recording, starts_s = np.zeros((2, 24 * RATE_HZ), np.float32), [1, 7, 13, 19]
    for number, (start_s, (samples, _)) in enumerate(zip(starts_s, clips, strict=False)):
        recording[number % 2, start_s * RATE_HZ :][: len(samples)] = samples
    write_audio(tmp_path / "pair.wav", recording)
    with Bridge(mosquitto.address, head := NotingHead()):
        listed = events(
            "run",
            "--input",
            tmp_path / "pair.wav",
            "--broker",
            mosquitto.address,
            "--strategy",
            "interviewer",
        )
    heard, spoken = of_type(listed, "learner_turn"), of_type(listed, "robot_turn")
    assert [(turn["seat"], bool(turn["text"])) for turn in heard] == [(1, True), (2, True)] * 2
    for turn, start_s in zip(heard, starts_s, strict=True):
        assert start_s <= turn["start_s"] < turn["end_s"] < start_s + 5
        assert listed[listed.index(turn) + 1]["type"] == "robot_turn"
    assert head.lines == [turn["text"] for turn in spoken]


def test_the_lesson_goes_on_after_the_broker_is_restarted(mosquitto, tmp_path):
    write_audio(tmp_path / "one.wav", track(7, said("Kan du säga det igen?"), 1))
    with (
        Bridge(mosquitto.address, head := NotingHead()),
        running("--input", tmp_path / "one.wav", "--broker", mosquitto.address) as listed,
    ):
        greeting = next(listed)
        wait_until(lambda: head.lines)
        mosquitto.kill()
        time.sleep(2.5)
        mosquitto.start()
        assert next(each for each in listed if each["type"] == "robot_turn")["kind"] == "repeat"
        wait_until(lambda: head.lines == [greeting["text"]] * 2)


def test_in_a_room_it_ignores_its_own_voice_and_stops_for_a_learners(sound_card):
    """The virtual loudspeaker is wired straight to the virtual microphone."""
    request = said("Förlåt, jag förstår inte frågan.", "sv+m3")
    with running(
        "--microphone", "room_microphone", "--speaker", "room_speaker", "--seats", 1, "--seed", 1
    ) as listed:
        greeting = next(listed)
        time.sleep(duration_s(said(greeting["text"])) / 0.9 + 2)
        sound_card.play("room", said("Tack, det är bra med mig.", "sv+m3")).wait()
        assert [next(listed)["type"], next(listed)["type"]] == ["learner_turn", "robot_turn"]
        time.sleep(2)
        sound_card.play("room", request).wait()
        assert [next(listed)["type"], next(listed)["type"]] == ["robot_stop", "learner_turn"]
