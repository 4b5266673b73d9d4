"""Writing a live lesson down as it goes, on a thread, so that no disk can hold the robot up."""

import io
import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from operator import and_
from threading import Condition, Thread

import numpy as np
import soundfile
from numpy.typing import NDArray

from edge.errors import PrataError
from edge.records import history
from edge.records.archive import Archive
from edge.records.privacy import without_names
from edge.records.record import Entry, Header, LessonRecord, Seat
from edge.settings import Plan

log = logging.getLogger(__name__)

_RETRY_S = 2.0
# What waits in memory for a full disk to be cleared: about three hours of entries.
_MAX_WAITING_ENTRIES, _MAX_WAITING_CLIPS = 10_000, 50

Clip = tuple[NDArray[np.float32], int]
"""Samples and their rate."""


class Recorder:
    def __init__(self, header: Header, plan: Plan, shares_microphone: bool = False) -> None:
        """Whose words a shared microphone holds is a guess, so there both must consent."""
        self._header, self._keep_days = header, plan.keep_days
        jointly = reduce(and_, (learner.consent for learner in plan.learners))
        self.seats: Mapping[int, Seat] = {
            seat: Seat(learner.code, jointly if shares_microphone else learner.consent)
            for seat, learner in enumerate(plan.learners, 1)
        }
        self._names = {
            seat: learner.slots.get("name", "") for seat, learner in enumerate(plan.learners, 1)
        }
        self._archive: Archive | None = None
        self._changed = Condition()
        self._entries: dict[int, Entry] = {}
        self._clips: dict[int, Clip] = {}
        self._count = 0
        self._said_ids: list[str] | None = None
        """Set when the lesson is over."""
        self.problem: str | None = None
        """Why nothing is being written just now."""
        self._writer = Thread(target=self._keep_writing, name="records", daemon=True)
        self._writer.start()

    def lines_met(self) -> dict[str, int]:
        try:
            return history.lines_met([seat.code for seat in self.seats.values() if seat.code])
        except PrataError as error:
            self._report(error)
            return {}

    def add(self, entry: Entry, clip: Clip | None = None) -> None:
        with self._changed:
            self._count += 1
            if len(self._entries) < _MAX_WAITING_ENTRIES:
                self._entries[self._count] = entry
                if clip and len(self._clips) < _MAX_WAITING_CLIPS:
                    self._clips[self._count] = clip
            self._changed.notify()

    def close(self, said_ids: Iterable[str]) -> None:
        with self._changed:
            self._said_ids = list(said_ids)
            self._changed.notify()
        self._writer.join()

    def _keep_writing(self) -> None:
        while True:
            with self._changed:
                if self.problem:
                    self._changed.wait_for(lambda: self._said_ids is not None, _RETRY_S)
                elif self._archive:
                    self._changed.wait_for(lambda: self._entries or self._said_ids is not None)
                entries, clips, said_ids = dict(self._entries), dict(self._clips), self._said_ids
            try:
                self._write(entries, clips, said_ids)
            except PrataError as error:
                self._report(error)
            else:
                self.problem = None
                with self._changed:
                    for number in entries:
                        del self._entries[number]
                        self._clips.pop(number, None)
            if said_ids is not None:
                return

    def _write(
        self, entries: dict[int, Entry], clips: dict[int, Clip], said_ids: list[str] | None
    ) -> None:
        if self._archive is None:
            archive = Archive()
            header = replace(self._header, started=archive.now())
            archive.add([LessonRecord(header, self.seats, {})], self._keep_days)
            self._archive = archive
        self._archive.append(
            self._header.id,
            len(self.seats),
            {number: without_names(entry, self._names) for number, entry in entries.items()},
            {number: _flac(*clip) for number, clip in clips.items()},
        )
        if said_ids is not None:
            unerased = self._archive.seats(self._header.id).values()
            history.remember([s.code for s in unerased if s.code], said_ids, self._keep_days)

    def _report(self, error: PrataError) -> None:
        if not self.problem:
            log.warning("The lesson goes on, but is not being recorded: %s", error)
        self.problem = str(error)


def _flac(samples: NDArray[np.float32], rate_hz: int) -> bytes:
    soundfile.write(buffer := io.BytesIO(), samples.clip(-1, 1), rate_hz, format="FLAC")
    return buffer.getvalue()
