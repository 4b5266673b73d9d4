import gc
import os
import signal
import sys
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from shutil import copytree, rmtree
from weakref import WeakSet

import pytest

from edge.errors import PrataError
from edge.settings import CAFE
from edge.updates import controls, switching
from edge.updates.bundle import Channels
from edge.updates.status import status
from edge.updates.switching import lesson_under_way, start, starting
from edge.updates.updater import CheckResult, check, repair
from edge.workspace import Workspace
from tests.updates.world import another_topic, cut, own_updates, teaches, whole_version

pytestmark = [
    pytest.mark.usefixtures("device"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]


def in_child(work):
    """Returns the exit code of a fork that does the work."""
    if not (child := os.fork()):
        code = 1
        try:
            work()
            code = 0
        finally:
            os._exit(code)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def fails_on(*versions):
    def load():
        if own_updates().version_in_use() in versions:
            raise PrataError("It does not load.")
        return own_updates().version_in_use()

    return load


@pytest.fixture
def second(updates, publisher):
    publisher.release()
    assert check(updates).result is CheckResult.INSTALLED


def test_200_updates_killed_at_random_moments_leave_a_whole_version(
    updates, workspace, publisher, tmp_path
):
    publisher.sign_unchecked({f"models/{n}/{n}.txt": b"old %d" % n for n in range(3)})
    check(updates)
    publisher.sign_unchecked({f"models/{n}/{n}.txt": b"new %d" % n for n in range(1, 6)})
    before = copytree(workspace.state, tmp_path / "before", symlinks=True)
    usb, counted = str(publisher.folder), tmp_path / "moments"
    assert in_child(lambda: counted.write_text(str(update_until(usb, None)))) == 0
    moments = Random(9).choices(range(1, int(counted.read_text()) + 1), k=200)
    with get_context("fork").Pool(2) as devices:
        left = devices.map(partial(version_left_by_a_kill, before, usb), moments)
    assert set(left) == {2, 3}


def version_left_by_a_kill(before, usb, moment):
    os.environ["PRATA_STATE_DIR"] = f"{before}-{os.getpid()}"
    copytree(before, Workspace.from_environment().state, symlinks=True)
    assert in_child(lambda: update_until(usb, moment)) == -signal.SIGKILL
    left = whole_version()
    if moment % 4 == 0:  # the next check finishes the job
        check(own_updates(), usb)
        assert whole_version() == 3
    rmtree(Workspace.from_environment().state)
    return left


def update_until(usb, last):
    """A moment is just before a call that opens, writes, links, renames or removes something."""
    calls = {"open", "write", "flush", "fsync", "__exit__", "link", "symlink", "replace", "rename"}
    calls |= {"unlink", "remove", "mkdir", "rmdir", "chmod"}
    moment = 0

    def count(frame, event, called):
        nonlocal moment
        if event == "c_call" and called.__name__ in calls and _is_system(called):
            moment += 1
            if moment == last:
                die()

    gc.disable()  # or the child would copy all of its parent's memory
    sys.setprofile(count)
    check(own_updates(), usb)
    sys.setprofile(None)
    return moment


def _is_system(called):
    return (called.__module__ or type(called.__self__).__module__) in ("posix", "io", "_io")


def test_only_changed_files_are_fetched_and_none_twice_after_a_break(updates, publisher, server):
    publisher.release(files={"same.yaml": another_topic("same")})
    check(updates)
    bundle = publisher.release(files={f"{name}.yaml": another_topic(name) for name in "ab"})
    a, b, topic = (publisher.file(bundle, name).name for name in ("a.yaml", "b.yaml", "prov.yaml"))
    server.faults[b], told = cut, []
    server.asked.clear()
    with pytest.raises(PrataError, match="cut off"):
        check(updates)
    server.faults.clear()
    check(updates, progress=lambda *bytes_: told.append(bytes_))
    assert server.files_asked() == [a, b, b, topic]
    size = len(another_topic("a"))
    rest = size + bundle.files["lessons/cafe/prov.yaml"].size
    assert (told[0], told[-1]) == ((size, rest), (rest, rest))
    assert teaches(3)


def test_a_switch_waits_for_the_lesson_to_end(updates, publisher):
    publisher.release()
    with lesson_under_way(updates) as version:
        assert check(updates).result is CheckResult.WAITING
        assert (version, status(updates).waiting) == (1, 2)
        assert teaches(1)
    assert teaches(2)


def test_a_switch_that_a_killed_lesson_put_off_is_made_at_the_next_start(updates, publisher):
    def lesson():
        with lesson_under_way(updates):
            check(updates)
            die()

    publisher.release()
    assert in_child(lesson) == -signal.SIGKILL
    assert updates.version_in_use() == 1
    assert start(updates, updates.version_in_use) == 2


def test_a_failed_start_rolls_back_and_the_version_is_not_retried(updates, publisher, second):
    assert start(updates, fails_on(2)) == 1
    assert status(updates).refused == {2: "its first start failed (It does not load)"}
    assert "Update 2 is rolled back" in status(updates).problem
    assert check(updates).result is CheckResult.REFUSED_BEFORE
    assert teaches(1)
    publisher.release()
    assert check(updates).result is CheckResult.INSTALLED


def test_the_older_version_loads_with_the_memory_freed_and_a_stop_does_not_undo_it(updates, second):
    loaded = WeakSet()

    def load():
        assert not loaded
        loaded.add(model := Random())  # noqa: F841
        fails_on(2)()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        start(updates, load)
    assert (status(updates).version, list(status(updates).refused)) == (1, [2])


def test_a_killed_start_rolls_back(updates, second):
    assert in_child(lambda: start(updates, die)) == -signal.SIGKILL
    assert start(updates, updates.version_in_use) == 1
    assert status(updates).refused == {2: "its first start was killed"}


def test_two_bad_versions_in_a_row_fall_back_to_the_last_that_started(updates, publisher):
    start(updates, updates.version_in_use)
    for _ in range(3):
        publisher.release()
        check(updates)
    assert start(updates, fails_on(2, 3, 4)) == 1
    assert teaches(1)


def test_a_fault_that_the_older_version_shares_is_not_blamed_on_the_update(updates, second):
    with pytest.raises(PrataError, match=r"^It does not load\.$"):
        start(updates, fails_on(0, 1, 2))
    assert (status(updates).version, status(updates).refused, status(updates).problem) == (
        2,
        {},
        None,
    )


def test_a_failed_start_beside_another_programs_lesson_is_not_tried_for_ever(updates, second):
    tries = []
    with lesson_under_way(updates), pytest.raises(PrataError, match=r"^It does not load\.$"):
        start(updates, lambda: tries.append(1) or fails_on(2)())
    assert (len(tries), status(updates).version) == (2, 2)


def test_only_a_first_start_with_this_release_is_a_trial(updates, second, monkeypatch):
    start(updates, updates.version_in_use)
    assert in_child(lambda: start(updates, die)) == -signal.SIGKILL
    with pytest.raises(PrataError, match="does not load"):
        start(updates, fails_on(2))
    assert updates.version_in_use() == 2
    monkeypatch.setattr(switching, "release", lambda: "99.0")
    assert start(updates, fails_on(2)) == 1


@pytest.mark.parametrize(("hung_after_s", "next_version"), [(1000, 2), (0, 1)])
def test_a_stopped_start_counts_only_if_it_had_hung(
    updates, second, monkeypatch, hung_after_s, next_version
):
    monkeypatch.setattr(switching, "HUNG_START_S", hung_after_s)
    with pytest.raises(KeyboardInterrupt), starting(updates):
        raise KeyboardInterrupt
    assert start(updates, updates.version_in_use) == next_version


def test_a_second_program_that_starts_meanwhile_does_not_take_the_first_for_killed(updates, second):
    with starting(updates), starting(updates) as version:
        assert version == 2
    assert status(updates).refused == {}


@pytest.mark.parametrize("damage", ["state", "full disk", "metadata"])
def test_no_fault_of_the_updates_stops_a_lesson(updates, workspace, damage):
    if damage == "state":
        (workspace.updates / "state.json").write_text("{")
    elif damage == "full disk":
        (workspace.updates / ".state.json.draft").symlink_to("/dev/full")
    else:
        rmtree(workspace.updates / "metadata")
    assert start(updates, lambda: teaches(1))
    with lesson_under_way(updates) as version:
        assert version == 1


def test_rolling_back_by_hand_ends_at_the_shipped_lesson_and_can_be_undone(
    updates, workspace, second
):
    controls.roll_back(updates)
    assert teaches(1)
    assert check(updates).result is CheckResult.REFUSED_BEFORE
    controls.roll_back(updates)
    assert workspace.lesson_folder() == CAFE
    with pytest.raises(PrataError, match="none to roll back"):
        controls.roll_back(updates)
    assert check(updates, retry=True).result is CheckResult.INSTALLED
    assert (status(updates).version, list(status(updates).refused)) == (2, [1])


def test_a_pin_holds_any_published_version(updates, publisher, server):
    controls.pin(updates, None, partial(check, updates))
    for _ in range(2):
        publisher.release()
    assert (check(updates).result, server.asked) == (CheckResult.PINNED, [])
    controls.pin(updates, 3, partial(check, updates))
    controls.pin(updates, 2, partial(check, updates))
    assert teaches(2)
    with pytest.raises(PrataError, match="holds no version 7"):
        controls.pin(updates, 7, partial(check, updates))
    with pytest.raises(PrataError, match="Version 2 is pinned"):
        controls.roll_back(updates)
    controls.unpin(updates)
    check(updates)
    assert teaches(3)


def test_a_device_takes_only_its_own_channel_and_share(updates, publisher):
    publisher.release(channel="Pilot")
    publisher.offer(2, share=0)
    assert check(updates).result is CheckResult.CURRENT
    controls.follow(updates, None, None, "pliot")
    with pytest.raises(PrataError, match="no channel called pliot"):
        check(updates)
    controls.follow(updates, None, None, "pilot")
    check(updates)
    assert teaches(2)


def test_a_wider_share_keeps_its_devices_and_each_version_tries_others():
    def takers(version, share):
        channels = Channels(shares={"stable": {1: 100, version: share}})
        return {lot for lot in range(2000) if channels.offered("stable", str(lot)) == version}

    assert 140 < len(takers(2, 10)) < 260
    assert takers(2, 10) < takers(2, 50) < takers(2, 100) == set(range(2000))
    assert len(takers(2, 10) & takers(3, 10)) < 60


def test_old_versions_are_cleared_away_and_a_teachers_files_are_not(updates, workspace, publisher):
    own = [workspace.own_topics / "min.yaml", workspace.state / "selectors" / "1" / "bundle.json"]
    for path in own:
        path.parent.mkdir(parents=True)
        path.write_text("mine")
    for _ in range(3):
        publisher.release()
        check(updates)
        start(updates, updates.version_in_use)
    assert sorted(path.name for path in workspace.updates.glob("versions/*")) == ["3", "4"]
    assert len(list(workspace.updates.glob("files/*"))) == 2
    assert [path.read_text() for path in own] == ["mine", "mine"]


def test_a_damaged_file_is_repaired_and_never_passed_on(updates, workspace, publisher):
    def damage():
        (path := workspace.lesson_folder() / "same.yaml").chmod(0o644)
        path.write_text("rot")

    publisher.release(files={"same.yaml": another_topic("same")})
    check(updates)
    damage()
    assert repair(updates, None, lambda done, total: None) == 1
    assert teaches(2)
    damage()
    publisher.release()
    check(updates)
    assert teaches(3)


def test_an_updated_lesson_is_found_by_name_but_a_local_one_comes_first(
    workspace, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert workspace.lesson_folder(Path("cafe")) == workspace.lesson_folder() != CAFE
    assert workspace.lesson_folder(Path("none")) == Path("none")
    Path("cafe").mkdir()
    assert workspace.lesson_folder(Path("cafe")) == Path("cafe")
