from edge.audio.files import write_audio
from tests.cli.commands import events, prata
from tests.sounds import said, track

FOOD = "Jag lagar mat varje kväll.", "Vi äter ofta fisk.", "Maten är mycket god."
WEATHER = "Nu pratar vi om vädret.", "Det regnar mycket nu.", "På vintern är det kallt."


def test_a_recording_is_parted_where_its_topic_changes(tmp_path):
    food, weather = (
        track(*(p for t in texts for p in (0.8, said(t)))) for texts in (FOOD, WEATHER)
    )
    write_audio(talk := tmp_path / "talk.wav", track(food, 2, weather, 1))
    write_audio(quiet := tmp_path / "quiet.wav", track(2))
    heard, nothing = events("transcribe", talk, quiet, "--topics", "--expect", "Amir, ,Sri Lanka")
    assert len(heard["topics"]) == 2
    assert " ".join(topic["text"] for topic in heard["topics"]) == heard["text"]
    assert heard["topics"][1]["start_s"] == heard["passages"][3]["start_s"]
    assert all(70 < each["prosody"]["pitch_median_hz"] < 140 for each in heard["passages"])
    assert (nothing["text"], nothing["topics"]) == ("", [])


def test_too_many_expected_words_are_refused():
    done = prata("transcribe", "any.wav", "--expect", ",".join(f"ord{n}" for n in range(1001)))
    assert done.returncode == 1
    assert "up to 1,000 words" in done.stderr
