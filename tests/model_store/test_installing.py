import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
import pytest

from edge.errors import PrataError
from edge.model_build import fetch as fetching
from edge.model_store.cache import cached_results
from edge.model_store.catalogue import CatalogueEntry, FolderSource, ModelRole, ZipSource
from edge.model_store.installed import ModelStore
from edge.model_store.sources import file_digest

pytestmark = pytest.mark.usefixtures("no_models")

KILLED_WHILE_BUILDING = """
import os, sys
from edge.model_store.catalogue import CatalogueEntry
from edge.model_store.installed import ModelStore

def build(published, folder):
    (folder / "weights").write_text("half")
    os.kill(os.getpid(), 9)

from edge.workspace import Workspace
entry = CatalogueEntry.model_validate_json(sys.argv[1])
ModelStore(Workspace.from_environment()).install(entry, build)
"""


def copying(published, folder):
    shutil.copytree(published, folder, dirs_exist_ok=True)
    return "copied"


@pytest.fixture
def entry(tmp_path):
    (folder := tmp_path / "published" / "model").mkdir(parents=True)
    (folder / "weights").write_text("old")
    return CatalogueEntry(
        id="mine", role=ModelRole.VOSK, licence="MIT", source=FolderSource(folder=folder)
    )


@pytest.fixture
def served(entry, tmp_path):
    """The entry as a zip file on a local web server."""
    archive = shutil.make_archive(tmp_path / "model", "zip", entry.source.folder.parent)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/model.zip"
        yield ZipSource(url=url, md5=file_digest(tmp_path / archive, "md5"))
        server.shutdown()


def test_a_killed_build_leaves_the_old_model_in_use_and_is_swept_up(workspace, entry, no_models):
    old = ModelStore(workspace).install(entry, copying)
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_BUILDING, entry.model_dump_json()])
    assert killed.returncode == -9
    assert ModelStore(workspace).find(ModelRole.VOSK) == old
    assert old.damaged_files() == []
    new = ModelStore(workspace).install(entry, copying)
    assert list((no_models / "builds").iterdir()) == [new.folder]


def test_an_interrupted_first_build_leaves_nothing(workspace, entry, no_models):
    def interrupted(published, folder):
        copying(published, folder)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ModelStore(workspace).install(entry, interrupted)
    assert ModelStore(workspace).installed() == list((no_models / "builds").iterdir()) == []


def test_a_changed_or_missing_file_is_noticed(workspace, entry):
    model = ModelStore(workspace).install(entry, copying)
    (model.folder / "weights").write_text("odd")
    assert model.damaged_files() == ["weights"]
    (model.folder / "weights").unlink()
    with pytest.raises(PrataError, match="fetch --force mine"):
        ModelStore(workspace).find(ModelRole.VOSK)


def test_a_download_with_the_wrong_hash_is_refused(workspace, entry, served):
    tampered = served.model_copy(update={"md5": "0" * 32})
    with pytest.raises(PrataError, match="wrong hash"):
        ModelStore(workspace).install(entry.model_copy(update={"source": tampered}), copying)
    assert ModelStore(workspace).installed() == []


def test_the_best_model_that_can_be_reached_is_taken_and_named(
    workspace, entry, served, monkeypatch, caplog
):
    gone = served.model_copy(update={"url": f"{served.url}.gone"})
    by_merit = [
        entry.model_copy(update={"id": name, "source": s})
        for name, s in (("best", gone), ("next", served))
    ]
    monkeypatch.setattr(fetching, "catalogue", lambda: by_merit)
    monkeypatch.setattr("edge.model_build.builders._build_vosk", copying)
    model = fetching.fetch(ModelStore(workspace), "vosk")
    assert (model.id, (model.folder / "weights").read_text()) == ("next", "old")
    assert "404" in caplog.text
    with pytest.raises(PrataError, match="check the network"):
        fetching.fetch(ModelStore(workspace), "best")


def test_only_new_texts_are_computed_and_a_damaged_cache_is_rebuilt(no_models):
    asked = []

    def lengths(texts):
        asked.append(texts)
        return np.array([[len(text)] for text in texts], np.float32)

    cached_results(no_models / "cache" / "m.npy", ["a", "bb"], lengths)
    assert cached_results(no_models / "cache" / "m.npy", ["ccc", "a"], lengths).tolist() == [
        [3],
        [1],
    ]
    (no_models / "cache" / "m.npy").write_bytes(b"\x93NUMPY cut")
    assert cached_results(no_models / "cache" / "m.npy", ["a"], lengths).tolist() == [[1]]
    assert asked == [["a", "bb"], ["ccc"], ["a"]]
