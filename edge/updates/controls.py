"""The manual controls of `prata update`: follow, prefer, pin, unpin and rollback."""

from collections.abc import Callable
from pathlib import Path

from edge.errors import PrataError
from edge.updates.store import NO_BUNDLE, UpdateStore
from edge.updates.switching import switch
from edge.updates.transport import normalise_source
from edge.updates.trust import ROOT_FILE, read_root
from edge.updates.validation import roles_lost


def follow(store: UpdateStore, source: str | None, trust: Path | None, channel: str | None) -> None:
    """What is not given stays as it was."""
    with store.editing_state() as state:
        state.source = normalise_source(source) if source else state.source
        state.root = read_root(trust).to_bytes().decode() if trust else state.root
        state.channel = channel.strip().lower() if channel else state.channel
        if not (state.source and state.root):
            raise PrataError(
                "The first time, name both the source and its publisher's root.json: "
                "`prata update follow SOURCE --trust root.json`."
            )
        state.checked_at = state.problem = None
        if trust:  # the link to the newest root, which may be another publisher's
            (store.metadata / ROOT_FILE).unlink(missing_ok=True)


def prefer_local(store: UpdateStore, prefer: bool) -> None:
    with store.lock("state"):
        if prefer:
            store.models.preference_mark.touch()
        else:
            store.models.preference_mark.unlink(missing_ok=True)


def pin(store: UpdateStore, version: int | None, fetch: Callable[[], object]) -> None:
    """By default the one in use. If it is not on the disk and `fetch` fails, nothing changes."""
    with store.editing_state() as state:
        before = state.pin, state.problem
        state.pin = store.version_in_use() if version is None else version
        if is_on_disk := state.pin in (NO_BUNDLE, store.version_in_use(), *state.accepted):
            _check_no_role_is_lost(store, state.wanted, state.pin)
            state.accept(state.pin)
    switch(store)
    if not is_on_disk:
        try:
            fetch()
        except (PrataError, OSError):
            with store.editing_state() as state:
                state.pin, state.problem = before
            raise


def unpin(store: UpdateStore) -> None:
    with store.editing_state() as state:
        state.pin = None


def roll_back(store: UpdateStore) -> None:
    """Undo the latest update, which is not taken again."""
    with store.editing_state() as state:
        if state.pin is not None:
            raise PrataError(f"Version {state.pin} is pinned; run `prata update unpin` first.")
        if (version := state.wanted) == NO_BUNDLE:
            raise PrataError("No update is in use, so there is none to roll back.")
        state.refuse(version, "it was rolled back by hand")
        _check_no_role_is_lost(store, version, state.wanted)
    switch(store)


def _check_no_role_is_lost(store: UpdateStore, old: int, new: int) -> None:
    if lost := roles_lost(store, old, new):
        raise PrataError(
            f"Without version {old} this device would have no {lost[0]} model; "
            "pin another version that has one, or run `prata models fetch --force` first."
        )
