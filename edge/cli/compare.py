from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from edge.cli import options
from edge.cli.output import emit
from edge.cli.report import Exports, PageFolder, Raters, ReplayTurns, open_engines
from edge.errors import PrataError
from edge.extras import require_extra
from edge.selection.method import Method
from edge.settings import Plan
from edge.study import REPLAY_TURNS
from edge.workspace import Workspace


def compare(
    first: Annotated[
        str, Argument(metavar="A", help="A strategy, a method, a model's version or a bundle.")
    ],
    second: Annotated[str, Argument(metavar="B", help="What to compare it with.")],
    simulated: Annotated[
        bool, Option("--simulated", help="Hold new lessons with the simulated learners.")
    ] = False,
    lessons: Annotated[int, Option(min=2, max=10_000, help="Simulated lessons with each.")] = 40,
    strategy: options.StrategyOption = Plan.strategy,
    speech: Annotated[
        Path | None, Option(metavar="TABLE", help="Compare two recognisers on these clips.")
    ] = None,
    exports: Exports = None,
    raters: Raters = None,
    replay_turns: ReplayTurns = REPLAY_TURNS,
    lesson: options.LessonPath = None,
    out: PageFolder = None,
    as_json: options.Json = False,
) -> None:
    """Compare two strategies, methods or model versions, on record or in simulation."""
    require_extra("study")
    from edge.study import comparison
    from edge.study.data.corpus import StudyCorpus
    from edge.study.data.dataset import describe_sources, gather
    from edge.study.data.replays import replay_latest
    from edge.study.output.terminal import print_table
    from edge.study.simulation.conditions import activity_named

    names, workspace = (first, second), Workspace.from_environment()
    if first.casefold() == second.casefold():
        raise PrataError(f"Both are {first}; name two things to compare.")
    if simulated + bool(speech) + bool(exports) > 1:
        raise PrataError("--simulated, --speech and --records are three sources; give one.")
    if raters and (simulated or speech):
        raise PrataError("--corrections-by is for lessons on record; leave it out.")
    if simulated:
        activities = {name: activity_named(name, workspace, lesson, strategy) for name in names}
        tables = [comparison.on_simulation(activities, lessons)]
        sources = [f"{lessons:,} simulated lessons with each."]
    elif speech:
        tables = [comparison.on_speech(speech, open_engines(names))]
        sources = [f"The clips of {speech}."]
    else:
        dataset = gather(corpus := StudyCorpus.of(workspace, exports), raters=raters or ())
        if methods := [method for method in Method if method.value in map(str.casefold, names)]:
            dataset.add_replay(replay_latest(corpus, replay_turns, lesson, methods))
        tables, simulated = comparison.on_lessons(dataset, names), dataset.simulated
        sources = list(describe_sources(dataset))
    if out:
        from edge.study.output.files import StudyReport, write_report
        from edge.study.section import Section

        section = Section("comparison", "Comparison", f"A is {first}, and B is {second}.", tables)
        write_report(StudyReport(f"{first} against {second}", sources, simulated, [section]), out)
    if not as_json:
        print(*sources, sep="\n", end="\n\n")
    for table in tables:
        if not as_json:
            print_table(table, simulated)
        for row in table.as_dicts() if as_json else ():
            emit(table=table.key, **row, simulated=simulated)
