"""What a name given to `prata compare --simulated` stands for."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from edge.activities.cafe.activity import CafeActivity
from edge.activities.registry import open_lesson
from edge.activities.resources import NluModels, Resources
from edge.errors import PrataError
from edge.model_store.installed import ModelStore
from edge.selection.bundle import load_bundle
from edge.selection.method import Method
from edge.selection.selector_store import PRIORS, SelectorStore
from edge.settings import Plan, Strategy
from edge.workspace import Workspace

_UPDATE_PARTS = "lessons", "models", "selector"


def activity_named(
    name: str, workspace: Workspace, lesson: Path | None, strategy: Strategy
) -> CafeActivity:
    """With a strategy, a method, a selector or an update. All else is as in the workspace."""
    (store := SelectorStore(workspace)).expire_if_possible()
    trained = {folder.name: folder for folder in store.local()}
    key, folder = name.casefold(), trained.get(name, Path(name))
    if key in list(Strategy):
        strategy, resources = Strategy(key), Resources.of(workspace)
    elif key in list(Method):
        resources = Resources.of(workspace, Method(key))
    elif key == PRIORS:
        resources = Resources(NluModels(workspace))
    elif any((folder / part).is_dir() for part in _UPDATE_PARTS):
        return _with_update(folder, workspace, lesson, strategy)
    elif folder.is_dir():
        resources = Resources(NluModels(workspace), bundle=load_bundle(folder))
    else:
        known = ", ".join([*Strategy, *Method, PRIORS, *trained])
        raise PrataError(
            f"There is nothing called {name}; give a bundle's folder, or one of {known}."
        )
    return CafeActivity(open_lesson(workspace, lesson), Plan(strategy=strategy), resources)


def _with_update(
    update: Path, workspace: Workspace, lesson: Path | None, strategy: Strategy
) -> CafeActivity:
    """In a scratch state with the teacher's topics, so that the real one is never switched."""
    if (update / "selector").is_dir():
        load_bundle(update / "selector")  # A lesson would go on without a damaged one.
    with TemporaryDirectory() as state:
        scratch = replace(workspace, state=Path(state))
        scratch.own_topics.symlink_to(workspace.own_topics.resolve())
        scratch.updates.mkdir()
        scratch.current_update.symlink_to(update.resolve())
        ModelStore(scratch).preference_mark.touch()
        plan = Plan(strategy=strategy)
        return CafeActivity(open_lesson(scratch, lesson), plan, Resources.of(scratch))
