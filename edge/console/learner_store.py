"""The one owner of all that belongs to a pair of learners, before and after their lesson.

Pages only show it. They keep no copy to hand back, so what ends here has ended everywhere.

    form ── the lesson begins ──→ the running lesson ── it ends ──→ the last pair ──→ forgotten
"""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from secrets import token_hex
from threading import RLock

from edge.console.start_form import FormDraft, FormEdit, FormVersion, LearnerFields, StartForm
from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.records.codes import code_key
from edge.runtime.lesson_status import LessonStatus
from edge.runtime.robot import LessonRequest, Robot
from edge.settings import Learner
from edge.workspace import Workspace

REMEMBER_S = 3600
"""For the teacher to note the last pair's codes, or to give them another lesson."""
SURVEY_WAITS_S = 60
"""For each tap. After that, whoever is at the screen may be someone else."""
NOTICE_SHOWS_S = 180
_ERASURE_CHECK_S = 1


@dataclass
class _EndedLesson:
    id: str
    at_s: float
    survey_seats: set[int]
    """Of those who have neither answered nor declined."""
    survey_closes_s: float
    survey_is_begun: bool = False
    checked_s: float = -inf
    """When the records were last checked for an erasure."""


class LearnerStore:
    """Holds the start form and the survey, and forgets the last pair when their time is up.

    Any thread may call it. The last pair's names are in the robot's status and nowhere else.
    """

    def __init__(
        self,
        workspace: Workspace,
        robot: Robot,
        first: FormDraft,
        is_sensitive: Callable[[str], bool],
    ) -> None:
        """`first` is the first pair's form. Apart from its learners, it has the usual choices."""
        self._workspace, self._robot, self._is_sensitive = workspace, robot, is_sensitive
        self._usual = first.model_copy(update={"learners": []})
        self._lock = RLock()
        self.form = FormEdit(version=FormVersion(run=token_hex(8), revision=0), values=first)
        self._started_version: FormVersion | None = None
        self._lesson_id: str | None = None
        self._ended: _EndedLesson | None = None
        self._notice_until_s = -inf

    @property
    def last(self) -> LessonStatus | None:
        """The lesson that has ended, until the next begins."""
        status, ended = self._robot.status.current, self._ended
        is_last = ended and status.lesson and status.lesson.id == ended.id
        return status.lesson if is_last and not status.is_busy else None

    def view(self) -> dict[str, object]:
        """For the teacher's first page."""
        last = self.last
        learners = [LearnerFields.of(each) for each in last.plan.learners] if last else []
        known = [{"name": it.name, "code": it.code} for it in learners if it.name or it.code]
        return {"form": self.form, "last_pair": known}

    @property
    def surveyed(self) -> dict[int, str | None]:
        """The names of those whom the survey is open to, by seat."""
        with self._lock:
            if not (self._ended and self.shows_thanks and (last := self.last)):
                return {}
            seats = sorted(self._ended.survey_seats)
            return {seat: last.plan.learners[seat - 1].slots.get("name") for seat in seats}

    @property
    def shows_thanks(self) -> bool:
        """The last pair is taken to be at the screen still."""
        return (ended := self._ended) is not None and time.monotonic() < ended.survey_closes_s

    @property
    def shows_notice(self) -> bool:
        return time.monotonic() < self._notice_until_s

    def edit(self, edit: FormEdit) -> FormEdit:
        """Returns the form as it then stands. An edit of one that has changed since is dropped."""
        with self._lock:
            now = self.form
            goes_on = edit.page and edit.page == now.page and edit.number > now.number
            if edit.version == now.version or goes_on:
                if edit.values.learners != now.values.learners:
                    self._close_survey(unless_begun=True)
                self._write(edit.values, edit.page, edit.number)
            return self.form

    def start(self, form: StartForm, request: LessonRequest) -> bool:
        """False if the form is out of date. The same form twice starts one lesson."""
        with self._lock:
            if form.version:
                if form.version == self._started_version and self._robot.status.current.is_busy:
                    return True
                if form.version != self.form.version:
                    return False
            self._robot.start(request)
            self._started_version = form.version
            return True

    def seat_last_pair(self) -> None:
        self.follow_records()
        with self._lock:
            if last := self.last:
                theirs = FormDraft.of(last.plan)
                self._write(self.form.values.with_pair_of(theirs, theirs.topics))

    def show_notice(self) -> None:
        with self._lock:
            self._close_survey()
            self._notice_until_s = time.monotonic() + NOTICE_SHOWS_S

    def tap_survey(self, lesson_id: str, seat: int, is_done: bool = False) -> bool:
        """A tap by the learner at that seat. False if the survey is not open to them."""
        with self._lock:
            ended = self._ended
            if not (ended and ended.id == lesson_id and seat in self.surveyed):
                return False
            ended.survey_closes_s, ended.survey_is_begun = time.monotonic() + SURVEY_WAITS_S, True
            if is_done:
                ended.survey_seats.remove(seat)
            return True

    def forget_last_pair(self) -> None:
        """What was talked about stays, for the handout."""
        with self._lock:
            if last := self.last:
                self._forget_seats(last, last.plan.seats)

    def forget(self, code: str) -> None:
        """Takes an erased learner out of the form and the last pair."""
        with self._lock:
            key, form = code_key(code), self.form.values
            learners = [LearnerFields() if code_key(it.code) == key else it for it in form.learners]
            # Written even if it is the same, since a page may be offering to put their code back.
            self._write(form if learners == form.learners else self._form_for(learners))
            if last := self.last:
                seated = enumerate(last.plan.learners, 1)
                self._forget_seats(last, [n for n, it in seated if code_key(it.code) == key])

    def tick(self) -> None:
        """Follows the lessons, the clock and the records. Call it several times a second."""
        now_s = time.monotonic()
        if not (live := self._robot.status.current.lesson):
            return
        if live.id != self._lesson_id:
            self._clear_form(live)
        if not live.finished:
            return
        if not (ended := self._ended):
            # Answers are kept under a code, or they could not be erased.
            coded = {seat for seat, each in enumerate(live.plan.learners, 1) if each.code}
            seats = set() if live.unrecorded else coded
            ended = self._ended = _EndedLesson(live.id, now_s, seats, now_s + SURVEY_WAITS_S)
        if now_s - ended.checked_s >= _ERASURE_CHECK_S:
            ended.checked_s = now_s
            if any(each.code for each in live.plan.learners):  # or an idle robot would never rest
                self.follow_records()
            if now_s - ended.at_s >= REMEMBER_S:
                self.forget_last_pair()

    def follow_records(self) -> None:
        """`prata records erase` is another process, so only the records can tell of it."""
        if not (last := self.last):
            return
        with suppress(PrataError):  # the records' own pages tell what is wrong with them
            kept = open_archive(self._workspace).seats(last.id)
            if kept or not last.unrecorded:
                for seat, learner in enumerate(last.plan.learners, 1):
                    if learner.code and seat not in kept:
                        self.forget(learner.code)
                if not kept:
                    self._robot.status.replace_lesson(last.id, None)

    def _clear_form(self, live: LessonStatus) -> None:
        with self._lock:
            self._lesson_id, self._ended, self._notice_until_s = live.id, None, -inf
            self._write(self._form_for([LearnerFields() for _ in self.form.values.learners]))

    def _form_for(self, learners: list[LearnerFields]) -> FormDraft:
        """The form with these learners, and without the choices that suited its earlier pair."""
        form, pair = self.form.values, self._usual.model_copy(update={"learners": learners})
        return form.with_pair_of(pair, self._for_any_pair(form.topics))

    def _for_any_pair(self, topic_ids: Collection[str]) -> list[str]:
        return [it for it in topic_ids if it in self._usual.topics or not self._is_sensitive(it)]

    def _forget_seats(self, last: LessonStatus, seats: Collection[int]) -> None:
        learners = [Learner() if n in seats else it for n, it in enumerate(last.plan.learners, 1)]
        if learners != list(last.plan.learners):
            plan = replace(
                last.plan,
                learners=tuple(learners),
                topic_ids=tuple(self._for_any_pair(last.plan.topic_ids)),
                allowed=frozenset(),
                caption_language=None,
                patience=None,
            )
            self._robot.status.replace_lesson(last.id, replace(last, plan=plan))
        if self._ended:
            self._ended.survey_seats.difference_update(seats)

    def _close_survey(self, unless_begun: bool = False) -> None:
        if self._ended and not (unless_begun and self._ended.survey_is_begun):
            self._ended.survey_closes_s = -inf

    def _write(self, values: FormDraft, page: str = "", number: int = 0) -> None:
        run, revision = self.form.version.run, self.form.version.revision + 1
        version = FormVersion(run=run, revision=revision)
        self.form = FormEdit(version=version, values=values, page=page, number=number)
        self._robot.status.change()  # which wakes the pages
