"""The one owner of all that belongs to a pair of learners, before and after their lesson.

Pages only show it. They keep no copy to hand back, so what ends here has ended everywhere.

    form ── the lesson begins ──→ the board's lesson ── it ends ──→ the last pair ──→ forgotten
"""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from secrets import token_hex
from threading import RLock

from pydantic import BaseModel, Field

from edge.console.start_form import FormDraft, FormVersion, LearnerFields, StartForm
from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.records.database import code_key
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


class FormEdit(BaseModel):
    """The form as a page has left it."""

    version: FormVersion
    values: FormDraft
    page: str = Field(default="", max_length=40)
    """Who made it. Empty for the robot's own changes."""
    number: int = 0
    """Among that page's edits, which may arrive in any order."""


@dataclass
class Survey:
    seats: set[int]
    """Of those who have neither answered nor declined."""
    closes_s: float
    is_begun: bool = False


@dataclass
class _Ended:
    lesson_id: str
    at_s: float
    survey: Survey
    checked_s: float = -inf
    """When the records were last looked in for an erasure."""


class LearnerStore:
    """Any thread may call it. The last pair's names are on the room's board and nowhere else."""

    def __init__(
        self,
        workspace: Workspace,
        room: Robot,
        first: FormDraft,
        is_sensitive: Callable[[str], bool],
        monotonic: Callable[[], float] = time.monotonic,
    ) -> None:
        """`first` is the first pair's form. Apart from its learners, it has the usual choices."""
        self._room, self._is_sensitive, self._monotonic = room, is_sensitive, monotonic
        self._workspace = workspace
        self._usual = first.model_copy(update={"learners": []})
        self._lock = RLock()
        self.form = FormEdit(version=FormVersion(run=token_hex(8), revision=0), values=first)
        self._booked: FormVersion | None = None
        self._lesson_id: str | None = None
        self._ended: _Ended | None = None
        self._notice_until_s = -inf

    @property
    def last(self) -> LessonStatus | None:
        """The lesson that has ended, until the next begins."""
        view, ended = self._room.status.current, self._ended
        is_last = ended and view.lesson and view.lesson.id == ended.lesson_id
        return view.lesson if is_last and not view.is_busy else None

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
            if not (self._ended and self.says_thanks and (last := self.last)):
                return {}
            seats = sorted(self._ended.survey.seats)
            return {seat: last.plan.learners[seat - 1].slots.get("name") for seat in seats}

    @property
    def says_thanks(self) -> bool:
        """The last pair is taken to be at the screen still."""
        return (ended := self._ended) is not None and self._monotonic() < ended.survey.closes_s

    @property
    def shows_notice(self) -> bool:
        return self._monotonic() < self._notice_until_s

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

    def start(self, form: StartForm, booking: LessonRequest) -> bool:
        """False if the form is out of date. The same form twice starts one lesson."""
        with self._lock:
            if form.version and form.version == self._booked and self._room.status.current.is_busy:
                return True
            if form.version and form.version != self.form.version:
                return False
            self._room.start(booking)
            self._booked = form.version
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
            self._notice_until_s = self._monotonic() + NOTICE_SHOWS_S

    def attend_survey(self, lesson_id: str, seat: int, is_done: bool = False) -> bool:
        """A tap by the learner at that seat. False if the survey is not open to them."""
        with self._lock:
            ended = self._ended
            if not (ended and ended.lesson_id == lesson_id and seat in self.surveyed):
                return False
            survey = ended.survey
            survey.closes_s, survey.is_begun = self._monotonic() + SURVEY_WAITS_S, True
            if is_done:
                survey.seats.remove(seat)
            return True

    def forget_last_pair(self) -> None:
        """What was talked about stays, for the handout."""
        with self._lock:
            if last := self.last:
                self._forget_seats(last, last.plan.seats)

    def forget(self, code: str) -> None:
        """Someone who has been erased."""
        with self._lock:
            key, form = code_key(code), self.form.values
            learners = [LearnerFields() if code_key(it.code) == key else it for it in form.learners]
            # Written even if it is the same, since a page may be offering to put their code back.
            self._write(form if learners == form.learners else self._form_for(learners))
            if last := self.last:
                seated = enumerate(last.plan.learners, 1)
                self._forget_seats(last, [n for n, it in seated if code_key(it.code) == key])

    def tend(self) -> None:
        """Follows the lessons, the clock and the records. Call it several times a second."""
        view, now_s = self._room.status.current, self._monotonic()
        if not (live := view.lesson):
            return
        if live.id != self._lesson_id:
            self._clear_form(live)
        if not live.finished:
            return
        if not (ended := self._ended):
            # Answers are kept under a code, or they could not be erased.
            coded = {seat for seat, each in enumerate(live.plan.learners, 1) if each.code}
            survey = Survey(set() if live.unrecorded else coded, now_s + SURVEY_WAITS_S)
            ended = self._ended = _Ended(live.id, now_s, survey)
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
                    self._room.status.replace_lesson(last.id, None)

    def _clear_form(self, live: LessonStatus) -> None:
        with self._lock:
            self._lesson_id, self._ended, self._notice_until_s = live.id, None, -inf
            self._write(self._form_for([LearnerFields() for _ in self.form.values.learners]))

    def _form_for(self, learners: list[LearnerFields]) -> FormDraft:
        """Without what was chosen for the pair that it has held."""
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
            self._room.status.replace_lesson(last.id, replace(last, plan=plan))
        if self._ended:
            self._ended.survey.seats.difference_update(seats)

    def _close_survey(self, unless_begun: bool = False) -> None:
        if self._ended and not (unless_begun and self._ended.survey.is_begun):
            self._ended.survey.closes_s = -inf

    def _write(self, values: FormDraft, page: str = "", number: int = 0) -> None:
        run, revision = self.form.version.run, self.form.version.revision + 1
        version = FormVersion(run=run, revision=revision)
        self.form = FormEdit(version=version, values=values, page=page, number=number)
        self._room.status.change()  # which wakes the pages
