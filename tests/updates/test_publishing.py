import shutil

import pytest

from edge.errors import PrataError
from edge.updates import choices, repository
from edge.updates.checking import Result, check
from edge.updates.draft import Draft
from edge.updates.repository import create
from edge.updates.transport import as_source
from edge.updates.trust import fingerprint, read_root
from tests.cli.commands import events, prata
from tests.updates.world import TOPIC, Publisher, teaches

ROLES = "root", "targets", "snapshot", "timestamp"


def rotate(publisher, *roles):
    with publisher.open() as opened:
        for role in roles:
            opened.replace_key(role)
        opened.sign(days=30)


def test_from_keys_to_a_lesson_and_back_with_the_commands(tmp_path, monkeypatch):
    monkeypatch.setenv("PRATA_KEYS", str(tmp_path / "keys"))
    stick, topic = tmp_path / "USB 100% å#1", tmp_path / "väder.yaml"
    topic.write_text(TOPIC.format(title="utgåva 1"), encoding="utf-8")
    assert prata("publish", "init", stick).returncode == 0
    made = prata("publish", "bundle", stick, "--cafe", topic, "--note", "Höst")
    assert "is offered to 100% of stable" in made.stdout
    assert prata("update", "follow", stick, "--trust", stick / "root.json").returncode == 0
    *progress, outcome = events("update", "check")
    assert progress[-1]["bytes"] == progress[-1]["total"] == topic.stat().st_size
    assert (outcome["result"], outcome["version"]) == ("installed", 1)
    assert teaches(1)
    assert events("update")[0]["note"] == "Höst"
    assert events("update", "check", "--unattended") == []  # too soon after the last
    assert "version 1: it was rolled back by hand" in prata("update", "rollback").stdout


def test_a_device_that_was_away_follows_every_rotation(publisher, device):
    for role in ROLES:
        rotate(publisher, role)
    rotate(publisher, *ROLES)
    publisher.release()
    assert check().result is Result.INSTALLED
    assert choices.trusted_fingerprint() == fingerprint(read_root(publisher.root))


def test_renewing_needs_only_the_timestamp_key_and_a_lost_key_can_be_replaced(publisher, device):
    offline = shutil.copytree(publisher.keys, publisher.keys.with_name("offline"))
    for role in "root", "targets", "snapshot":
        next(publisher.keys.glob(f"{role}-*")).unlink()
    with publisher.open() as opened:
        opened.sign(days=365)
    with pytest.raises(PrataError, match="replace it with `prata publish rotate targets`"):
        publisher.release()
    assert check().result is Result.CURRENT
    shutil.copy(next(offline.glob("root-*")), publisher.keys)
    rotate(publisher, "targets", "snapshot")
    publisher.release()
    assert check().result is Result.INSTALLED


@pytest.mark.parametrize("writes", range(6))
def test_a_rotation_that_is_cut_short_is_mended_by_renewing(publisher, device, monkeypatch, writes):
    write_whole, left = repository.write_whole, iter(range(writes))
    with monkeypatch.context() as patched:
        patched.setattr(repository, "write_whole", lambda *to: (next(left), write_whole(*to)))
        with pytest.raises(StopIteration):
            rotate(publisher, *ROLES)
    with publisher.open() as opened:
        opened.sign(days=30)
    assert check().result is Result.CURRENT


def test_what_someone_else_put_in_the_folder_is_not_signed(publisher, tmp_path):
    stranger = Publisher(tmp_path / "stranger")
    shutil.copytree(stranger.folder, publisher.folder, dirs_exist_ok=True)
    with pytest.raises(PrataError, match="is not as the keys"):
        publisher.release()


def test_keys_are_private_and_never_published_or_overwritten(publisher, tmp_path, monkeypatch):
    assert {path.stat().st_mode & 0o777 for path in publisher.keys.glob("*.pem")} == {0o600}
    with pytest.raises(PrataError, match="keys would be published"):
        create(tmp_path / "new", tmp_path / "new" / "keys")
    with pytest.raises(PrataError, match="holds a publisher's keys already"):
        create(tmp_path / "new", publisher.keys)
    monkeypatch.setenv("PRATA_KEY_PASSPHRASE", "hemligt")
    (careful := Publisher(tmp_path / "careful")).release()
    monkeypatch.delenv("PRATA_KEY_PASSPHRASE")
    with pytest.raises(PrataError, match="set PRATA_KEY_PASSPHRASE"):
        careful.release()


def test_a_lesson_is_checked_and_its_stray_files_are_left_out(publisher):
    bundle = publisher.release(files={"tool.py": "", ".DS_Store": "", "._prov.yaml": ""})
    assert list(bundle.files) == ["lessons/cafe/prov.yaml"]
    with pytest.raises(PrataError, match=r"bad\.yaml:1"):
        publisher.release(files={"bad.yaml": "id: x"})


def test_old_content_can_go_out_under_a_new_number(publisher):
    first = publisher.release()
    publisher.release()
    with publisher.open() as opened:
        again = Draft(opened, base=first.version).publish()
    assert (again.version, again.files) == (4, first.files)


def test_a_root_file_must_be_a_signed_root(publisher, tmp_path):
    edited = tmp_path / "edited.json"
    edited.write_bytes(publisher.root.read_bytes().replace(b'"version":1', b'"version":2'))
    for path in edited, publisher.folder / "metadata" / "timestamp.json":
        with pytest.raises(PrataError, match="no whole root of trust"):
            choices.follow(str(publisher.folder), path, None)


def test_sources_as_people_type_them():
    assert as_source(" HTTPS://example.org/prata för sfi/ ") == (
        "https://example.org/prata%20f%C3%B6r%20sfi"
    )
    for typed in "ftp://example.org", "https://me:secret@example.org", "http://[", "http://":
        with pytest.raises(PrataError):
            as_source(typed)
