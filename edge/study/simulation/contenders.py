"""The mind that a name stands for when it is to meet the simulated learners."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from edge.activities.cafe.activity import CafeActivity
from edge.activities.resources import Resources
from edge.errors import PrataError
from edge.lesson.lesson import Lesson
from edge.model_store.installed import ModelStore
from edge.selection import selector_store
from edge.selection.bundle import load_bundle
from edge.selection.method import Method
from edge.selection.selector_store import SelectorStore
from edge.settings import Plan, Strategy
from edge.workspace import Workspace

_UPDATE_PARTS = "lessons", "models", "selector"


def mind_for(name: str, strategy: Strategy, open_lesson: Callable[[], Lesson]) -> CafeActivity:
    """All else is as on this device. `strategy` holds unless the name is one."""
    SelectorStore(Workspace.from_environment()).expire_if_possible()
    if (key := name.casefold()) in list(Strategy):
        return CafeActivity(open_lesson(), Plan(strategy=Strategy(key)))
    plan = Plan(strategy=strategy)
    if key in list(Method):
        return CafeActivity(
            open_lesson(), plan, Resources.of(Workspace.from_environment(), Method(key))
        )
    trained = {
        folder.name: folder for folder in SelectorStore(Workspace.from_environment()).local()
    }
    folder = trained.get(name, Path(name))
    if key == selector_store.PRIORS:
        lesson = open_lesson()
        with _device_with(None):
            return CafeActivity(lesson, plan)
    if not folder.is_dir():
        known = ", ".join([*Strategy, *Method, selector_store.PRIORS, *trained])
        raise PrataError(
            f"There is nothing called {name}; give a bundle's folder, or one of {known}."
        )
    if not any((folder / part).is_dir() for part in _UPDATE_PARTS):
        return CafeActivity(open_lesson(), plan).using(Method.FUSED, load_bundle(folder))
    if (folder / "selector").is_dir():
        load_bundle(folder / "selector")  # A lesson would go on without a damaged one.
    with _device_with(folder):
        return CafeActivity(open_lesson(), plan)


@contextmanager
def _device_with(update: Path | None) -> Iterator[None]:
    """A scratch state with the teacher's topics, so that the real one is never switched."""
    topics, real = (
        Workspace.from_environment().own_topics.resolve(),
        os.environ.get("PRATA_STATE_DIR", ""),
    )
    with TemporaryDirectory() as os.environ["PRATA_STATE_DIR"]:
        try:
            Workspace.from_environment().own_topics.symlink_to(topics)
            if update:
                Workspace.from_environment().updates.mkdir()
                (Workspace.from_environment().updates / "current").symlink_to(update.resolve())
                ModelStore(Workspace.from_environment()).preference_mark.touch()
            yield
        finally:
            os.environ["PRATA_STATE_DIR"] = real
