"""Which bundle is in use: switching between lessons, and going back when a first start fails.

The state says which version is wanted, and the link `current` follows it by one atomic rename when
no lesson is running. So a process that is killed at any point leaves a complete version in use, and
the next one finishes the switch. Nothing here needs the date, and no fault here stops a lesson.
"""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from traceback import clear_frames
from typing import TypeVar

from edge.errors import PrataError
from edge.updates.bundle import release
from edge.updates.store import NO_BUNDLE, UpdateStore

log = logging.getLogger(__name__)

Loaded = TypeVar("Loaded")

HUNG_START_S = 240.0
"""A start that is stopped after this long has hung. The pipeline's unit stops one after 300 s."""


class RolledBackError(PrataError):
    def __init__(self, version: int, reason: str) -> None:
        super().__init__(f"Update {version} is rolled back, since {reason}.")
        self.version = version


def switch(store: UpdateStore) -> bool:
    """Activate the wanted version, unless a lesson is running. Returns whether it is in use."""
    with store.lock("state"):
        wanted = store.read_state().wanted
        if wanted == store.version_in_use():
            return True
        with store.lock("lesson", wait=False) as idle:
            if idle:
                store.activate(wanted)
        return idle


def lesson_is_running(store: UpdateStore) -> bool:
    with store.lock("state"), store.lock("lesson", wait=False) as idle:
        return not idle


@contextmanager
def lesson_under_way(store: UpdateStore) -> Iterator[int]:
    """Blocks switching, and yields the version in use. A deferred switch is made at the end."""
    try:
        with ExitStack() as held:
            with _logging_faults():
                held.enter_context(store.lock("lesson", shared=True))
            yield store.version_in_use()
    finally:
        with _logging_faults():
            switch(store)


@contextmanager
def starting(store: UpdateStore) -> Iterator[int]:
    """Around the loading of models and lessons. Yields their version.

    If a version's first start fails here, or was killed here last time, the version is refused
    for good, the one before it is put back, and RolledBackError is raised.
    """
    with _logging_faults():
        switch(store)
    with lesson_under_way(store) as version, ExitStack() as held:
        on_trial = was_killed = False
        with _logging_faults():
            if _is_untried(store, version) and held.enter_context(store.lock("start", wait=False)):
                with store.editing_state() as state:
                    was_killed, state.starting = state.starting == version, version
                on_trial = True
        if was_killed:
            raise _roll_back(store, version, "its first start was killed")
        with _trial(store, version) if on_trial else ExitStack():
            yield version


def start(store: UpdateStore, load: Callable[[], Loaded]) -> Loaded:
    """Call `load` within `starting`, and after a rollback again, so that the lesson takes place.

    If the older version fails as well, the fault is not the update's but, say, a mistyped
    option's, and the update is put back.
    """
    try:
        with starting(store):
            return load()
    except RolledBackError as rollback:
        if rollback.__cause__:  # its frames hold the models that did load
            clear_frames(rollback.__cause__.__traceback__)
        try:
            loaded = start(store, load)
        except Exception as error:
            with _logging_faults():
                with store.editing_state() as state:
                    if store.version_dir(rollback.version).is_dir():
                        state.accept(rollback.version)
                        state.problem = None
                switch(store)
            raise rollback.__cause__ or error from None
        log.warning("%s", rollback)
        return loaded


def _is_untried(store: UpdateStore, version: int) -> bool:
    """A new release makes a version untried again. A refused one may still be held by a lesson."""
    state = store.read_state()
    return version not in (NO_BUNDLE, *state.refused) and state.started.get(version) != release()


@contextmanager
def _trial(store: UpdateStore, version: int) -> Iterator[None]:
    began_s = time.monotonic()
    try:
        yield
    except Exception as error:
        raise _roll_back(
            store, version, f"its first start failed ({str(error).rstrip('.')})"
        ) from error
    except BaseException:
        # Someone has stopped it. The mark of a hung start is left, as if it had been killed.
        if time.monotonic() - began_s < HUNG_START_S:
            with _logging_faults(), store.editing_state() as state:
                state.starting = None
        raise
    with _logging_faults(), store.editing_state() as state:
        state.starting, state.started[version] = None, release()


def _roll_back(store: UpdateStore, version: int, reason: str) -> RolledBackError:
    rollback = RolledBackError(version, reason)
    with store.editing_state() as state:
        state.starting, state.problem = None, f"{rollback} Tell its publisher."
        state.refuse(version, reason)
    return rollback


@contextmanager
def _logging_faults() -> Iterator[None]:
    try:
        yield
    except (OSError, PrataError) as error:
        log.warning("Updates are out of order, but lessons go on: %s", error)
