"""The report's section on the survey, and PARADISE over the lessons on record."""

from collections.abc import Sequence
from operator import attrgetter
from statistics import fmean

from edge.errors import PrataError
from edge.spreadsheets import column_key
from edge.study.data.measures import MEASURES, MeasuredLesson
from edge.study.grouping import independent_unit
from edge.study.section import Block, MissingData, Section
from edge.study.sections.distributions import LevelShares
from edge.study.statistics import paradise
from edge.study.survey import ANSWERS, QUESTIONS, SUCCESS, Respondent
from edge.study.tables import Column, ReportTable, Unit

SATISFACTION = "satisfaction"
GROUP = "fold_group"
"""The pair, whose answers are alike from lesson to lesson. The lesson, where the pairs are few."""
FACTORS = SUCCESS, "own_talk_min", "response_s", "cut_offs", "barge_ins", "time_outs", "repairs"
"""The default factors: success, and the costs that are measured without any consent."""
_LEAD = (
    "Satisfaction is the mean of four of the survey's answers, from 1 to 5. The fifth, whether the "
    "learner got to say what they wanted, is the success that PARADISE weighs against the costs."
)
COLLECT = "Let the learners answer the survey that their screen shows after a lesson."


def section(respondents: Sequence[Respondent], lessons: Sequence[MeasuredLesson]) -> Section:
    blocks: list[Block] = [MissingData("The survey and PARADISE", COLLECT)]
    if respondents:
        rows = respondents_table(respondents, lessons)
        try:
            blocks = [_answers(respondents), rows, *paradise.tables(fit(rows))]
        except paradise.TooLittleDataError as error:
            blocks = [_answers(respondents), rows, MissingData("PARADISE", f"{error} {COLLECT}")]
    return Section(SATISFACTION, "Satisfaction", _LEAD, blocks)


def respondents_table(
    respondents: Sequence[Respondent], lessons: Sequence[MeasuredLesson]
) -> ReportTable:
    by_id = {lesson.header.id: lesson for lesson in lessons}
    unit = independent_unit(respondents, attrgetter("party"), attrgetter("lesson"))
    keys = "lesson", GROUP, "seat", SATISFACTION, *QUESTIONS, "own_talk_min", *MEASURES
    rows = [
        (
            each.lesson,
            str(unit(each)),
            each.seat,
            each.satisfaction,
            *map(each.answers.get, QUESTIONS),
            by_id[each.lesson].talk_s[each.seat] / 60,
            *map(by_id[each.lesson].value, MEASURES),
        )
        for each in respondents
    ]
    columns = [Column(key, key) for key in keys]
    return ReportTable("respondents", "Each learner's answers", columns, rows, on_page=False)


def fit(
    respondents: ReportTable, target: str = SATISFACTION, factors: Sequence[str] = FACTORS
) -> paradise.PerformanceFunction:
    known = respondents.flat_keys()[3:]

    def numbers(name: str) -> list[float | None]:
        if (key := column_key(name)) not in known:
            raise PrataError(f"The records have no {name}; choose from {', '.join(known)}.")
        return [cell if isinstance(cell, int | float) else None for cell in respondents.cells(key)]

    groups = list(map(str, respondents.cells(GROUP)))
    return paradise.performance(target, numbers(target), {f: numbers(f) for f in factors}, groups)


def _answers(respondents: Sequence[Respondent]) -> ReportTable:
    levels = LevelShares("answer", ANSWERS.items())
    summary = Column("mean", "Mean", Unit.NUMBER), Column("answers", "Answers", Unit.COUNT)
    return ReportTable(
        "survey",
        "The survey",
        [Column("question", "Question"), *levels.columns, *summary],
        [
            (text, *levels.shares(given), fmean(given), len(given))
            for key, text in QUESTIONS.items()
            if (given := [each.answers[key] for each in respondents if key in each.answers])
        ],
        "In English: was it good to talk with the robot, did you understand it, did it understand "
        "you, did you get to say what you wanted, and do you want to talk with it again?",
        levels.plot("Share of answers"),
    )
