"""Writing a live lesson down as it goes, on a thread, so that no disk can hold the robot up."""

import io
import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from threading import Condition, Thread

import numpy as np
import soundfile
from numpy.typing import NDArray

from edge.decisions import Decision
from edge.errors import PrataError
from edge.events import LearnerTurn
from edge.records.archive import Archive
from edge.records.codes import code_key
from edge.records.faults import explained
from edge.records.record import Entry, Header, LessonRecord, Seat
from edge.records.redaction import without_names
from edge.settings import Plan
from edge.transcript import Transcript

log = logging.getLogger(__name__)

_RETRY_S = 2.0
# What waits in memory for a full disk to be cleared: about three hours of entries.
_MAX_WAITING_ENTRIES, _MAX_WAITING_CLIPS = 10_000, 50

Clip = tuple[NDArray[np.float32], int]
"""Samples and their rate."""


class Recorder:
    """Takes a live lesson's entries, and writes them to the archive as soon as the disk lets it."""

    def __init__(self, header: Header, plan: Plan, archive: Archive) -> None:
        codes = [code_key(learner.code) for learner in plan.learners if learner.code]
        if len(set(codes)) < len(codes):
            raise PrataError("The learners have the same code; give them one each.")
        self._header, self._keep_days = header, plan.keep_days
        self.seats: Mapping[int, Seat] = {
            seat: Seat(learner.code, learner.consent)
            for seat, learner in enumerate(plan.learners, 1)
        }
        self._names = {
            seat: f"{learner.slots.get('name', '')} {learner.said_as or ''}"
            for seat, learner in enumerate(plan.learners, 1)
        }
        self._last_turns: dict[int, LearnerTurn] = {}
        self._doubted: set[Transcript] = set()
        self._archive, self._has_begun = archive, False
        self._changed = Condition()
        self._entries: dict[int, Entry] = {}
        self._clips: dict[int, Clip] = {}
        self._count = 0
        self._said_ids: set[str] = set()
        self._remembered_ids: set[str] = set()
        self._is_over = False
        self.problem: PrataError | None = None
        """Why nothing is being written just now."""
        self._writer = Thread(target=self._keep_writing, name="records", daemon=True)
        self._writer.start()

    def lines_met(self) -> dict[str, int]:
        try:
            return self._archive.lines_met([seat.code for seat in self.seats.values() if seat.code])
        except PrataError as error:
            self._report(error)
            return {}

    def add(self, entry: Entry, clip: Clip | None = None) -> None:
        with self._changed:
            self._count += 1
            if isinstance(entry, LearnerTurn):
                self._track_turn(entry)
            elif isinstance(entry, Decision) and self._rests_on_doubt(entry):
                entry = replace(entry, seat_in_doubt=True)
            if len(self._entries) < _MAX_WAITING_ENTRIES:
                self._entries[self._count] = entry
                if clip and len(self._clips) < _MAX_WAITING_CLIPS:
                    self._clips[self._count] = clip
            self._changed.notify()

    def meet(self, said_ids: Iterable[str]) -> None:
        """The lines so far. They are written with the next entry."""
        with self._changed:
            self._said_ids.update(said_ids)

    def close(self) -> None:
        with self._changed:
            self._is_over = True
            self._changed.notify()
        self._writer.join()

    def _track_turn(self, turn: LearnerTurn) -> None:
        self._last_turns[turn.seat] = turn
        if turn.seat_in_doubt and turn.transcript.words:
            self._doubted.add(turn.transcript)
        if name := turn.nlu.entities.slots.get("name"):
            self._names[turn.seat] += f" {name}"

    def _rests_on_doubt(self, decision: Decision) -> bool:
        """A decision may answer an earlier turn than the last, as after "en gång till"."""
        last = self._last_turns.get(decision.seat or 0)
        return bool(last and last.seat_in_doubt) or decision.situation.transcript in self._doubted

    def _keep_writing(self) -> None:
        is_last = False
        while not is_last:
            with self._changed:
                if self.problem:
                    self._changed.wait_for(lambda: self._is_over, _RETRY_S)
                elif self._has_begun:
                    self._changed.wait_for(lambda: self._entries or self._is_over)
                entries, is_last = dict(self._entries), self._is_over
                unremembered = self._said_ids - self._remembered_ids
            try:
                if not self._has_begun:
                    self._begin()
                self._append(entries)
                if unremembered:
                    self._archive.remember_of_lesson(self._header.id, unremembered, self._keep_days)
                    self._remembered_ids |= unremembered
            except Exception as error:
                self._report(error)
            else:
                self.problem = None

    def _begin(self) -> None:
        self._archive.expire()
        header = replace(self._header, started=self._archive.now())
        self._archive.add([LessonRecord(header, self.seats, {})], self._keep_days)
        self._has_begun = True

    def _append(self, entries: dict[int, Entry]) -> None:
        """An entry that can never be written is left out, or it would hold up all the others."""
        try:
            self._archive.append(
                self._header.id,
                len(self.seats),
                {number: without_names(entry, self._names) for number, entry in entries.items()},
                {number: _flac(*clip) for number in entries if (clip := self._clips.get(number))},
            )
        except PrataError:
            raise
        except Exception as error:
            if len(entries) == 1:
                log.warning("An entry is left out of the record. %s", explained(error))
            else:
                for number, entry in entries.items():
                    self._append({number: entry})
        with self._changed:
            for number in entries:
                self._entries.pop(number, None)
                self._clips.pop(number, None)

    def _report(self, error: Exception) -> None:
        if not self.problem:
            log.warning("The lesson goes on, but is not being recorded: %s", explained(error))
        self.problem = explained(error)


def _flac(samples: NDArray[np.float32], rate_hz: int) -> bytes:
    soundfile.write(buffer := io.BytesIO(), samples.clip(-1, 1), rate_hz, format="FLAC")
    return buffer.getvalue()
