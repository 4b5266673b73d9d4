import gc
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError
from edge.extras import require_extra
from edge.study import REPLAY_TURNS
from edge.text import counted
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.audio.signal import Samples
    from edge.study.data.corpus import StudyCorpus
    from edge.study.data.dataset import StudyDataset
    from edge.study.data.utterances import Engines
    from edge.transcript import Transcript

Exports = Annotated[
    list[Path] | None,
    Option(
        "--records",
        metavar="FILE",
        help="Lessons exported as JSON Lines. Repeatable. [default: this device's records]",
    ),
]
PageFolder = Annotated[
    Path | None, Option("--out", "-o", metavar="FOLDER", help="Also write a page, JSON and CSV.")
]
Raters = Annotated[
    list[str] | None,
    Option(
        "--corrections-by",
        metavar="RATER",
        help="Count word errors by this rater's corrections. Repeatable. [default: everyone's]",
    ),
]
ReplayTurns = Annotated[
    int, Option(min=0, help="Replay the methods on this many of the wizard's latest choices.")
]


def report(
    out: Annotated[
        Path, Option("--out", "-o", metavar="FOLDER", help="Gets the page, the JSON and the CSV.")
    ] = Path("prata-report"),
    exports: Exports = None,
    speech: Annotated[
        list[Path] | None,
        Option(metavar="TABLE", help="Clips, with the columns file and text. Repeatable."),
    ] = None,
    models: Annotated[
        list[str] | None,
        Option("--model", help="A recogniser for the clips and the kept sound. Repeatable."),
    ] = None,
    wizard: Annotated[
        list[Path] | None,
        Option(
            metavar="FOLDER",
            help="Wizard logs: train.jsonl, test.jsonl or dev.jsonl, utterances.json. Repeatable.",
        ),
    ] = None,
    ratings: Annotated[
        Path | None, Option(metavar="TABLE", help="Adequacy that was rated elsewhere.")
    ] = None,
    simulated: Annotated[
        bool, Option("--simulated", help="Report on the simulated lessons instead of the real.")
    ] = False,
    raters: Raters = None,
    replay_turns: ReplayTurns = REPLAY_TURNS,
    lesson: options.LessonPath = None,
    as_json: options.Json = False,
) -> None:
    """Evaluate a study: one HTML page, and its figures as JSON and CSV.

    Given --speech, --wizard or --ratings, it reads no lessons other than those of --records.
    """
    require_extra("study")
    gc.disable()  # Records hold no cycles, and searching them for some triples the reading time.
    from edge.study.data.corpus import StudyCorpus
    from edge.study.data.imported import read_ratings

    tables, splits = _named(speech or []), {n: _split(f) for n, f in _named(wizard or []).items()}
    rated = read_ratings(ratings, simulated) if ratings else None
    out.mkdir(parents=True, exist_ok=True)
    engines = cache(partial(open_engines, models or [None]))
    workspace, dataset = Workspace.from_environment(), None
    if exports or not (tables or splits or rated):
        corpus = StudyCorpus.of(workspace, exports, simulated)
        again = engines() if models else {}
        dataset = _of_lessons(corpus, again, raters or (), replay_turns, lesson)
    elif raters:
        raise PrataError("--corrections-by is for lessons; add --records, or leave it out.")

    from edge.study.data import utterances
    from edge.study.data.dataset import StudyDataset
    from edge.study.output.files import write_report
    from edge.study.report import compile_report
    from edge.training.logs import LogReader

    dataset = dataset or StudyDataset(simulated)
    if dataset.simulated and not simulated and (tables or splits or rated):
        raise PrataError(
            "Those lessons are simulated; report on them alone, or add --simulated if the other "
            "data are simulated too."
        )
    for name, path in tables.items():
        heard = list(utterances.in_table(path, name, engines, simulated))
        dataset.utterances += heard
        dataset.remarks.append(f"{name}: {counted(len({u.item for u in heard}), 'utterance')}.")
    for name, (train, test) in splits.items():
        dataset.replay_logs(LogReader(workspace), name, train, test)
    if ratings and rated:
        dataset.choices += rated[0]
        dataset.ratings += rated[1]
        dataset.remarks.append(f"{ratings.name}: {counted(len(rated[0]), 'choice')}.")
    compiled = compile_report(dataset)
    page = write_report(compiled, out)
    gaps = [gap for section in compiled.sections for gap in section.gaps]
    if as_json:
        emit(page=str(page), simulated=compiled.simulated, to_collect=[gap.title for gap in gaps])
        for table in compiled.tables:
            for row in table.as_dicts() if table.on_page else ():
                emit(table=table.key, **row, simulated=compiled.simulated)
        return
    print(*compiled.sources, sep="\n")
    if gaps:
        print(f"No data yet for: {'; '.join(gap.title for gap in gaps)}.")
    print(f"The report is {page}, with the same figures as JSON and CSV beside it.")


def _of_lessons(
    corpus: "StudyCorpus",
    engines: "Engines",
    raters: Sequence[str],
    replay_turns: int,
    lesson: Path | None,
) -> "StudyDataset":
    """Replaying takes as long as reading a thousand lessons, so it starts first, in a process."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    from edge.study.data.replays import replay_latest

    core = ProcessPoolExecutor(1, get_context("spawn"), initializer=gc.disable)
    replaying = core.submit(replay_latest, corpus, replay_turns, lesson)
    core.shutdown(wait=False)  # The page need not wait for it to free its models.
    import_module("edge.study.report")  # Seconds of imports, which need not wait for the replay.
    from edge.study.data.dataset import gather

    dataset = gather(corpus, engines, raters)
    dataset.add_replay(replaying.result())
    return dataset


def open_engines(models: Sequence[str | None]) -> "Engines":
    """Each hears as `prata transcribe` does, with the predictor of misrecognition."""
    from edge.device.config import load_config
    from edge.model_store.installed import ModelStore
    from edge.pipeline.transcriber import Transcriber, joined
    from edge.vad.silero import open_silero

    def transcribing(transcriber: Transcriber) -> "Callable[[Samples], Transcript]":
        return lambda samples: joined(transcriber.passages(samples))

    config = load_config()
    found = [config.models(model=each).find_recogniser() for each in models]
    silero = open_silero(ModelStore(config.workspace()))
    return {name: transcribing(Transcriber(load(), silero)) for name, load in found}


def _named(paths: Sequence[Path]) -> dict[str, Path]:
    """A set goes by its file's name, or by its folder's if the file is a plain manifest."""
    whole = [path.resolve() for path in paths]
    names = [path.parent.name if path.stem == "manifest" else path.stem for path in whole]
    return {
        name if names.count(name) == 1 and name != "lessons" else str(path): path
        for name, path in zip(names, paths, strict=True)
    }


def _split(folder: Path) -> tuple[Path, Path]:
    train, tests = folder / "train.jsonl", [folder / "test.jsonl", folder / "dev.jsonl"]
    if not (train.is_file() and (test := next(filter(Path.is_file, tests), None))):
        raise PrataError(
            f"{folder} is no folder of wizard logs; it needs train.jsonl, and test.jsonl or "
            "dev.jsonl."
        )
    return train, test
