"""A live lesson's record, from the command line."""

import json
import shutil
import time
from zipfile import ZipFile

import pytest

from edge.audio.files import write_audio
from edge.records.record import LOST_CODE
from tests.cli.commands import UNHURRIED, events, of_type, prata
from tests.records import stores
from tests.sounds import said, track

NAME = "Zerafina"


@pytest.fixture
def hold(workspace, tmp_path, monkeypatch):
    """Holds a lesson. Returns the longest word heard, and every byte written to a file or log."""
    (tmp_path / "tmp").mkdir()
    (tmp_path / "models" / "cache").mkdir(parents=True)
    for name in "builds", "manifests":
        (tmp_path / "models" / name).symlink_to(workspace.models / name)
    for embeddings in workspace.models.glob("cache/*.npy"):
        shutil.copy(embeddings, tmp_path / "models" / "cache")
    monkeypatch.setenv("PRATA_MODEL_DIR", str(tmp_path / "models"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    write_audio(recording := tmp_path / "one.wav", track(0.5, said("Jag förstår inte frågan."), 1))

    def run(learner):
        began_s = time.time()
        options = "--speaker", "none", *UNHURRIED, "--learner", learner, "--json"
        done = prata("run", "--input", recording, *options)
        assert done.returncode == 0, done.stderr
        assert NAME in done.stdout
        (heard,) = of_type(map(json.loads, done.stdout.splitlines()), "learner_turn")
        word = max(heard["text"].split(), key=len)
        files = [path for path in tmp_path.rglob("*") if path.is_file()]
        new = [path.read_bytes() for path in files if path.stat().st_mtime >= began_s]
        return word, b"".join([done.stderr.encode(), *new])

    return run


def test_without_consent_no_stored_byte_holds_the_name_the_words_or_the_sound(hold):
    word, written = hold(f"{NAME},code=A17")
    assert b"robot_turn" in written
    for secret in NAME.encode(), f'"{word}"'.encode(), b"fLaC\0", b"RIFF":
        assert secret not in written


def test_with_consent_a_lesson_is_kept_exported_and_erased(hold, tmp_path):
    word, written = hold(f"{NAME},code=A17,consent=Transcripts + audio")
    assert all(each in written for each in (NAME.encode(), f'"{word}"'.encode(), b"fLaC\0"))
    (listed,) = events("records", "list")
    assert listed["learners"] == [{"code": "A17", "consent": ["transcripts", "audio"]}]
    for name in "all.jsonl", "all.CSV", "all.zip":
        assert prata("records", "export", tmp_path / name).returncode == 0
    assert "whisper" in (tmp_path / "all.jsonl").read_text()
    assert word in (tmp_path / "all.CSV").read_text()
    assert sorted(name[-3:] for name in ZipFile(tmp_path / "all.zip").namelist()) == ["eaf", "wav"]

    before = (tmp_path / "all.jsonl").read_bytes()
    refused = prata("records", "export", tmp_path / "all.jsonl", "--id", "nope")
    assert "no lesson nope" in refused.stderr
    assert (tmp_path / "all.jsonl").read_bytes() == before
    assert "from 1 lesson" in prata("records", "erase", "A17").stdout
    assert events("records", "list") == []


def test_an_erasure_counts_in_plain_english():
    stores.hold("one")
    told = prata("records", "erase", "A17").stdout
    assert told.startswith("Erased A17 from 1 lesson, and 1 line that they had met.")


def test_an_empty_code_erases_nobody():
    stores.hold("one", codes=[LOST_CODE])
    refused = prata("records", "erase", " ")
    assert (refused.returncode, len(events("records", "list"))) == (1, 1)
    assert "The code is empty" in refused.stderr
