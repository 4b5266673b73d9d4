"""The report's section on how the lessons went."""

from collections.abc import Sequence
from dataclasses import replace

from edge.decisions import Decider
from edge.study.data.measures import CONSENT_NOTE, MEASURES, MeasuredLesson
from edge.study.grouping import by_strategy
from edge.study.section import Block, MissingData, Section
from edge.study.sections.distributions import box, box_columns, box_plot
from edge.study.statistics.intervals import estimate
from edge.study.tables import Column, ReportTable, Row, Unit

_LEAD = (
    "The costs of each dialogue, counted from its record. Intervals take lessons as independent."
)
_NO_LESSONS = MissingData("Measures and timelines", "Hold a lesson, with `prata run`.")


def section(lessons: Sequence[MeasuredLesson]) -> Section:
    blocks: list[Block] = [_NO_LESSONS]
    if lessons:
        strategies = by_strategy(lessons, lambda lesson: lesson.strategy)
        blocks = [_measures(strategies), _response_times(strategies)]
    return Section("interaction", "Interaction", _LEAD, blocks)


def lessons_section(lessons: Sequence[MeasuredLesson]) -> Section:
    each = replace(ReportTable.of("lessons", "Each lesson", [*map(_row, lessons)]), on_page=False)
    timeline = ReportTable(
        "timeline",
        "Who spoke when",
        [Column(key, key) for key in ("lesson", "seat", "start_s", "end_s", "events")],
        [
            (lesson.header.id, lane, round(start_s, 2), round(end_s, 2), " ".join(events))
            for lesson in lessons
            for lane, start_s, end_s, events in lesson.spans
        ],
        on_page=False,
    )
    lead = "Who spoke when, the oldest lesson first. In the data files the robot is seat 0."
    return Section("timelines", "Timelines", lead, [each, timeline])


def _row(lesson: MeasuredLesson) -> Row:
    return {
        Column("lesson", "Lesson"): lesson.header.id,
        Column("started", "Started"): lesson.header.started.isoformat(timespec="seconds"),
        Column("strategy", "Strategy"): lesson.strategy,
        Column("level", "Level"): lesson.header.level.value,
        Column("method", "Method"): lesson.versions.get("method"),
        **{Column(key, each.title, each.unit): lesson.value(key) for key, each in MEASURES.items()},
    }


def _measures(strategies: dict[str, list[MeasuredLesson]]) -> ReportTable:
    columns = [
        Column(name, f"{name.capitalize()} ({len(lessons):,})", Unit.NUMBER, has_interval=True)
        for name, lessons in strategies.items()
    ]
    rows = [
        [key, *(estimate(unit, [e.tallies[key] for e in own]) for own in strategies.values())]
        for key, (_, unit, _) in MEASURES.items()
    ]
    note = f"The number of lessons is in brackets. {CONSENT_NOTE}"
    columns.insert(0, Column("measure", "Measure"))
    return ReportTable(
        "interaction", "Measures by strategy", columns, rows, note, measures=MEASURES
    )


def _response_times(strategies: dict[str, list[MeasuredLesson]]) -> ReportTable:
    rows = [
        (name, who.value, len(delays_s), *box(delays_s))
        for who in Decider
        for name, lessons in strategies.items()
        if (delays_s := [each for lesson in lessons for each in lesson.responses_s[who]])
    ]
    columns = [
        Column("strategy", "Strategy"),
        Column("chosen_by", "Line chosen by"),
        Column("responses", "Responses", Unit.COUNT),
        *box_columns(Unit.NUMBER),
    ]
    return ReportTable(
        "response_time",
        "Response time, in seconds",
        columns,
        rows,
        "It includes the moments that the robot leaves for a partner's reply or a wizard's veto.",
        box_plot("From the end of speech to the speak command, s"),
    )
