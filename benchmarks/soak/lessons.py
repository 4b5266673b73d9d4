"""A robot as `prata run --wait` sets it up, and a teacher who brings one new pair after another."""

import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random
from typing import NamedTuple

from benchmarks.classroom import builder_with, serve, waiting
from benchmarks.soak.pace import RealTime
from benchmarks.teacher import Teacher
from edge.activities.cafe.activity import CafeActivity
from edge.console.pairing import Pairing
from edge.console.state import ConsoleState
from edge.events import LearnerTurn
from edge.records.archive import open_archive
from edge.runtime.head_link import head_link
from edge.settings import Plan, Strategy
from edge.workspace import Workspace

_CONSENTS = ("transcripts", "audio", "training"), ("transcripts",), ()
_WATCHED_CHANGES = 300
"""Half a minute's. Accelerated, a page that stayed would redraw a thousand times a second."""


class Held(NamedTuple):
    duration_s: float
    learner_turns: int


def hold_lessons(pace: RealTime, minutes: float) -> Generator[Held, None, None]:
    """Endless. The robot is idle at each yield."""
    builder = builder_with()

    def open_activity(plan: Plan, lesson_id: str | None) -> CafeActivity:
        activity = builder.activity(plan, lesson_id)
        assert isinstance(activity, CafeActivity)
        pace.seat(activity)
        return activity

    builder.start_up(Plan(), waits=True)
    with ExitStack() as stack:
        link = stack.enter_context(head_link(None, pace.open_head))
        room = replace(builder.robot(pace, link, pace.observe), open_activity=open_activity)
        room = stack.enter_context(waiting(pace.equip(room)))
        origin = stack.enter_context(serve(ConsoleState(room, builder.activities, face_port=0)))
        teacher, learners = Teacher(Pairing(Workspace.from_environment()).link(origin)), _learners()
        for strategy in cycle(Strategy):
            teacher.start(learners=list(islice(learners, 2)), strategy=strategy, minutes=minutes)
            with closing(teacher.watch()) as views:
                any(view["stage"] == "idle" for view in islice(views, _WATCHED_CHANGES))
            while room.status.current.is_busy:
                time.sleep(0.1)
            teacher.browse()
            view = room.status.current
            if not view.lesson or (view.problem or view.lesson.unrecorded):
                raise SystemExit(f"A lesson failed: {view.problem or 'it was not recorded'}")
            turns = (
                open_archive(Workspace.from_environment()).lesson(view.lesson.id).of(LearnerTurn)
            )
            yield Held(view.lesson.at_s, len(list(turns)))


def _learners() -> Iterator[dict[str, object]]:
    rng = Random(0)
    for number, consent in zip(count(), cycle(_CONSENTS)):
        name = "".join(rng.choice("bdfklmnrst") + rng.choice("aeiou") for _ in range(3))
        yield {"name": name.title(), "code": f"X{number}", "consent": consent}
