"""Checking for an update: verify, download, validate, self-test and switch."""

import errno
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone

from edge.enums import Named
from edge.errors import PrataError
from edge.updates.bundle import RefusalError, UpdateBundle
from edge.updates.client import Client, OfflineError
from edge.updates.selftest.runner import SelfTestVerdict, self_test
from edge.updates.staging import Progress, collect_garbage, stage
from edge.updates.store import NO_BUNDLE, UpdateStore, version_name
from edge.updates.switching import lesson_is_running, switch
from edge.updates.transport import normalise_source
from edge.updates.validation import check_staged

log = logging.getLogger(__name__)

_LESSON_POLL_S = 1.0
_MIN_UNATTENDED_GAP = timedelta(minutes=1)


class BusyError(PrataError):
    """Another check is running."""


class CheckResult(Named):
    INSTALLED = "installed"
    WAITING = "waiting"
    """It is tested, and comes into use when the lesson is over."""
    PUT_OFF = "put_off"
    """It is fetched, but a lesson keeps it from being tested."""
    CURRENT = "current"
    PINNED = "pinned"
    OLDER = "older"
    """The channel offers an older version than the one in use."""
    REFUSED_BEFORE = "refused_before"


_SENTENCES = {
    CheckResult.INSTALLED: "{} is installed and in use.",
    CheckResult.WAITING: "{} comes into use when the lesson is over.",
    CheckResult.PUT_OFF: "{} is fetched; check again after the lesson, to test it.",
    CheckResult.CURRENT: "{} is in use, and nothing newer is offered to this device.",
    CheckResult.PINNED: "{} is pinned, so no other is taken.",
    CheckResult.OLDER: "{} is offered, but is older than the one in use, so it is not taken.",
    CheckResult.REFUSED_BEFORE: "{} was refused before; `prata update check --retry` tries again.",
}


@dataclass(frozen=True)
class UpdateOutcome:
    result: CheckResult
    version: int
    verdicts: list[SelfTestVerdict] = field(default_factory=list)

    def __str__(self) -> str:
        sentence = _SENTENCES[self.result].format(version_name(self.version).capitalize())
        return "\n".join([*(verdict.describe_pass() for verdict in self.verdicts), sentence])


def check(
    store: UpdateStore,
    source: str | None = None,
    *,
    wait: bool = False,
    retry: bool = False,
    progress: Progress = lambda done, total: None,
) -> UpdateOutcome:
    """`wait` for a lesson to end before the self-test; `retry` a version that has been refused."""
    with _exclusive(store), _recording_result(store):
        switch(store)
        state = store.read_state()
        if state.pin == state.wanted:
            return UpdateOutcome(CheckResult.PINNED, state.wanted)
        client = _connect(store, source)
        version = state.pin or client.channels().offered(state.channel, state.lot) or state.wanted
        if version == state.wanted:
            result = CheckResult.CURRENT if switch(store) else CheckResult.WAITING
            return UpdateOutcome(result, version)
        if version < state.wanted and not state.pin:
            return UpdateOutcome(CheckResult.OLDER, version)
        if version in state.refused and not retry:
            return UpdateOutcome(CheckResult.REFUSED_BEFORE, version)
        verdicts: list[SelfTestVerdict] | None = []
        if version not in state.accepted:
            verdicts = _fetch_and_test(store, client, client.bundle(version), wait, progress)
        if verdicts is None:
            return UpdateOutcome(CheckResult.PUT_OFF, version)
        with store.editing_state() as state:
            if state.pin is not None and state.pin != version:  # it was pinned meanwhile
                return UpdateOutcome(CheckResult.PINNED, state.pin)
            state.accept(version)
        result = CheckResult.INSTALLED if switch(store) else CheckResult.WAITING
        collect_garbage(store)
        return UpdateOutcome(result, version, verdicts)


def check_unattended(
    store: UpdateStore, source: str | None, *, retry: bool, progress: Progress
) -> UpdateOutcome | None:
    """For the timer. None if it is too soon, or the source cannot be reached just now."""
    state = store.read_state()
    since = state.checked_at and abs(datetime.now(timezone.utc) - state.checked_at)
    if not state.source or (since and since < _MIN_UNATTENDED_GAP):
        return None
    try:
        return check(store, source, wait=True, retry=retry, progress=progress)
    except (OfflineError, BusyError) as error:
        log.info("%s", error)
        return None


def repair(store: UpdateStore, source: str | None, progress: Progress) -> int:
    """Fetch anew what is damaged in the version in use. Returns the number of files."""
    if (version := store.version_in_use()) == NO_BUNDLE:
        raise PrataError("No update is in use, so none needs repair; run `prata models verify`.")
    with _exclusive(store):
        client = _connect(store, source)
        return stage(store, client.bundle(version), client, progress)


def _connect(store: UpdateStore, source: str | None) -> Client:
    state = store.read_state()
    if not (state.root and state.source):
        raise OfflineError(
            "This device follows no publisher; run `prata update follow SOURCE --trust root.json`."
        )
    return Client(store.metadata, normalise_source(source) if source else state.source, state.root)


def _fetch_and_test(
    store: UpdateStore, client: Client, bundle: UpdateBundle, wait: bool, progress: Progress
) -> list[SelfTestVerdict] | None:
    """None if a lesson keeps the self-test from running."""
    if bundle.incompatibility:
        raise RefusalError(
            f"{bundle.incompatibility}; "
            "run the install command again to upgrade, or ask for a bundle for this release."
        )
    collect_garbage(store, sparing=bundle.files.values())
    stage(store, bundle, client, progress)
    old = store.version_in_use()
    try:
        check_staged(store, bundle, store.read_bundle(UpdateBundle, old))
    except PrataError as error:
        raise _refuse(store, bundle, str(error).partition("; ")[0].rstrip(".")) from error
    while (verdicts := self_test(store, bundle.version, old)) is None and wait:
        log.info("The self-test of version %d waits for the lesson to end.", bundle.version)
        while lesson_is_running(store):
            time.sleep(_LESSON_POLL_S)
    if verdicts and verdicts[-1].fault:
        raise _refuse(store, bundle, f"{verdicts[-1].model} {verdicts[-1].fault}")
    return verdicts


def _refuse(store: UpdateStore, bundle: UpdateBundle, reason: str) -> RefusalError:
    """For a fault in what was signed, which fetching it again would not mend."""
    with store.editing_state() as state:
        state.refuse(bundle.version, reason)
    return RefusalError(f"Version {bundle.version} is refused: {reason}; tell its publisher.")


@contextmanager
def _exclusive(store: UpdateStore) -> Iterator[None]:
    with store.lock("check", wait=False) as acquired:
        if not acquired:
            raise BusyError("Another check for updates is running; wait for it to end.")
        yield


@contextmanager
def _recording_result(store: UpdateStore) -> Iterator[None]:
    """Records when the check was made and why it failed, for the status."""
    try:
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            raise RefusalError(
                f"The disk is full, so the update stopped; free some space in {store.folder}."
            ) from error
    except OfflineError:  # most classrooms are, and a stick is taken out after use
        raise
    except (PrataError, OSError) as error:
        _record(store, str(error))
        raise
    _record(store, None)


def _record(store: UpdateStore, problem: str | None) -> None:
    with suppress(OSError), store.editing_state() as state:
        state.checked_at, state.problem = datetime.now(timezone.utc), problem
