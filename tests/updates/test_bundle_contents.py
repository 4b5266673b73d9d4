"""A bundle holds only what Prata reads, and its publisher is told every file."""

import shutil

import pytest

from edge.activities.library.roleplay import BOOKS, LIBRARY
from edge.lesson.folder import PLAY
from edge.model_store.catalogue import CatalogueEntry, FolderSource, ModelRole
from edge.model_store.installed import ModelStore
from edge.updates.publisher.draft import BundleDraft
from edge.updates.publisher.rollout import models_of
from edge.updates.updater import check
from tests.updates.test_publishing import events, prata
from tests.updates.world import TOPIC, teaches

CLASS_LIST = "Amir Haddad;A17\n"
STRAYS = "klasslista.csv", "anteckningar.txt", "topics/elever.json", "gammalt/elever.yaml"


def strew(folder):
    for name in STRAYS:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(CLASS_LIST)
    return folder


def is_published(publisher, text):
    files = (path for path in publisher.folder.rglob("*") if path.is_file())
    return any(text.encode() in path.read_bytes() for path in files)


@pytest.mark.parametrize(
    ("option", "kind"), [("--cafe", "cafe"), ("--lesson", "cafe"), ("--lesson", "play")]
)
def test_a_class_list_stays_at_home_and_the_rest_is_listed(
    publisher, tmp_path, caplog, option, kind
):
    is_play = kind == "play"
    folder = strew(shutil.copytree(LIBRARY, tmp_path / kind) if is_play else publisher.cafe)
    where = publisher.folder, "--keys", publisher.keys
    told = prata("publish", "bundle", *where, option, folder, "--from", 0)
    assert not is_published(publisher, CLASS_LIST)
    assert all(f"{folder / name} is no part of a lesson" in caplog.text for name in STRAYS)
    read = [f"lessons/{kind}/{name}" for name in ([BOOKS, PLAY] if is_play else ["prov.yaml"])]
    assert [line.split()[-1] for line in told.splitlines()[3:]] == read
    assert list(events("publish", "list", *where)[-1]["files"]) == read


def test_a_vosk_folder_is_published_without_what_lay_in_it(
    updates, workspace, publisher, tmp_path, no_models
):
    own = ["am/final.mdl", "calibration.json", "conf/model.conf", "graph/words.txt"]

    def copy_whole(_, folder):
        for name in own:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(name)
        return strew(folder).name

    source = FolderSource(folder=tmp_path)
    ModelStore(workspace).install(
        CatalogueEntry(id="egen", role=ModelRole.VOSK, licence="MIT", source=source), copy_whole
    )
    bundle = publisher.release(models=["egen"])
    assert not is_published(publisher, CLASS_LIST)
    assert not is_published(publisher, "klasslista")
    with publisher.open() as repository:
        assert sorted(models_of(updates.models, repository, bundle.files)[0].sha256) == own


def test_what_an_earlier_release_published_is_not_passed_on(
    updates, workspace, publisher, device, caplog
):
    publisher.sign_unchecked({"lessons/cafe/klasslista.csv": CLASS_LIST.encode()})
    check(updates)
    assert (workspace.lesson_folder() / "klasslista.csv").exists()
    with publisher.open() as repository:
        assert list(BundleDraft(updates.models, repository).publish().files) == [
            "lessons/cafe/prov.yaml"
        ]
        repository.sign(days=30)
    leaked = caplog.text.partition("delete ")[2].split()[0]
    assert (publisher.folder / leaked).read_text() == CLASS_LIST


def test_a_lone_topic_reaches_the_device_under_a_name_that_it_reads(
    updates, publisher, device, tmp_path
):
    (topic := tmp_path / "prov.txt").write_text(TOPIC.format(title="utgåva 2"), encoding="utf-8")
    prata("publish", "bundle", publisher.folder, "--keys", publisher.keys, "--cafe", topic)
    check(updates)
    assert teaches(2)
