import sys
from contextlib import redirect_stdout
from dataclasses import asdict, astuple
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from edge.cli import options
from edge.cli.output import emit
from edge.selection.method import METHOD_CHOICES, Method
from edge.settings import Scoring
from edge.text import counted
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.training.agreement import Agreement
    from edge.training.evaluation import Evaluation

Utterances = Annotated[
    Path | None,
    Option(metavar="FILE", help="A corpus's lines. [default: utterances.json beside its log]"),
]


def replay(
    train: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="A wizard's log, a records.sqlite or its export. [default: this device's records]",
        ),
    ] = None,
    test: Annotated[
        Path | None,
        Option(metavar="FILE", help="The same, to replay. [default: cross-validate by learner]"),
    ] = None,
    utterances: Utterances = None,
    methods: Annotated[
        list[str] | None,
        Option(
            "--method",
            metavar="METHOD",
            parser=options.a_method,
            help=f"Repeatable: {METHOD_CHOICES}. [default: fused]",
        ),
    ] = None,
    every: Annotated[bool, Option("--all", help="Replay every built-in method.")] = False,
    folds: Annotated[int, Option(min=2, help="How many, when cross-validating.")] = 5,
    lesson: options.LessonPath = None,
    scoring: options.ScoringOption = Scoring.TWO_TOWER,
    as_json: options.Json = False,
) -> None:
    """Measure how often a selection method chooses as a wizard did."""
    from edge.activities.registry import open_lesson
    from edge.training.evaluation import evaluate
    from edge.training.logs import LogReader

    named = [*(Method if every else ()), *(methods or ())] or [Method.FUSED]
    workspace = Workspace.from_environment()
    logs = LogReader(workspace, open_lesson(workspace, lesson), utterances, scoring)
    with redirect_stdout(sys.stderr):  # what a user's selector prints would break the JSON
        evaluation = evaluate(logs, named, train, test, folds)
    if not as_json:
        _show(evaluation)
        return
    facts = asdict(evaluation)
    del facts["methods"]
    for method, result in evaluation.methods.items():
        emit(method=method, **_fields(result), **facts)


def _fields(result: "Agreement") -> dict[str, object]:
    tops = {f"top{k}": share for k, share in enumerate(result.top, 1)}
    return {
        **{name: share.value for name, share in tops.items()},
        **{f"{name}_interval": share.interval for name, share in tops.items()},
        "agreement": result.sampled,
        "early": result.profile.early,
        "late": result.profile.late,
        **asdict(result.profile.rates),
    }


def _show(evaluation: "Evaluation") -> None:
    results = evaluation.methods
    name_width = max(13, *(len(name) + 2 for name in results))

    def row(name: str, width: int, *cells: str) -> None:
        print(f"{name:<{name_width}}" + "".join(f"{cell:<{width}}" for cell in cells).rstrip())

    def percent(*shares: float | None) -> list[str]:
        return ["-" if share is None else f"{share:.1%}" for share in shares]

    who = "a simulated wizard" if evaluation.simulated else "the wizard"
    how = ", cross-validated" if evaluation.cross_validated else ""
    choices, learners = counted(evaluation.turns, "choice"), counted(evaluation.learners, "learner")
    print(f"{choices} by {who}, with {learners}{how}.")
    if shared := evaluation.learners_on_both_sides:
        print(f"{shared:,} of them are in the training data too, which flatters the figures.")
    print()
    row("", 22, "Top-1 [95%]", "Top-2", "Top-3")
    for method, result in results.items():
        spans = ["[{:.2f}, {:.2f}]".format(*s.interval) if s.interval else "" for s in result.top]
        row(method, 22, *(f"{s.value:.3f} {t}" for s, t in zip(result.top, spans, strict=True)))
    print()
    row("", 14, "A turn early", "A turn late", "Repeats", "Topic changes", "Feedback")
    for method, result in results.items():
        early, late, rates = astuple(result.profile)
        row(method, 14, *percent(early, late, *rates))
    row("wizard", 14, *percent(None, None, *astuple(evaluation.wizard)))
