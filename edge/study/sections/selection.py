"""The report's section on choosing lines: the study's table 5, and then what raters made of it."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from operator import attrgetter
from statistics import fmean

from edge.study.data.adequacy import rated_choices
from edge.study.data.ranks import RankedChoice, hits
from edge.study.data.replays import FOLDS
from edge.study.grouping import MIN_CLUSTERS, grouped, independent_unit
from edge.study.scales import WIZARD, MethodChoice, Rating
from edge.study.section import Block, MissingData, Section
from edge.study.sections import adequacy, transcript_effect
from edge.study.statistics.intervals import share
from edge.study.tables import Cell, Column, Plot, ReportTable, Row, Unit
from edge.training.agreement import DEPTHS, profile, rates
from edge.training.replay import ReplayedChoice

_LEAD = (
    "Each method is put before the turns on which a wizard chose, having learned only from other "
    "learners' lessons. Top-k is how often the wizard's line is among its first k."
)
_NO_WIZARD = MissingData(
    "Agreement with the wizard",
    "Steer lessons from the console as a wizard, with several pairs who consent to training. Or "
    "give wizard logs with `--wizard`.",
)
_SOURCE, _METHOD = Column("source", "Set", is_setting=True), Column("method", "Method")
_TOP = {k: Column(f"top{k}", f"Top-{k}", Unit.SHARE, has_interval=True) for k in DEPTHS}
_PROFILE = {
    "early": "A turn early",
    "late": "A turn late",
    "repeats": "Repeats",
    "topic_changes": "Topic changes",
    "feedback": "Feedback",
}


def section(
    ranked: Sequence[RankedChoice],
    replays: Mapping[str, Sequence[ReplayedChoice]],
    choices: Sequence[MethodChoice],
    ratings: Sequence[Rating],
) -> Section:
    methods = grouped(ranked, attrgetter("source", "method"))
    best_first = sorted(methods, key=lambda key: (key[0], -fmean(r.hits[0] for r in methods[key])))
    blocks: list[Block] = [
        _top_k({key: methods[key] for key in best_first}) if ranked else _NO_WIZARD
    ]
    blocks += [_profiles(replays)] if replays else []
    rated = rated_choices(choices, ratings)
    blocks += adequacy.blocks(rated)
    blocks += [transcript_effect.block(rated, ratings)] if rated else []
    return Section("selection", "Selection", _LEAD, blocks)


def _top_k(methods: dict[tuple[str, str], list[RankedChoice]]) -> ReportTable:
    def row(source: str, method: str, own: list[RankedChoice]) -> Row:
        unit = independent_unit(own, attrgetter("party"), attrgetter("lesson"))
        return {
            _SOURCE: source,
            _METHOD: method,
            **{column: share(hits(own, depth, unit).values()) for depth, column in _TOP.items()},
            Column("turns", "Turns", Unit.COUNT): len({(each.lesson, each.turn) for each in own}),
            Column("lessons", "Lessons", Unit.COUNT): len({each.lesson for each in own}),
        }

    return ReportTable.of(
        "top_k",
        "Agreement with the wizard",
        [row(*key, own) for key, own in methods.items()],
        f"Lessons on record are cross-validated in {FOLDS} folds by learner. Turns on which the "
        "wizard typed a line are left out. An interval takes pairs of learners as "
        f"independent, or lessons where there are fewer than {MIN_CLUSTERS} pairs.",
        Plot("dots", [column.key for column in _TOP.values()], "Share of the wizard's turns"),
    )


def _profiles(replays: Mapping[str, Sequence[ReplayedChoice]]) -> ReportTable:
    rows: list[Sequence[Cell]] = []
    for source, replayed in replays.items():
        examples = [each.example for each in replayed]
        wizards = rates(examples, [example.chosen_id for example in examples])
        rows.append((source, WIZARD, None, None, *astuple(wizards)))
        for method in replayed[0].rankings:
            found = profile(replayed, method)
            rows.append((source, method, found.early, found.late, *astuple(found.rates)))
    return ReportTable(
        "habits",
        "How each method's first line differs from the wizard's",
        [_SOURCE, _METHOD, *(Column(key, title, Unit.SHARE) for key, title in _PROFILE.items())],
        rows,
        "Early and late are the line that the wizard chose one turn after or before. Feedback is "
        "“mm” and the like.",
    )
