"""Each lesson as a few SVG paths. A thousand plots from matplotlib would take minutes."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from edge.study.data.measures import BARGE_IN, CUT_OFF, REPAIR, TIME_OUT, MeasuredLesson, TurnSpan
from edge.study.grouping import grouped

WIDTH = 1000
_LANE_HEIGHT, _TOP = 20, 16
MARKS = {
    CUT_OFF: "m-3.5 -3.5l7 7m0 -7l-7 7",
    BARGE_IN: "m-4 -3.5h8l-4 7z",
    TIME_OUT: "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0",
    REPAIR: "m-2.5 -2.5h5v5h-5z",
}
"""Each is drawn around the pen's position."""
_TICK_STEPS_S = 5, 10, 30, 60, 120, 300, 600, 1800, 3600
_MAX_TICKS = 16


class Timeline(NamedTuple):
    lesson: MeasuredLesson
    lanes: dict[int, str]
    marks: dict[str, str]
    ticks: list[tuple[int, str]]


def timelines(lessons: Sequence[MeasuredLesson]) -> Iterator[Timeline]:
    return (_timeline(lesson) for lesson in lessons if lesson.spans)


def _timeline(lesson: MeasuredLesson) -> Timeline:
    length_s = max(1.0, *(span.end_s for span in lesson.spans))
    scale = WIDTH / length_s

    def bar(span: TurnSpan) -> str:
        width = max(1.0, (span.end_s - span.start_s) * scale)
        return f"M{span.start_s * scale:.1f} {lane_y(span.lane)}h{width:.1f}"

    def mark(event: str, span: TurnSpan) -> str:
        at_s = {BARGE_IN: span.end_s, TIME_OUT: span.start_s}.get(event)
        at_s = (span.start_s + span.end_s) / 2 if at_s is None else at_s
        return f"M{at_s * scale:.0f} {lane_y(span.lane) - 10}{MARKS[event]}"

    lanes = grouped(lesson.spans, lambda span: span.lane)
    least_s = ceil(length_s / _MAX_TICKS)
    step_s = next((each for each in _TICK_STEPS_S if each >= least_s), least_s)
    return Timeline(
        lesson,
        {lane: "".join(map(bar, lanes.get(lane, ()))) for lane in (0, *lesson.talk_s)},
        {
            event: "".join(mark(event, span) for span in lesson.spans if event in span.events)
            for event in MARKS
        },
        [(round(s * scale), f"{s // 60}:{s % 60:02}") for s in range(0, ceil(length_s), step_s)],
    )


def lane_y(lane: int) -> int:
    return _TOP + lane * _LANE_HEIGHT
