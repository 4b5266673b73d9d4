from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from edge.cli import options
from edge.cli.output import emit
from edge.cli.replay import Utterances
from edge.errors import PrataError
from edge.text import counted
from edge.training.repair_recipe import DEFAULT_RECIPE, FeatureSelection, RepairRecipe
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.selection.bundle import SelectorManifest
    from edge.selection.selector_store import SelectorStore

app = Typer()

Logs = Annotated[
    list[Path] | None,
    Option(
        "--log",
        metavar="FILE",
        help="A wizard's log, a records.sqlite or its export. Repeatable. "
        "[default: this device's records]",
    ),
]


@app.callback(invoke_without_command=True)
def train(
    context: Context,
    logs: Logs = None,
    utterances: Utterances = None,
    lesson: options.LessonPath = None,
    out: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Write the bundle here, and do not put it to use."),
    ] = None,
    force: Annotated[bool, Option("--force", help="Use it even if it replays worse.")] = False,
    selection: Annotated[
        FeatureSelection,
        Option(case_sensitive=False, help="How the repair decisions' features are chosen."),
    ] = DEFAULT_RECIPE.selection,
    features: Annotated[
        int, Option(min=1, help="How many features are chosen.")
    ] = DEFAULT_RECIPE.features,
    best_wizards: Annotated[
        int | None, Option(min=1, help="Learn repair from only this many of the best wizards.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Learn from the wizard's choices, and use the new model unless it replays worse."""
    if context.invoked_subcommand:
        return
    if out:
        _require_vacant(out)
    from edge.activities.registry import ActivityRegistry
    from edge.training.logs import LogReader
    from edge.training.retrain import retrain, train_into

    workspace = Workspace.from_environment()
    reader = LogReader(workspace, ActivityRegistry(workspace, lesson).topics(), utterances)
    recipe = RepairRecipe(selection, features, best_wizards)
    if out:
        manifest = train_into(out, reader, logs or (), recipe)
        _show(manifest, str(out), as_json, folder=str(out))
        return
    outcome = retrain(reader, logs or (), force, recipe)
    if as_json:
        emit(**asdict(outcome))
    else:
        print(outcome.summary)
    if not outcome.in_use:
        raise PrataError("The new model replays worse; log more lessons, or give --force.")


@app.command("list")
def list_bundles(as_json: options.Json = False) -> None:
    """The bundles on this device. A star marks the one in use."""
    from edge.selection.bundle import read_manifest
    from edge.selection.selector_store import PRIORS

    (store := _store()).expire()
    used, manifests = store.folder_in_use(), store.local()
    if shipped := store.shipped_folder():
        manifests[shipped] = read_manifest(shipped)
    if not as_json:
        print(f"{' ' if used else '*'} {PRIORS}: the lesson's own, with nothing learned.")
    for folder, manifest in manifests.items():
        in_use, is_update = folder == used, folder == shipped
        label = f"{'*' if in_use else ' '} {manifest.version}{' (from an update)' * is_update}"
        _show(manifest, label, as_json, in_use=in_use, from_update=is_update, folder=str(folder))


@app.command()
def use(
    bundle: Annotated[str, Argument(help='A version, "priors", or a folder from --out.')],
) -> None:
    """Choose the bundle that lessons use."""
    if Path(bundle).is_dir():
        bundle = _store().adopt(Path(bundle))
    else:
        _store().use(bundle)
    print(f"Lessons now use {bundle}.")


@app.command()
def reset() -> None:
    """Go back to the bundle of the latest update, or to the priors if there is none."""
    from edge.selection.selector_store import version_of

    store = _store()
    store.reset()
    store.expire_if_possible()
    print(f"Lessons now use {version_of(store.in_use())}.")


@app.command()
def bert(
    out: Annotated[Path, Argument(metavar="FOLDER", help="Where the checkpoint is written.")],
    logs: Logs = None,
    utterances: Utterances = None,
    lesson: options.LessonPath = None,
    after_learner: Annotated[
        bool,
        Option("--after-learner", help="Pair lines with the learner's words, not the robot's."),
    ] = False,
    steps: Annotated[int, Option(min=1, help="Of eight pairs each.")] = 500,
) -> None:
    """Fine-tune BERT's next-sentence head, and export it. Needs the "train" extra."""
    _require_vacant(out)
    from edge.activities.registry import open_lesson
    from edge.model_build.fetch import fetch
    from edge.model_store.installed import ModelStore
    from edge.training.fine_tuning import fine_tune
    from edge.training.logs import LogReader

    workspace = Workspace.from_environment()
    reader = LogReader(workspace, open_lesson(workspace, lesson), utterances)
    examples = reader.read(*logs or ()).examples
    tuned = fine_tune(
        ModelStore(workspace), examples, reader.repertoires, after_learner, steps, out
    )
    print(
        f"Trained on {tuned.pairs:,} pairs. Of {tuned.tested} pairs from other learners it gets "
        f"{tuned.accuracy:.0%} right, and got {tuned.accuracy_before:.0%} before."
    )
    if after_learner:
        print(f"{out} and its export count as transcript; `prata records erase` leaves them.")
    if tuned.accuracy < tuned.accuracy_before:
        raise PrataError(f"That is worse, so it is not exported; `prata models fetch {out}` would.")
    fetch(ModelStore(workspace), str(out))
    print("It is exported, and `--scorer bert` now uses it.")


def _store() -> "SelectorStore":
    from edge.selection.selector_store import SelectorStore

    return SelectorStore(Workspace.from_environment())


def _require_vacant(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise PrataError(f"{folder} is taken; name a new or an empty folder.")


def _show(manifest: "SelectorManifest", label: str, as_json: bool, **more: object) -> None:
    lessons = len(manifest.lesson_ids)
    if as_json:
        facts = manifest.model_dump(mode="json", exclude={"agreements", "regressions"})
        emit(**facts, lessons=lessons, **more)
    else:
        print(
            f"{label}: {manifest.trained.astimezone():%Y-%m-%d %H:%M}, "
            f"{manifest.decisions:,} choices{' by a simulated wizard' * manifest.simulated} "
            f"in {counted(lessons, 'lesson')}."
            + ("" if manifest.agreement is None else f" Agreement {manifest.agreement:.0%}.")
            + " It holds features of learners' words." * manifest.has_words
        )
