from dataclasses import asdict, astuple
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from edge.cli import opening, options
from edge.cli.output import emit
from edge.errors import PrataError
from edge.selection.method import Method
from edge.settings import Scoring
from edge.training import counted

if TYPE_CHECKING:
    from edge.training.agreement import Agreement, Rates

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
        list[Method] | None,
        Option("--method", case_sensitive=False, help="Repeatable. [default: fused]"),
    ] = None,
    every: Annotated[bool, Option("--all", help="Replay every method.")] = False,
    folds: Annotated[int, Option(min=2, help="How many, when cross-validating.")] = 5,
    lesson: options.LessonPath = None,
    scoring: options.ScoringOption = Scoring.TWO_TOWER,
    as_json: options.Json = False,
) -> None:
    """Measure how often a selection method chooses as a wizard did."""
    from edge.training import agreement, replay
    from edge.training.logs import Logs

    chosen = list(Method) if every else list(dict.fromkeys(methods or [Method.FUSED]))
    logs = Logs(opening.open_lesson(lesson), utterances, scoring)
    taught = logs.choices([train] if train else []).examples
    tested = logs.choices([test]).examples if test else taught
    if not (taught and tested):
        raise PrataError("The wizard chose no lines there; replay a conversation's log.")
    if test:
        replayed = list(replay.replay(tested, replay.learn(taught, logs, chosen), logs, chosen))
    elif len({example.learners for example in taught}) < 2:
        raise PrataError(
            "All these lessons had the same learners, so none can be held out; give --test."
        )
    else:
        replayed = replay.cross_validate(taught, logs, chosen, folds)
    results = {method: agreement.agreement(replayed, method) for method in chosen}
    wizard = agreement.rates(tested, [example.chosen_id for example in tested])
    trained_on = {learner for example in taught for learner in example.learners} if test else set()
    learners = {example.learner for example in tested}
    facts = {
        "turns": len(tested),
        "learners": len(learners),
        "learners_on_both_sides": len(learners & trained_on),
        "cross_validated": not test,
        "simulated": any(example.simulated for example in (*taught, *tested)),
    }
    if as_json:
        for method, result in results.items():
            emit(method=method, **_fields(result), **facts, wizard=asdict(wizard))
    else:
        _show(results, wizard, facts)


def _fields(result: "Agreement") -> dict[str, object]:
    tops = {f"top{k}": share for k, share in enumerate(result.top, 1)}
    return {
        **{name: share.value for name, share in tops.items()},
        **{f"{name}_interval": share.interval for name, share in tops.items()},
        "agreement": result.sampled,
        "early": result.manner.early,
        "late": result.manner.late,
        **asdict(result.manner.rates),
    }


def _show(results: "dict[Method, Agreement]", wizard: "Rates", facts: dict[str, int]) -> None:
    def row(name: str, width: int, *cells: str) -> None:
        print(f"{name:<13}" + "".join(f"{cell:<{width}}" for cell in cells).rstrip())

    def percent(*shares: float | None) -> list[str]:
        return ["-" if share is None else f"{share:.1%}" for share in shares]

    who = "a simulated wizard" if facts["simulated"] else "the wizard"
    how = ", cross-validated" if facts["cross_validated"] else ""
    choices, learners = counted(facts["turns"], "choice"), counted(facts["learners"], "learner")
    print(f"{choices} by {who}, with {learners}{how}.")
    if shared := facts["learners_on_both_sides"]:
        print(f"{shared:,} of them are in the training data too, which flatters the figures.")
    print()
    row("", 22, "Top-1 [95%]", "Top-2", "Top-3")
    for method, result in results.items():
        spans = ["[{:.2f}, {:.2f}]".format(*s.interval) if s.interval else "" for s in result.top]
        row(method, 22, *(f"{s.value:.3f} {t}" for s, t in zip(result.top, spans, strict=True)))
    print()
    row("", 14, "A turn early", "A turn late", "Repeats", "Topic changes", "Feedback")
    for method, result in results.items():
        early, late, rates = astuple(result.manner)
        row(method, 14, *percent(early, late, *rates))
    row("wizard", 14, *percent(None, None, *astuple(wizard)))
