"""Two strategies, methods or model versions side by side, with the interval of each difference."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import TypeAlias

from statsmodels.stats.multitest import multipletests

from edge.activities.cafe.activity import CafeActivity
from edge.errors import PrataError
from edge.study.data.adequacy import RatedChoice, in_band, rated_choices
from edge.study.data.dataset import StudyDataset
from edge.study.data.measures import CONSENT_NOTE, MEASURES, MeasuredLesson, measure
from edge.study.data.ranks import hits
from edge.study.data.utterances import Engines, error_tallies, errors_of, in_table
from edge.study.grouping import Tallies, grouped, tallies
from edge.study.scales import LIVE, WIZARD
from edge.study.simulation.audit import audit
from edge.study.simulation.learners import SimulatedPair, simulate
from edge.study.statistics.intervals import difference, estimate
from edge.study.tables import Cell, Column, Measure, ReportTable, Unit, abridged
from edge.training.agreement import DEPTHS

_SHARE, _NUMBER = Unit.SHARE, Unit.NUMBER
_ALL_MEASURES = MEASURES | {
    "wer": Measure("WER, where there was text", _NUMBER, "Errors per word of the reference."),
    "wer_all": Measure("WER, all", _NUMBER, "Errors per word of the reference."),
    "rfr": Measure("RFR", _SHARE, "Utterances that gave no text."),
    "satisfaction": Measure("Satisfaction", _NUMBER, "From 1 to 5."),
    "adequate": Measure("Adequate lines", _SHARE, "Rated 2 or 3."),
    "inadequate": Measure("Inadequate lines", _SHARE, "Rated 0."),
    **{
        f"top{k}": Measure(f"Top-{k}", _SHARE, f"Has the wizard's line in its first {k}.")
        for k in DEPTHS
    },
    "builds_on_heard": Measure("Builds on what was heard", _SHARE, "Of the script's lines."),
    "contradictions": Measure(
        "Contradictions", _SHARE, "Script lines at odds with what was meant."
    ),
    "needless_repeats": Measure(
        "Needless repeats", _SHARE, "Robot turns after a misheard request."
    ),
}
_SIMULATED = "learner_turns", "robot_turns", "time_outs", "repairs", "talk_share", "quieter_share"
"""The simulation's own clock and error rate would dictate the other measures."""

_Conditions: TypeAlias = Mapping[str, Mapping[str, Tallies]]
"""For each of the two names that are compared, each measure's tallies by lesson."""


def on_lessons(dataset: StudyDataset, names: Sequence[str]) -> list[ReportTable]:
    """The lessons held with each, and for two methods also their choices on the same turns."""
    rated = rated_choices(dataset.choices, dataset.ratings)
    held = {n: [each for each in dataset.lessons if _was_held_with(each, n)] for n in names}
    first_ids, second_ids = ({each.header.id for each in own} for own in held.values())
    if shared := first_ids & second_ids:
        raise PrataError(
            f"Lesson {min(shared)} was held with both {names[0]} and {names[1]}; name two "
            "strategies, two methods or two versions of one model."
        )
    tables = []
    if first_ids and second_ids:
        conditions = {name: _of_lessons(dataset, rated, own) for name, own in held.items()}
        note = (
            "n counts lessons, which are taken as independent. A difference shows a cause "
            f"only if the learners were assigned by chance. {CONSENT_NOTE}"
        )
        tables.append(_table("lessons_compared", "Lessons held with each", conditions, False, note))
    a, b = map(str.casefold, names)
    conditions = {a: _of_method(dataset, rated, a, b), b: _of_method(dataset, rated, b, a)}
    note = "Both methods chose on the same turns. n counts lessons."
    tables.append(_table("turns_compared", "On the same turns", conditions, True, note))
    if not (tables := [table for table in tables if table.rows]):
        lacking = next(name for name in names if not held[name])
        known = sorted({abridged(name) for each in dataset.lessons for name in _names(each)})
        raise PrataError(
            f"No lesson on record was held with {lacking}; "
            + (f"choose from {', '.join(known)}, or" if known else "hold some, or")
            + " add --simulated."
        )
    return tables


def on_simulation(activities: Mapping[str, CafeActivity], lessons: int) -> ReportTable:
    pair = SimulatedPair()
    conditions = {name: _of_simulation(each, pair, lessons) for name, each in activities.items()}
    note = (
        "Both met the same seeded learners, whose texts are model-written and reach the robot with "
        "41% word errors. The intervals cover the simulation's chance, and not how it differs from "
        "people."
    )
    return _table("simulation_compared", "With the simulated learners", conditions, True, note)


def on_speech(path: Path, recognisers: Engines) -> ReportTable:
    heard = in_table(path, path.name, lambda: recognisers)
    engines = grouped((each for each in heard if each.errors), attrgetter("engine"))
    if len(engines) != 2 or engines.keys() != recognisers.keys():
        raise PrataError("Two recognisers must hear the clips; give a table of files and texts.")
    conditions = {name: error_tallies(own) for name, own in engines.items()}
    note = (
        "Both heard the same clips. n counts speakers, or else lessons or clips where they are few."
    )
    return _table("speech_compared", "On the same clips", conditions, True, note)


def _names(lesson: MeasuredLesson) -> set[str]:
    return {lesson.strategy, *lesson.versions.values()}


def _was_held_with(lesson: MeasuredLesson, name: str) -> bool:
    """A model's id stands for all its revisions, which follow an @."""
    forms = (form for each in _names(lesson) for form in (each, abridged(each), each.split("@")[0]))
    return name.casefold() in map(str.casefold, forms)


def _of_lessons(
    dataset: StudyDataset, rated: Sequence[RatedChoice], lessons: Sequence[MeasuredLesson]
) -> dict[str, Tallies]:
    ids, lesson_of = {each.header.id for each in lessons}, attrgetter("item.lesson")
    heard = [each for each in dataset.utterances if each.item.lesson in ids]
    answered = [each for each in dataset.respondents if each.lesson in ids and each.satisfaction]
    said = [v for v in rated if v.method == WIZARD or v.method.endswith(LIVE)]
    return {
        **{key: {each.header.id: each.tallies[key] for each in lessons} for key in MEASURES},
        "wer_all": tallies(heard, lesson_of, errors_of),
        "satisfaction": tallies(answered, attrgetter("lesson"), lambda r: (r.satisfaction or 0, 1)),
        **_adequacy([each for each in said if each.item.lesson in ids]),
    }


def _of_method(
    dataset: StudyDataset, rated: Sequence[RatedChoice], name: str, other: str
) -> dict[str, Tallies]:
    """On the turns that the other has too."""
    ranked_turns = {(each.lesson, each.turn) for each in dataset.ranked if each.method == other}
    ranked = [r for r in dataset.ranked if r.method == name and (r.lesson, r.turn) in ranked_turns]
    rated_turns = {each.item[:2] for each in rated if each.method == other}
    shared = [each for each in rated if each.method == name and each.item[:2] in rated_turns]
    return {f"top{depth}": hits(ranked, depth) for depth in DEPTHS} | _adequacy(shared)


def _of_simulation(
    activity: CafeActivity, pair: SimulatedPair, lessons: int
) -> Mapping[str, Tallies]:
    measures: defaultdict[str, Tallies] = defaultdict(dict)
    for seed in range(lessons):
        record, turns = simulate(activity, pair, seed)
        measured = measure(record).tallies
        found = audit(activity.lesson, turns) | {key: measured[key] for key in _SIMULATED}
        for key, tally in found.items():
            measures[key][seed] = tally
    return measures


def _adequacy(rated: Sequence[RatedChoice]) -> dict[str, Tallies]:
    return {band: in_band(rated, band) for band in ("adequate", "inadequate")}


def _table(key: str, title: str, conditions: _Conditions, paired: bool, note: str) -> ReportTable:
    first, second = conditions
    rows: list[list[Cell]] = []
    p_values = {}
    for name, before in conditions[first].items():
        after = conditions[second][name]
        both = [lesson for lesson in before if lesson in after]
        a, b = ([side[each] for each in (both if paired else side)] for side in (before, after))
        if (found := difference(a, b, paired)).estimate:
            unit = _ALL_MEASURES[name].unit
            counts = [sum(total > 0 for _, total in side) for side in (a, b)]
            rows.append([name, estimate(unit, a), estimate(unit, b), found.estimate, None, *counts])
            if found.p is not None:
                p_values[len(rows) - 1] = found.p
    if p_values:
        adjusted = multipletests(list(p_values.values()), method="holm")[1].tolist()
        for row, p in zip(p_values, adjusted, strict=True):
            rows[row][4] = p
    columns = [
        Column("measure", "Measure"),
        Column("a", f"A: {abridged(first)}", _NUMBER, has_interval=True),
        Column("b", f"B: {abridged(second)}", _NUMBER, has_interval=True),
        Column("difference", "B − A", _NUMBER, has_interval=True),
        Column("p", "p", Unit.P_VALUE),
        Column("a_n", "n, A", Unit.COUNT),
        Column("b_n", "n, B", Unit.COUNT),
    ]
    note += " p is corrected for the number of measures (Holm), and the intervals are not."
    return ReportTable(key, title, columns, rows, note, measures=_ALL_MEASURES)
