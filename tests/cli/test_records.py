"""A live lesson's record, from the command line."""

import shutil
import time
from zipfile import ZipFile

import pytest

from edge.audio.files import write_audio
from edge.settings import model_dir
from tests.cli.commands import events, prata
from tests.sounds import said, track

NAME, WORD = "Zerafina", "sommar"


@pytest.fixture
def hold(tmp_path, monkeypatch):
    """Holds a lesson, and returns every byte that it wrote to a file or to its log."""
    (tmp_path / "tmp").mkdir()
    (tmp_path / "models" / "cache").mkdir(parents=True)
    for name in "builds", "manifests":
        (tmp_path / "models" / name).symlink_to(model_dir() / name)
    for embeddings in model_dir().glob("cache/*.npy"):
        shutil.copy(embeddings, tmp_path / "models" / "cache")
    monkeypatch.setenv("PRATA_MODEL_DIR", str(tmp_path / "models"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    write_audio(recording := tmp_path / "one.wav", track(0.5, said("Det är sommar i Sverige."), 1))

    def run(learner):
        began_s = time.time()
        done = prata("run", "--input", recording, "--speaker", "none", "--learner", learner)
        assert done.returncode == 0, done.stderr
        assert NAME in done.stdout
        assert WORD in done.stdout.lower()
        files = [path for path in tmp_path.rglob("*") if path.is_file()]
        new = [path.read_bytes() for path in files if path.stat().st_mtime >= began_s]
        return b"".join([done.stderr.encode(), *new]).lower()

    return run


def test_without_consent_no_stored_byte_holds_the_name_the_words_or_the_sound(hold):
    written = hold(f"{NAME},code=A17")
    assert b"robot_turn" in written
    for secret in NAME.lower().encode(), WORD.encode() + b'"', b"flac\0", b"riff":
        assert secret not in written


def test_with_consent_a_lesson_is_kept_exported_and_erased(hold, tmp_path):
    written = hold(f"{NAME},code=A17,consent=Transcripts + audio")
    assert all(each in written for each in (NAME.lower().encode(), WORD.encode() + b'"', b"flac\0"))
    (listed,) = events("records", "list")
    assert listed["learners"] == [{"code": "A17", "consent": ["transcripts", "audio"]}]
    for name in "all.jsonl", "all.CSV", "all.zip":
        assert prata("records", "export", tmp_path / name).returncode == 0
    assert "whisper" in (tmp_path / "all.jsonl").read_text()
    assert WORD in (tmp_path / "all.CSV").read_text().lower()
    assert sorted(name[-3:] for name in ZipFile(tmp_path / "all.zip").namelist()) == ["eaf", "wav"]

    before = (tmp_path / "all.jsonl").read_bytes()
    refused = prata("records", "export", tmp_path / "all.jsonl", "--id", "nope")
    assert "no lesson nope" in refused.stderr
    assert (tmp_path / "all.jsonl").read_bytes() == before
    assert "from 1 lesson" in prata("records", "erase", "A17").stdout
    assert events("records", "list") == []


@pytest.mark.parametrize(
    ("learner", "cause"), [("Amir,consent=audio", "without a code"), ("code=1,consent=all", "all")]
)
def test_a_consent_that_cannot_be_honoured_is_refused(learner, cause):
    assert cause in prata("chat", "--learner", learner).stderr
