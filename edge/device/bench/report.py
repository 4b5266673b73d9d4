"""A run's figures against a profile's budgets, as they are stored and compared."""

from collections.abc import Sequence
from datetime import datetime
from math import inf
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel

from edge.device.profiles import Profile
from edge.device.saved import read_saved
from edge.device.templates import render
from edge.errors import PrataError

TITLES = {
    "frame": "Echo and voice activity, a frame and seat",
    "recognition": "Recognition of a turn of up to 4 s",
    "next_sentence": "Acts, slots and next-sentence scores",
    "selection": "Table selection, 17 options",
    "default_selection": "The default selector, 17 options",
    "acknowledgement": "A command to its acknowledgement",
    "speak_acknowledgement": "The same with 3 s of audio",
    "first_sample": "A line with a name to its first sample",
    "answer": "End of an answer to the speak command",
    "barge_in": "Breaking in to the stop command",
    "start": "Start to the first line",
}

MIN_TIMES_SOONER = 6


class Timings(NamedTuple):
    stage: str
    seconds: Sequence[float]
    note: str = ""


class BenchStage(BaseModel, frozen=True):
    """One stage's percentiles, judged against the profile's budget."""

    stage: str
    count: int
    p50_ms: float
    p95_ms: float
    p99_ms: float
    budget_ms: float
    """For p95."""
    p50_budget_ms: float | None
    ok: bool
    note: str

    @classmethod
    def judge(cls, timings: Timings, profile: Profile) -> "BenchStage":
        if not timings.seconds:
            raise PrataError(f"The stage {timings.stage} gave no figure; run `prata doctor`.")
        p50, p95, p99 = np.percentile(timings.seconds, [50, 95, 99]) * 1000
        budget, p50_budget = profile.p95_ms[timings.stage], profile.p50_ms.get(timings.stage)
        return cls(
            stage=timings.stage,
            count=len(timings.seconds),
            p50_ms=p50,
            p95_ms=p95,
            p99_ms=p99,
            budget_ms=budget,
            p50_budget_ms=p50_budget,
            ok=bool(p95 <= budget and (p50_budget is None or p50 <= p50_budget)),
            note=timings.note,
        )


class BenchReport(BaseModel, frozen=True):
    """One run of `prata bench`, as it is saved."""

    format: Literal[1] = 1
    at: datetime
    version: str
    profile: str
    recogniser: str
    provider: str
    stages: tuple[BenchStage, ...]
    usual_answer: BenchStage | None = None
    """A silence timer's and faster-whisper's, to the same turns."""
    memory_mb: float
    memory_budget_mb: float
    real_time_factor: float
    """Recognition's time over the speech's."""
    celsius: float | None
    """The highest seen. Like `throttled`, it is None where the machine does not report it."""
    throttled: bool | None

    @property
    def times_sooner(self) -> float | None:
        """The usual stack's median answer over ours."""
        ours = self.stage("answer")
        return self.usual_answer.p50_ms / ours.p50_ms if self.usual_answer and ours else None

    @property
    def misses(self) -> list[str]:
        others = {
            "memory": self.memory_mb > self.memory_budget_mb,
            "throttling": self.throttled,
            "the lead over the usual stack": (self.times_sooner or inf) < MIN_TIMES_SOONER,
        }
        return [each.stage for each in self.stages if not each.ok] + [
            name for name, missed in others.items() if missed
        ]

    def stage(self, name: str) -> BenchStage | None:
        return next((each for each in self.stages if each.stage == name), None)

    @classmethod
    def read(cls, path: Path) -> "BenchReport":
        return read_saved(cls, path, "report", "prata bench")


def figure(value: float) -> str:
    """Three digits, and no exponent."""
    return np.format_float_positional(float(f"{value:.3g}"), trim="-")


def markdown(report: BenchReport, earlier: BenchReport | None) -> str:
    header = ["Stage", "Runs", "p50 ms", "p95 ms", "p99 ms", "Budget", ""]
    header += ["p50, p95 against before"] if earlier else []
    rows = [header, ["---"] * len(header)]
    for each in report.stages:
        median = f" (p50 {figure(each.p50_budget_ms)})" if each.p50_budget_ms else ""
        row = [TITLES[each.stage], str(each.count)]
        row += map(figure, (each.p50_ms, each.p95_ms, each.p99_ms))
        row += [figure(each.budget_ms) + median, "ok" if each.ok else "MISS"]
        rows.append(row + ([_change(each, earlier.stage(each.stage))] if earlier else []))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows]
    lines += ["", *(f"{TITLES[each.stage]}: {each.note}." for each in report.stages if each.note)]
    if usual := report.usual_answer:
        lines.append(
            f"The usual stack answers in {figure(usual.p50_ms)} ms (p95 {figure(usual.p95_ms)}), "
            f"so Prata is {report.times_sooner:.1f} times sooner (target {MIN_TIMES_SOONER})."
        )
    lines.append(_summary(report))
    if earlier:
        lines.append(f"Before, on {earlier.at:%Y-%m-%d %H:%M}: {_summary(earlier)}")
    return "\n".join(lines)


def plot(report: BenchReport, earlier: BenchReport | None) -> str:
    """An SVG picture of each stage's times against its budget."""
    return render("bench.svg", report=report, earlier=earlier, titles=TITLES, figure=figure)


def _change(now: BenchStage, before: BenchStage | None) -> str:
    if not (before and before.p50_ms and before.p95_ms):
        return ""
    return f"{now.p50_ms / before.p50_ms - 1:+.0%}, {now.p95_ms / before.p95_ms - 1:+.0%}"


def _summary(report: BenchReport) -> str:
    heat = "unknown" if report.celsius is None else f"{report.celsius:.0f} °C"
    throttled = {None: "unknown", True: "YES", False: "no"}[report.throttled]
    return (
        f"{report.recogniser} on {report.provider}, real-time factor "
        f"{report.real_time_factor:.3f}. Peak memory {report.memory_mb:.0f} MB (budget "
        f"{report.memory_budget_mb:.0f}). Temperature: {heat}. Throttled: {throttled}."
    )
