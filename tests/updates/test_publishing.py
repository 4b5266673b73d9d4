import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from edge.activities.library.roleplay import BOOKS, LIBRARY, load_role_play
from edge.cli.main import app
from edge.errors import PrataError
from edge.lesson.folder import PLAY
from edge.selection.bundle import SelectorBundle, SelectorManifest, save_bundle
from edge.selection.features import HISTORY_BUCKETS
from edge.selection.fused import TrainedModel
from edge.selection.network import NetworkEnsemble
from edge.selection.selector_store import SelectorStore
from edge.updates import controls
from edge.updates.publisher import repository
from edge.updates.publisher.draft import BundleDraft
from edge.updates.publisher.repository import create
from edge.updates.publisher.rollout import offer
from edge.updates.status import status
from edge.updates.transport import normalise_source
from edge.updates.trust import fingerprint, read_root, trusted_fingerprint
from edge.updates.updater import CheckResult, check
from tests.updates.world import TOPIC, Publisher, teaches

ROLES = "root", "targets", "snapshot", "timestamp"


def prata(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def events(*arguments):
    return [json.loads(line) for line in prata(*arguments, "--json").splitlines()]


def rotate(publisher, *roles):
    with publisher.open() as opened:
        for role in roles:
            opened.replace_key(role)
        opened.sign(days=30)


def test_from_keys_to_a_lesson_and_back_with_the_commands(tmp_path, monkeypatch):
    monkeypatch.setenv("PRATA_KEYS", str(tmp_path / "keys"))
    stick, topic = tmp_path / "USB 100% å#1", tmp_path / "väder.yaml"
    topic.write_text(TOPIC.format(title="utgåva 1"), encoding="utf-8")
    trusted = prata("publish", "init", stick).rpartition("(")[2].rstrip(").\n")
    made = prata("publish", "bundle", stick, "--cafe", topic, "--note", "Höst")
    assert "is offered to 100% of stable" in made
    assert f"Trusts    {trusted}\n" in prata(
        "update", "follow", stick, "--trust", stick / "root.json"
    )
    *progress, outcome = events("update", "check")
    assert progress[-1]["bytes"] == progress[-1]["total"] == topic.stat().st_size
    assert (outcome["result"], outcome["version"]) == ("installed", 1)
    assert teaches(1)
    assert events("update")[0]["note"] == "Höst"
    assert events("update", "check", "--unattended") == []  # too soon after the last
    assert "version 1: it was rolled back by hand" in prata("update", "rollback")
    assert "In use    version 1 (Höst)\nPinned    version 1" in prata("update", "pin", 1)
    prata("publish", "rotate", stick, "root")
    prata("publish", "offer", stick, 1, "--channel", "pilot", "--share", 20)
    assert events("publish", "list", stick)[0]["shares"] == {"stable": 100, "pilot": 20}


def test_a_device_that_was_away_follows_every_rotation(updates, publisher, device):
    for role in ROLES:
        rotate(publisher, role)
    rotate(publisher, *ROLES)
    publisher.release()
    assert check(updates).result is CheckResult.INSTALLED
    assert trusted_fingerprint(updates) == fingerprint(read_root(publisher.root))


def test_renewing_needs_only_the_timestamp_key_and_a_lost_key_can_be_replaced(
    updates, publisher, device
):
    offline = shutil.copytree(publisher.keys, publisher.keys.with_name("offline"))
    for role in "root", "targets", "snapshot":
        next(publisher.keys.glob(f"{role}-*")).unlink()
    with publisher.open() as opened:
        opened.sign(days=365)
    with pytest.raises(PrataError, match="replace it with `prata publish rotate targets`"):
        publisher.release()
    assert check(updates).result is CheckResult.CURRENT
    shutil.copy(next(offline.glob("root-*")), publisher.keys)
    rotate(publisher, "targets", "snapshot")
    publisher.release()
    assert check(updates).result is CheckResult.INSTALLED


@pytest.mark.parametrize("writes", range(6))
def test_a_rotation_that_is_cut_short_is_mended_by_renewing(
    updates, publisher, device, monkeypatch, writes
):
    write_atomically, left = repository.write_atomically, iter(range(writes))
    with monkeypatch.context() as patched:
        patched.setattr(
            repository, "write_atomically", lambda *to: (next(left), write_atomically(*to))
        )
        with pytest.raises(StopIteration):
            rotate(publisher, *ROLES)
    with publisher.open() as opened:
        opened.sign(days=30)
    assert check(updates).result is CheckResult.CURRENT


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


def test_a_role_play_arrives_with_its_books_but_never_as_the_cafe(
    updates, workspace, publisher, device, tmp_path
):
    own = shutil.copytree(LIBRARY, tmp_path / LIBRARY.name)
    (own / BOOKS).write_text("title,author\nRöda rummet,Strindberg\n", encoding="utf-8")
    bundle = "publish", "bundle", publisher.folder, "--keys", publisher.keys
    with pytest.raises(PrataError, match="is a role-play"):
        prata(*bundle, "--cafe", own)
    prata(*bundle, "--lesson", own)
    assert check(updates).result is CheckResult.INSTALLED
    assert len(load_role_play(workspace.lesson_folder(Path(LIBRARY.name))).catalogue.ids) == 1
    (own / PLAY).write_text("[")
    with pytest.raises(PrataError, match=PLAY):
        prata(*bundle, "--lesson", own)


def test_old_content_can_go_out_under_a_new_number(updates, publisher):
    first = publisher.release()
    publisher.release()
    with publisher.open() as opened:
        again = BundleDraft(updates.models, opened, base=first.version).publish()
    assert (again.version, again.files) == (4, first.files)


def test_a_selector_arrives_without_what_it_has_learnt_from_words(
    updates, workspace, publisher, device, tmp_path
):
    facts = {
        "version": "1-a",
        "trained": "2027-01-01T00:00:00Z",
        "simulated": False,
        "decisions": 9,
    }
    manifest = SelectorManifest(
        **facts, has_words=True, from_own_records=True, agreements={"mine": 0.5}
    )
    buckets, weights = np.array([0, HISTORY_BUCKETS], np.int32), np.ones((1, 2, 4), np.float32)
    networks = NetworkEnsemble(["a", "b"], buckets, weights, weights)
    save_bundle(SelectorBundle(manifest, TrainedModel(networks=networks)), tmp_path / "trained")
    with publisher.open() as opened:
        (draft := BundleDraft(updates.models, opened)).add_selector(tmp_path / "trained")
        offer(opened, draft.publish().version, "stable", 100)
        opened.sign(days=1)
    check(updates)
    arrived = SelectorStore(workspace).in_use()
    assert (arrived.manifest.version, arrived.manifest.lesson_ids) == ("1-a", ())
    assert arrived.learned.networks.buckets.tolist() == [0]


def test_a_root_file_must_be_a_signed_root(updates, publisher, tmp_path):
    edited = tmp_path / "edited.json"
    edited.write_bytes(publisher.root.read_bytes().replace(b'"version":1', b'"version":2'))
    for path in edited, publisher.folder / "metadata" / "timestamp.json":
        with pytest.raises(PrataError, match="no whole root of trust"):
            controls.follow(updates, str(publisher.folder), path, None)
    edited.write_bytes(publisher.root.read_bytes() + b" " * 512_000)
    with pytest.raises(PrataError, match="over 512 kB"):
        controls.follow(updates, str(publisher.folder), edited, None)


def test_a_mistyped_command_is_no_failed_update(updates, publisher):
    with pytest.raises(PrataError, match="follows no publisher"):
        check(updates)
    assert status(updates).problem is None
    controls.follow(updates, str(publisher.folder), publisher.root, None)
    with pytest.raises(PrataError, match="holds no version 7"):
        prata("update", "pin", 7)
    assert (status(updates).pin, status(updates).problem) == (None, None)


def test_sources_as_people_type_them():
    assert normalise_source(" HTTPS://example.org/prata för sfi/ ") == (
        "https://example.org/prata%20f%C3%B6r%20sfi"
    )
    for typed in (
        "ftp://example.org",
        "https://me:secret@example.org",
        "http://[",
        "http://",
        "http://a:b",
    ):
        with pytest.raises(PrataError):
            normalise_source(typed)
