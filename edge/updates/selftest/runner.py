"""Starting and supervising the self-test's worker process.

The models run in a process of their own because a broken one can crash or hang, and because a
lesson that begins must get the processor and the memory back at once.
"""

import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from edge.errors import PrataError
from edge.extras import require_extra
from edge.model_store.installed import Model
from edge.updates.store import UpdateStore
from edge.updates.switching import lesson_is_running

TIME_LIMIT_S = 20 * 60
_POLL_S = 0.2


class SelfTestVerdict(BaseModel):
    model: str
    right: float | None = None
    """The share of its answers that were right."""
    slowdown: float | None = None
    """Its time over the installed model's, where there is one."""
    fault: str | None = None

    def describe_pass(self) -> str:
        speed = f", in {self.slowdown:.2f} times the installed one's time" if self.slowdown else ""
        return f"{self.model} passes its self-test: {self.right:.0%} right{speed}."


def pairs_to_compare(store: UpdateStore, new: int, old: int) -> list[tuple[Model, Model | None]]:
    """Each new or changed model, with the installed one that it replaces."""
    incoming, outgoing = store.models_of(new), store.models_of(old)
    installed, pairs = outgoing + store.models.local(), []
    for model in incoming:
        is_best = model is next(each for each in incoming if each.role is model.role)
        same_role = (each for each in installed if each.role is model.role)
        baseline = next((each for each in same_role if is_best or each.id == model.id), None)
        if not (baseline and baseline in outgoing and baseline.sha256 == model.sha256):
            pairs.append((model, baseline))
    return pairs


def self_test(store: UpdateStore, new: int, old: int) -> list[SelfTestVerdict] | None:
    """A verdict for each model, up to the first fault. None if a lesson interrupts it."""
    if not (pairs := pairs_to_compare(store, new, old)):
        return []
    require_extra("build")  # the worker inspects the graphs with onnx
    if lesson_is_running(store):
        return None
    deadline_s = time.monotonic() + TIME_LIMIT_S
    with _start_worker(store, new, old) as process:
        try:
            while process.returncode is None and time.monotonic() < deadline_s:
                if lesson_is_running(store):
                    return None
                with suppress(subprocess.TimeoutExpired):
                    process.communicate(timeout=_POLL_S)
            has_hung = process.returncode is None
        finally:
            process.kill()
        stdout, stderr = process.communicate()
    verdicts = [SelfTestVerdict.model_validate_json(line) for line in stdout.splitlines()]
    if process.returncode == 0:
        return verdicts
    if process.returncode in (1, -signal.SIGINT, -signal.SIGTERM):  # not a model's fault
        reason = stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise PrataError(f"The self-test could not be run: {reason or 'it was stopped.'}")
    fault = "never answers" if has_hung else "crashes, or needs more memory than there is"
    running, _ = pairs[min(len(verdicts), len(pairs) - 1)]
    return [*verdicts, SelfTestVerdict(model=running.id, fault=fault)]


def _start_worker(store: UpdateStore, new: int, old: int) -> "subprocess.Popen[bytes]":
    state, models = store.workspace.state.absolute(), store.workspace.models.absolute()
    arguments = map(str, (state, models, store.workspace.provider, new, old))
    return subprocess.Popen(
        [sys.executable, "-m", "edge.updates.selftest.worker", *arguments],
        cwd=Path(__file__).parents[3],  # Python imports from here, so it must not be a USB stick
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
