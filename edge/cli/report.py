import gc
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError
from edge.extras import require_extra
from edge.study import REPLAY_TURNS
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.study.data.utterances import Engines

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
    from edge.study.data.sources import OutsideData, read_lessons

    outside = OutsideData(speech or [], wizard or [], ratings, simulated)
    out.mkdir(parents=True, exist_ok=True)
    engines = cache(partial(open_engines, models or [None]))
    workspace, dataset = Workspace.from_environment(), None
    if exports or not outside.is_given:
        corpus = StudyCorpus.of(workspace, exports, simulated)
        again = engines() if models else {}
        dataset = read_lessons(corpus, again, raters or (), replay_turns, lesson)
    elif raters:
        raise PrataError("--corrections-by is for lessons; add --records, or leave it out.")

    from edge.study.output.files import write_report
    from edge.study.report import compile_report

    compiled = compile_report(outside.added_to(dataset, workspace, engines))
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


def open_engines(models: Sequence[str | None]) -> "Engines":
    """Each transcribes as `prata transcribe` does, with the predictor of misrecognition."""
    from edge.device.config import load_config

    config = load_config()
    opened = (config.models(model=each).open_transcriber() for each in models)
    return {name: transcriber.transcribe for name, transcriber in opened}
