import json
import subprocess
import sys

import pytest

from edge.audio.files import write_audio
from edge.device.private_broker import free_port
from tests.cli.commands import events, of_type, prata
from tests.lessons import TOPIC
from tests.sounds import said, track


def assert_one_sentence(done, cause):
    assert done.returncode != 0
    assert done.stdout == ""
    assert cause in done.stderr
    assert len(done.stderr.strip().splitlines()) == 1


def test_help_loads_no_heavy_library():
    probe = (
        "import sys, edge.cli.main; print({'numpy', 'onnxruntime', 'pydantic'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout
        == "set()\n"
    )


def test_transcribe_goes_on_past_a_bad_file(tmp_path):
    write_audio(tmp_path / "tal.mp3", track(0.5, said("Jag förstår inte frågan."), 0.5))
    (tmp_path / "tom.wav").touch()
    done = prata("transcribe", tmp_path / "tom.wav", tmp_path / "tal.mp3", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "tom.wav is empty" in done.stderr
    assert result["text"] == "Jag förstår inte frågan."
    assert result.keys() >= {"file", "confidence", "latency_ms"}


@pytest.mark.parametrize(
    "command", [["transcribe", "a.wav"], ["chat"], ["demo"], ["models", "verify"]]
)
def test_a_missing_model_is_one_sentence(no_models, command):
    assert_one_sentence(prata(*command), "prata models fetch")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (
            ["transcribe", "a.wav", "--engine", "vosk", "--model", "nonsense"],
            "no vosk model or folder",
        ),
        (["run", "--input", "missing.wav"], "no file called missing.wav"),
        (["run", "--broker", f"127.0.0.1:{free_port()}"], "No MQTT broker answers"),
        (["run", "--lesson", __file__], "test_commands.py:"),
        (["chat", "--topic", "rymden"], "no topic rymden"),
        (["chat", "--learner", "Amir,age=30"], "does not describe a learner"),
        (["demo", "--output", "/no/such/folder/a.wav"], "cannot be written"),
        (["models", "fetch", "nonsense"], "no role, model or folder"),
    ],
)
def test_a_mistake_is_one_sentence(command, cause):
    # The console's usual port may be another test's, which would be worth a sentence too.
    any_port = ["--console", "127.0.0.1:0"] if command[0] == "run" else []
    assert_one_sentence(prata(*command, *any_port), cause)


def test_the_models_in_use_are_listed_and_whole():
    assert {each["role"] for each in events("models", "list") if each["in_use"]} >= {
        "vad",
        "whisper",
        "two-tower",
    }
    assert all(each["ok"] for each in events("models", "verify"))


def test_chat_gives_each_request_its_kind_of_reply():
    lines = [
        "bra tack",
        "en gång till",
        "långsammare",
        "jag förstår inte",
        "vad betyder krydda",
        "och du",
        "pass",
        "hej då",
    ]
    listed = events(
        "chat",
        "--strategy",
        "interviewer",
        "--seed",
        1,
        typed="".join(f"1: {line}\n" for line in lines),
    )
    assert [each["text"] for each in of_type(listed, "learner_turn")] == lines
    kinds = [each["kind"] for each in of_type(listed, "robot_turn")]
    assert kinds == [
        "topic",
        "topic",
        "repeat",
        "slower",
        "simpler",
        "explain",
        "answer",
        "pass",
        "closing",
    ]


def test_chat_is_repeatable_however_the_lines_were_saved():
    clean = "1: bra\n2: ja\n\n1:\n1: klockan 12:30\n"
    untidy = "\ufeff1:bra \r\n 2 : ja\r\n\r\n1: \r\n1: klockan 12:30"
    assert events("chat", "--seed", 3, typed=clean) == events("chat", "--seed", 3, typed=untidy)


def test_chat_names_a_bad_line_and_goes_on():
    done = prata("chat", "--json", typed=b"3: hej\n1: \xe5h\n1: " + b"a" * 50_000 + b"\n1: bra\n")
    assert done.returncode == 1
    assert all(cause in done.stderr for cause in ("no seat 3", "not UTF-8", "longer than"))
    assert done.stdout.count("learner_turn") == 1


def test_a_learner_with_a_code_meets_other_topics_next_time_and_can_be_erased(tmp_path):
    def topics():
        listed = events("chat", "--seed", 1, "--learner", "Zerafina,code=A17", typed="1:\n" * 20)
        return {
            each["id"].split(".")[0]
            for each in of_type(listed, "robot_turn")[1:]
            if each["kind"] == "topic"
        }

    def stored():
        return b"".join(path.read_bytes() for path in (tmp_path / "state").iterdir())

    first = topics()
    assert first.isdisjoint(topics())
    assert b"a17" in stored()
    assert b"Zerafina" not in stored()
    prata("records", "erase", "A17")
    assert b"a17" not in stored()
    assert topics() == first


def test_the_bert_head_can_take_the_two_towers_place(tmp_path):
    (tmp_path / "te.yaml").write_text(TOPIC)
    if prata("models", "fetch", "google-bert/bert-base-multilingual-cased").returncode:
        pytest.fail("the BERT model could not be fetched")
    listed = events(
        "chat", "--lesson", tmp_path / "te.yaml", "--scorer", "bert", typed="1: bra\n1: nej\n"
    )
    assert listed[-1]["id"] == "te.annat"


def test_lesson_check_fails_on_a_problem_but_not_on_advice(tmp_path):
    (path := tmp_path / "te.yaml").write_text(TOPIC)
    assert {each["severity"] for each in events("lesson", "check", path)} == {"advice"}
    path.write_text(TOPIC.replace("prior: 0.01", "assumes: no"))
    done = prata("lesson", "check", path)
    assert done.returncode == 1
    assert f"{path}:8: problem: dead end" in done.stdout


def test_lesson_show_draws_text_as_text(tmp_path):
    (path := tmp_path / "te.yaml").write_text(
        TOPIC.replace("Honung är gott.", """'[red]"Honung"[/]'""")
    )
    assert '[red]"Honung"[/]' in prata("lesson", "show", path).stdout
    assert r'label="[red]\"Honung\"[/]"' in prata("lesson", "show", path, "--dot").stdout
