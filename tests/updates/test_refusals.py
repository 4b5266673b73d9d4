"""Each refusal says why, and leaves version 1 teaching."""

import io
import json
import pickle
import shutil

import numpy as np
import pytest

from edge.errors import PrataError
from edge.updates import transport
from edge.updates.client import OfflineError
from edge.updates.status import status
from edge.updates.switching import start
from edge.updates.updater import CheckResult, check
from tests.updates.world import (
    TOPIC,
    Publisher,
    another_topic,
    cut,
    dripping,
    endless,
    own_updates,
    teaches,
)

pytestmark = pytest.mark.usefixtures("device")


def refused(because, source=None):
    with pytest.raises(PrataError, match=because) as refusal:
        check(own_updates(), source)
    assert status(own_updates()).problem == str(refusal.value)
    assert start(own_updates(), lambda: teaches(1))


def saved(save, *arrays):
    save(file := io.BytesIO(), *arrays)
    return file.getvalue()


def test_a_changed_byte_is_refused(updates, publisher, source):
    path = publisher.file(publisher.release(), "prov.yaml")
    path.write_bytes((signed := path.read_bytes()).replace(b"te?", b"ta?"))
    refused("a file that is changed", source)
    path.write_bytes(signed)
    assert check(updates, source).result is CheckResult.INSTALLED


@pytest.mark.parametrize(
    "pattern", ["metadata/timestamp.json", "metadata/3.*.json", "targets/bundles/*.2.json"]
)
def test_a_changed_byte_of_metadata_is_refused(publisher, pattern):
    publisher.release()
    for path in publisher.folder.glob(pattern):
        path.write_bytes(path.read_bytes().replace(b'"version":', b'"versioN":', 1))
    refused("is changed|not signed|cannot be read")


def test_a_wrong_key_is_refused(tmp_path):
    (stranger := Publisher(tmp_path / "stranger")).release()
    stranger.release()
    refused("not signed with the keys that this device trusts", str(stranger.folder))


def test_a_key_that_has_been_replaced_is_refused(updates, publisher, tmp_path):
    stolen = shutil.copytree(publisher.folder.parent, tmp_path / "stolen")
    with publisher.open() as repository:
        repository.replace_key("timestamp")
        repository.sign(days=30)
    check(updates)
    publisher.folder, publisher.keys = stolen / "published", stolen / "keys"
    for _ in range(3):
        publisher.release()
    refused("not signed with the keys", str(publisher.folder))


def test_an_older_version_is_refused(updates, publisher, tmp_path):
    old_stick = shutil.copytree(publisher.folder, tmp_path / "stick")
    publisher.release()
    check(updates)
    with pytest.raises(PrataError, match="older than one that this device has seen"):
        check(updates, str(old_stick))
    publisher.offer(2, share=0)
    assert check(updates).result is CheckResult.OLDER
    assert teaches(2)


def test_expired_metadata_is_refused_until_it_is_renewed(updates, publisher, source):
    publisher.release()
    with publisher.open() as repository:
        repository.sign(days=-1)
    refused("has expired by this device's clock", source)
    with publisher.open() as repository:
        repository.sign(days=1)
    assert check(updates, source).result is CheckResult.INSTALLED


@pytest.mark.parametrize("role", ["snapshot", "targets"])
def test_mixed_metadata_is_refused(publisher, role):
    publisher.release()
    metadata = publisher.folder / "metadata"
    shutil.copy(metadata / f"2.{role}.json", metadata / f"3.{role}.json")
    refused("mixed in from another version")


@pytest.mark.parametrize(
    ("fault", "because"),
    [(endless, "longer than was signed"), (cut, "was cut off"), (dripping, "too slow|timed out")],
)
@pytest.mark.parametrize("what", ["file", "metadata"])
def test_an_endless_or_cut_download_is_refused(
    publisher, server, monkeypatch, what, fault, because
):
    bundle = publisher.release(files={"long.yaml": another_topic("long", 100_000)})
    path = publisher.file(bundle, "long.yaml")
    server.faults[path.name if what == "file" else "timestamp.json"] = fault
    if fault is dripping:
        monkeypatch.setattr(transport, "TIMEOUT_S", 0.3)
    refused(because)


def test_a_stick_that_was_pulled_out_during_the_copy_is_refused(publisher):
    path = publisher.file(publisher.release(), "prov.yaml")
    path.write_bytes(path.read_bytes()[:20])
    refused("cut off at 20 of", str(publisher.folder))
    path.unlink()
    refused("is incomplete", str(publisher.folder))


@pytest.mark.parametrize(
    "path",
    [
        "../../escaped.txt",
        "lessons/../../../escaped.txt",
        "{tmp}/escaped.txt",
        "lessons/..\\..\\escaped.txt",
        "lessons//escaped.txt",
        "topics/escaped.txt",
        "lessons/a\0/escaped.txt",
        "bundle.json",
    ],
)
def test_a_path_outside_the_bundle_is_refused(publisher, tmp_path, path):
    publisher.sign_unchecked({path.format(tmp=tmp_path): b"hej"})
    refused("is outside the bundle")
    assert not list(tmp_path.rglob("*escaped.txt"))


@pytest.mark.parametrize(
    ("names", "because"),
    [
        ([f"lessons/a/{n}.txt" for n in range(10_000)], "at most 10000 items"),
        (["lessons/" + "a" * (8 << 20)], "is over 8 MB"),
        (["lessons/" + "a/" * 7 + "b.txt"], "is outside the bundle"),
        (["lessons/a/" + "b" * 197 + ".txt"], "is outside the bundle"),
        (["lessons/cafe/prov.yaml/a.txt"], "leads through a file"),
    ],
    ids=["many", "large", "deep", "long", "through"],
)
def test_a_list_of_files_past_its_limits_is_refused(publisher, server, names, because):
    publisher.sign_unchecked({name: {"sha256": "0" * 64, "size": 1} for name in names})
    refused(because)
    assert not server.files_asked()


def test_a_model_that_points_outside_the_bundle_is_refused(publisher):
    manifest = {"id": "m", "role": "vad", "licence": "", "revision": "", "proof": ""}
    manifest |= {"build": "../../../1/lessons/cafe", "sha256": {"prov.yaml": "0" * 64}}
    publisher.sign_unchecked({"models/manifests/m.json": json.dumps(manifest).encode()})
    refused("names files that are not in the bundle")


def test_a_full_disk_is_refused_before_anything_is_fetched(workspace, publisher, server):
    huge = {"sha256": "0" * 64, "size": 2 * shutil.disk_usage(workspace.updates).total}
    publisher.sign_unchecked({"models/huge.onnx": huge})
    refused("The disk is too full")
    assert server.files_asked() == []


def test_a_disk_that_fills_during_the_download_is_refused(updates, workspace, publisher):
    publisher.release()
    (workspace.updates / "download").symlink_to("/dev/full")
    refused("The disk is full")
    assert check(updates).result is CheckResult.INSTALLED


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("hook.py", b"print('hej')"),
        ("table.json", pickle.dumps({"a": 1})),
        ("table.npy", saved(np.save, np.array([{}]))),
        ("table.npz", saved(np.savez, np.zeros(1), np.array([{}]))),
        ("voice.onnx", b"\x7fELF\x02"),
    ],
    ids=["code", "pickle", "objects", "zipped objects", "library"],
)
def test_code_and_pickles_are_refused(publisher, name, content):
    publisher.sign_unchecked({f"lessons/cafe/{name}": content})
    refused(f"{name} is not plain data")


def test_plain_arrays_are_data(updates, publisher):
    arrays = {"a.npy": saved(np.save, np.zeros(2)), "b.npz": saved(np.savez, np.zeros(2))}
    publisher.sign_unchecked({f"lessons/cafe/{name}": each for name, each in arrays.items()})
    assert check(updates).result is CheckResult.INSTALLED


@pytest.mark.parametrize(
    ("files", "fields", "because"),
    [
        ({}, {"format": 2}, "format of a later Prata"),
        ({}, {"releases": ">=99"}, "is for Prata >=99, and this is"),
        ({"lessons/cafe/lesson.yaml": b"format: 2"}, {}, "format 2 is from a later Prata"),
        ({"models/manifests/m.json": b'{"format": 2}'}, {}, "from a later Prata"),
        ({"selector/bundle.json": b'{"format": 99}'}, {}, "Version 2 is refused"),
    ],
    ids=["bundle", "release", "lesson", "model", "selector"],
)
def test_a_format_that_this_release_cannot_read_is_refused(publisher, files, fields, because):
    publisher.sign_unchecked(files, **fields)
    refused(because)


def test_a_broken_lesson_is_refused_and_not_fetched_again(updates, publisher, server):
    broken = TOPIC.format(title="x").replace("asks:", "next: nowhere, asks:")
    publisher.sign_unchecked({"lessons/cafe/prov.yaml": broken.encode()})
    refused("there is no state `nowhere`")
    assert check(updates).result is CheckResult.REFUSED_BEFORE
    assert len(server.files_asked()) == 1


def test_a_missing_stick_or_server_is_told_from_a_refusal(updates, server, tmp_path):
    server.shutdown()
    server.server_close()
    for source in None, str(tmp_path):
        with pytest.raises(OfflineError, match="cannot be reached"):
            check(updates, source)
    assert status(updates).problem is None


def test_only_one_check_runs_at_a_time(updates):
    with updates.lock("check"), pytest.raises(PrataError, match="Another check"):
        check(updates)
