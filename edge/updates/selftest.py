"""Trying a version's new models before it is used.

They run in a process of their own, since a broken one can crash or hang, and since a lesson that
begins must get the processor and the memory back at once.
"""

import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from edge.errors import PrataError
from edge.model_store.installed import Model
from edge.updates.outcome import SelfTestVerdict
from edge.updates.store import UpdateStore
from edge.updates.switching import lesson_is_on

TIME_LIMIT_S = 20 * 60
_POLL_S = 0.2


def pairs_to_compare(store: UpdateStore, new: int, old: int) -> list[tuple[Model, Model | None]]:
    """Each model to be run, with the one whose place it takes."""
    coming, going = (store.models_of(version) for version in (new, old))
    present, pairs = going + store.models.local(), []
    for model in coming:
        is_best = model is next(each for each in coming if each.role is model.role)
        rivals = (m for m in present if m.role is model.role and (is_best or m.id == model.id))
        rival = next(rivals, None)
        if not (rival in going and rival and rival.sha256 == model.sha256):
            pairs.append((model, rival))
    return pairs


def self_test(store: UpdateStore, new: int, old: int) -> list[SelfTestVerdict] | None:
    """The last verdict is the first with a fault, if any has one. None if a lesson came between."""
    if not (pairs := pairs_to_compare(store, new, old)):
        return []
    if lesson_is_on(store):
        return None
    deadline_s = time.monotonic() + TIME_LIMIT_S
    with _examination(store, new, old) as process:
        try:
            while process.returncode is None and time.monotonic() < deadline_s:
                if lesson_is_on(store):
                    return None
                with suppress(subprocess.TimeoutExpired):
                    process.communicate(timeout=_POLL_S)
            has_hung = process.returncode is None
        finally:
            process.kill()
        printed, complaints = process.communicate()
    verdicts = [SelfTestVerdict.model_validate_json(line) for line in printed.splitlines()]
    if process.returncode == 0:
        return verdicts
    if process.returncode in (1, -signal.SIGINT, -signal.SIGTERM):  # no model's doing
        reason = complaints.decode(errors="replace").strip().rpartition("\n")[2]
        raise PrataError(f"The self-test could not be run: {reason or 'it was stopped.'}")
    fault = "never answers" if has_hung else "crashes, or needs more memory than there is"
    return [
        *verdicts,
        SelfTestVerdict(model=pairs[min(len(verdicts), len(pairs) - 1)][0].id, fault=fault),
    ]


def _examination(store: UpdateStore, new: int, old: int) -> "subprocess.Popen[bytes]":
    workspace = store.workspace
    arguments = (
        workspace.state.absolute(),
        workspace.models.absolute(),
        workspace.provider,
        new,
        old,
    )
    return subprocess.Popen(
        [sys.executable, "-m", "edge.updates.examination", *map(str, arguments)],
        cwd=Path(__file__).parents[2],  # Python imports from here, so it must not be a USB stick
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
