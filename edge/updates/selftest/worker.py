"""The self-test's worker process, which compares two versions' models for accuracy and speed.

Its arguments are STATE MODELS PROVIDER NEW OLD. It prints a line of JSON for each model.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from time import perf_counter

import numpy as np

from edge.errors import PrataError
from edge.model_build.graph import overflows_here
from edge.model_store.installed import Model
from edge.updates.bundle import DEFAULT_SLOWDOWN, UpdateBundle, parse
from edge.updates.selftest.runner import SelfTestVerdict, pairs_to_compare
from edge.updates.selftest.tasks import TESTS, Task, speech
from edge.updates.store import BUNDLE_JSON, UpdateStore
from edge.workspace import Workspace

MAX_LOSS = 0.3
"""How far the share of right answers may fall below the installed model's."""
MAX_ROUNDS = 4
_OVERFLOWS = "has 8-bit weights, which overflow on this processor (it needs PRATA_WEIGHT_BITS=7)"


def evaluate(new: Model, old: Model | None, slowdown: float) -> SelfTestVerdict:
    test = TESTS[new.role]
    try:
        # An overflow only makes the answers worse, which so few tasks may not show.
        if any(map(overflows_here, new.folder.glob("*.onnx"))):
            return SelfTestVerdict(model=new.id, fault=_OVERFLOWS)
        tasks = test.tasks(new)
        right = _share_right(tasks)
    except Exception as error:  # a broken model can fail in any library's way
        cause = error.__cause__ if isinstance(error.__cause__, Exception) else error
        return SelfTestVerdict(model=new.id, fault=f"cannot be run ({str(cause).strip()[:200]})")
    verdict = SelfTestVerdict(model=new.id, right=right)
    old_tasks, old_right = _baseline(old)
    if right < (needed := max(test.pass_mark, old_right - MAX_LOSS)):
        verdict.fault = f"gives wrong answers ({right:.0%} right, where {needed:.0%} is needed)"
    elif old and old_tasks:
        for verdict.slowdown in _slowdowns(tasks, old_tasks):
            if verdict.slowdown <= slowdown:
                return verdict
        verdict.fault = (
            f"is too slow ({verdict.slowdown:.1f} times as slow as the installed {old.id}, "
            f"where {slowdown:g} is allowed)"
        )
    return verdict


def _share_right(tasks: Sequence[Task]) -> float:
    return fmean(task() for task in tasks)


def _baseline(old: Model | None) -> tuple[Sequence[Task], float]:
    """An installed model that is broken must not keep its replacement out."""
    if old:
        with suppress(Exception):
            tasks = TESTS[old.role].tasks(old)
            if (right := _share_right(tasks)) >= TESTS[old.role].pass_mark:
                return tasks, right
    return [], 0.0


def _slowdowns(new: Sequence[Task], old: Sequence[Task]) -> Iterator[float]:
    """Estimates of the new model's time over the old one's, each better than the last.

    The two take turns at each task, so that heat and other work slow both alike. Such things only
    ever add time, so each task counts with its quickest run.
    """
    quickest_s = np.full((len(new), 2), np.inf)
    for turn in range(MAX_ROUNDS):
        for row, pair in enumerate(zip(new, old, strict=True)):
            for side in (0, 1) if (row + turn) % 2 else (1, 0):
                began_s = perf_counter()
                pair[side]()
                quickest_s[row, side] = min(quickest_s[row, side], perf_counter() - began_s)
        new_s, old_s = quickest_s.sum(axis=0)
        yield float(new_s / old_s)


def main(store: UpdateStore, new: int, old: int) -> None:
    try:
        speech()
    except PrataError as error:
        sys.exit(str(error))
    bundle = parse(UpdateBundle, (store.version_dir(new) / BUNDLE_JSON).read_bytes())
    for model, baseline in pairs_to_compare(store, new, old):
        verdict = evaluate(model, baseline, bundle.slowdowns.get(model.id, DEFAULT_SLOWDOWN))
        print(verdict.model_dump_json(), flush=True)
        if verdict.fault:
            return


if __name__ == "__main__":
    state, models, provider, new, old = sys.argv[1:]
    main(UpdateStore(Workspace(Path(state), Path(models), provider)), int(new), int(old))
