"""One check for updates, from the signed metadata to the switch."""

import errno
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta, timezone

from edge.errors import PrataError
from edge.updates.bundle import RefusalError, UpdateBundle
from edge.updates.client import Client, OfflineError
from edge.updates.contents import check_staged
from edge.updates.outcome import CheckResult, SelfTestVerdict, UpdateOutcome
from edge.updates.selftest import self_test
from edge.updates.staging import Progress, clear_away, stage
from edge.updates.store import NO_BUNDLE, UpdateStore
from edge.updates.switching import lesson_is_on, release, switch
from edge.updates.transport import as_source

log = logging.getLogger(__name__)

_LESSON_POLL_S = 1.0
_MIN_UNATTENDED_GAP = timedelta(minutes=1)


class BusyError(PrataError):
    pass


def check(
    store: UpdateStore,
    source: str | None = None,
    *,
    wait: bool = False,
    retry: bool = False,
    progress: Progress = lambda done, total: None,
) -> UpdateOutcome:
    """`wait` for a lesson to end before the self-test; `retry` a version that has been refused."""
    with _alone(store), _on_record(store):
        switch(store)
        state = store.read_state()
        if state.pin == state.wanted:
            return UpdateOutcome(CheckResult.PINNED, state.wanted)
        client = _connect(store, source)
        version = state.pin or client.channels().offered(state.channel, state.lot) or state.wanted
        if version == state.wanted:
            return UpdateOutcome(
                CheckResult.CURRENT if switch(store) else CheckResult.WAITING, version
            )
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
        in_use = switch(store)
        clear_away(store)
        return UpdateOutcome(
            CheckResult.INSTALLED if in_use else CheckResult.WAITING, version, verdicts
        )


def check_unattended(
    store: UpdateStore, source: str | None, *, retry: bool, progress: Progress
) -> UpdateOutcome | None:
    """For the timer. None if it is too soon, or there is nobody to ask just now."""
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
    with _alone(store):
        client = _connect(store, source)
        return stage(store, client.bundle(version), client, progress)


def _connect(store: UpdateStore, source: str | None) -> Client:
    state = store.read_state()
    if not (state.root and state.source):
        raise OfflineError(
            "This device follows no publisher; run `prata update follow SOURCE --trust root.json`."
        )
    return Client(store.metadata, as_source(source) if source else state.source, state.root)


def _fetch_and_test(
    store: UpdateStore, client: Client, bundle: UpdateBundle, wait: bool, progress: Progress
) -> list[SelfTestVerdict] | None:
    if not bundle.is_readable_by(release()):
        raise RefusalError(
            f"Version {bundle.version} is for Prata {bundle.releases}, and this is {release()}; "
            "run the install command again to upgrade, or ask for a bundle for this release."
        )
    clear_away(store, sparing=bundle.files.values())
    stage(store, bundle, client, progress)
    old = store.version_in_use()
    try:
        check_staged(store, bundle, store.listing(UpdateBundle, old))
    except PrataError as error:
        raise _refuse(store, bundle, str(error).partition("; ")[0].rstrip(".")) from error
    while (verdicts := self_test(store, bundle.version, old)) is None and wait:
        log.info("The self-test of version %d waits for the lesson to end.", bundle.version)
        while lesson_is_on(store):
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
def _alone(store: UpdateStore) -> Iterator[None]:
    with store.lock("check", wait=False) as alone:
        if not alone:
            raise BusyError("Another check for updates is running; wait for it to end.")
        yield


@contextmanager
def _on_record(store: UpdateStore) -> Iterator[None]:
    """Keeps when the check was made and why it failed, for the status."""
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
