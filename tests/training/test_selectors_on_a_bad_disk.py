import resource
import signal
from contextlib import contextmanager
from datetime import datetime, timezone

from edge.selection.bundle import SelectorBundle, SelectorManifest
from edge.selection.fused import TrainedModel
from edge.selection.selector_store import SelectorStore
from edge.workspace import Workspace


def shelved(lesson_id, has_words=False):
    manifest = SelectorManifest(
        version="a",
        trained=datetime.now(timezone.utc),
        simulated=False,
        has_words=has_words,
        from_own_records=True,
        decisions=1,
        agreements={lesson_id: 0.5},
    )
    return SelectorStore(Workspace.from_environment()).add(SelectorBundle(manifest, TrainedModel()))


@contextmanager
def no_room():
    """The kernel refuses every byte that would make a file longer, as on a full disk."""
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.getsignal(signal.SIGXFSZ)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_model_is_erased_where_nothing_can_be_written(workspace):
    other, theirs = shelved("other"), shelved("theirs")
    with no_room():
        assert SelectorStore(workspace).erase(["theirs"]) == [theirs]
    assert [folder.name for folder in SelectorStore(workspace).local()] == [other]


def test_a_model_is_erased_past_a_broken_lock_and_a_bundle_that_is_no_folder(workspace):
    theirs, home = shelved("theirs"), workspace.state / "selectors"
    (home / "lock").unlink(missing_ok=True)
    (home / "lock").mkdir()
    (home / "7-wreck").write_text("?")
    assert sorted(SelectorStore(workspace).erase(["theirs"])) == [theirs, "7-wreck"]
    assert sorted(path.name for path in home.iterdir()) == ["in-use", "lock"]


def test_expired_words_go_with_their_model_where_it_cannot_be_rewritten(workspace):
    version = shelved("expired", has_words=True)
    (workspace.state / "selectors" / version / "parts.json").write_text("{")
    SelectorStore(workspace).expire()
    assert SelectorStore(workspace).local() == {}
