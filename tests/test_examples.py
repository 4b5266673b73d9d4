"""The scripts of docs/examples, run as a user runs them."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from edge.audio.files import write_audio
from edge.records.archive import open_archive
from tests.cli.commands import UNHURRIED, events, of_type, prata
from tests.sounds import said, track
from tests.training.corpus import UTTERANCES, dialogue

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"


@pytest.fixture
def run(tmp_path, workspace):
    def run(name, *arguments):
        (elsewhere := tmp_path / "elsewhere").mkdir()
        command = [sys.executable, EXAMPLES / f"{name}.py", *arguments]
        done = subprocess.run(command, cwd=elsewhere, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        assert not workspace.state.exists()
        assert not any(elsewhere.iterdir())
        return done.stdout

    return run


@pytest.fixture
def own_folder(tmp_path):
    return shutil.copytree(EXAMPLES, tmp_path / "own")


@pytest.mark.parametrize("script", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_an_example_imports_nothing_of_prata_but_the_api(script):
    imports = [
        ast.unparse(node)
        for node in ast.walk(ast.parse(script.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert [x for x in imports if re.search("edge|firmware", x)] == ["from edge import api"]


def test_own_selector(run):
    lines = run("own_selector").splitlines()
    assert [line.split(":")[0] for line in lines] == ["Prata", "Amir"] * 3 + ["Prata"]
    assert "Amir" in lines[0]


def test_own_selector_is_replayed(run, tmp_path):
    (tmp_path / "utterances.json").write_text(json.dumps(UTTERANCES), encoding="utf-8")
    (log := tmp_path / "log.jsonl").write_text("\n".join(map(dialogue, range(8))), encoding="utf-8")
    figures = re.findall(r"(\S+) chose as the wizard did in \d+% of", run("own_selector", log))
    assert figures == ["fused", "__main__:Brief"]


def test_own_recogniser(run):
    assert re.fullmatch(r"de \w.*  \[confidence [01]\.\d\d\]\n", run("own_recogniser"))


def test_own_head(run):
    printed = run("own_head")
    assert "PRATA: Hej, Amir" in printed
    assert "(looks at seat 1)" in printed


def test_own_activity(run):
    assert run("own_activity").splitlines()[2:] == [
        "Prata:  Rätt! Vad är motsatsen till varm?",
        "Seat 2: Va?",
        "Prata:  Rätt! Vad är motsatsen till varm?",
        "Seat 2: Het.",
        "Prata:  Det är kall. Vad är motsatsen till dag?",
        "Seat 1: Natt.",
        "Prata:  Rätt! Tack för i dag!",
    ]


def test_two_lessons(run):
    amirs, saras = run("two_lessons").split("Sara's lesson\n")
    for name, other, lesson in ("Amir", "Sara", amirs), ("Sara", "Amir", saras):
        assert f"Prata: Hej, {name}" in lesson
        assert f"\n  {name}: " in lesson
        assert other not in lesson


def test_a_live_lesson_takes_a_selector_a_recogniser_and_a_head_by_name(own_folder, workspace):
    write_audio(own_folder / "answer.wav", track(0.5, said("Det är sommar i Sverige."), 0.3))
    done = prata(
        *("run", "--input", "answer.wav", "--speaker", "none", "--no-console", *UNHURRIED),
        *("--method", "own_selector:Brief", "--engine", "own_recogniser:Colloquial"),
        *("--head", "own_head:Screenplay", "--minutes", 0.1),
        folder=own_folder,
    )
    assert done.returncode == 0, done.stderr
    assert "PRATA: Hej" in done.stdout
    (header,) = open_archive(workspace).headers()
    assert header.versions["method"] == "own_selector:Brief"
    assert header.versions["recogniser"] == "own_recogniser:Colloquial"


def test_a_chat_takes_an_activity_by_name(own_folder):
    listed = events(
        "chat", "--lesson", "own_activity:Opposites", typed="liten\n", folder=own_folder
    )
    assert of_type(listed, "robot_turn")[-1]["text"] == "Rätt! Vad är motsatsen till varm?"
