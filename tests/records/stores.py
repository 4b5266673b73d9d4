"""Databases to test on: one with all that can be kept, one as 0.3.0 left it, and a clock."""

import io
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import numpy as np
import soundfile

from edge.actions import Phrase, RobotTurn, TurnKind
from edge.events import LearnerTurn
from edge.records.archive import Archive, open_archive
from edge.records.record import Header, LessonRecord, Note, Seat
from edge.settings import Consent, Level, Strategy
from edge.transcript import Transcript
from edge.workspace import Workspace

DAY_S = 24 * 3600
ALL = Consent(True, True, True)


def stored(folder=None):
    files = [
        path for path in (folder or Workspace.from_environment().state).rglob("*") if path.is_file()
    ]
    return b"".join(path.read_bytes() for path in files).lower()


def sound(seed):
    """Noise, which takes a few pages."""
    samples = np.random.default_rng(seed).uniform(-0.5, 0.5, 4500)
    soundfile.write(buffer := io.BytesIO(), samples, 16_000, format="FLAC")
    return buffer.getvalue()


def hold(name, codes=("A17", "B18"), keep_days=180, turns=2, with_sound=False):
    """Each learner says "ordet" and their code, and is called "namnet" and their code."""
    archive, seats = (
        open_archive(Workspace.from_environment()),
        {seat: Seat(code, ALL) for seat, code in enumerate(codes, 1)},
    )
    header = Header(name, archive.now(), "Kafé", Strategy.NARRATOR, Level.B)
    entries, notes = {}, []
    for turn in range(turns):
        seat, at_s = turn % len(codes) + 1, 10.0 * turn
        said = Transcript.typed(f"ordet{codes[seat - 1]} nummer {turn}")
        entries[2 * turn + 1] = LearnerTurn(at_s + 3, seat, at_s, at_s + 2, said)
        phrase = Phrase("tack", f"Tack, namnet{codes[seat - 1]}.", personal=True)
        entries[2 * turn + 2] = RobotTurn(at_s + 4, TurnKind.FEEDBACK, (phrase,), seat)
        notes.append(Note("understandability", 2, 2 * turn + 1, seat, "eva"))
    archive.add([LessonRecord(header, seats, entries, tuple(notes))], keep_days)
    if with_sound:
        archive.append(name, len(seats), entries, {1: sound(1), 3: sound(3)})
    Archive(Workspace.from_environment()).remember_of_lesson(name, ["tack"], keep_days)


def as_format_3():
    with closing(sqlite3.connect(Workspace.from_environment().records)) as database:
        database.executescript("""DROP TABLE calendar; DROP INDEX lessons_spare;
            DROP INDEX seats_spare; PRAGMA user_version = 3; VACUUM""")


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * 4096)
        file.write(bytes(4096))


def first_page_of(name):
    with closing(sqlite3.connect(Workspace.from_environment().records)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return database.execute(query, [name]).fetchone()[0]


def undamaged(record):
    return replace(record, notes={note for note in record.notes if note.name != "damage"})


class Clock:
    """The computer's clock, which stands still but for what a test does to it."""

    def __init__(self, monkeypatch, start_s=None):
        self.start_s = self.now_s = start_s or time.time()
        monkeypatch.setattr(time, "time", lambda: self.now_s)

    def set(self, days):
        self.now_s = self.start_s + days * DAY_S

    def run(self, days):
        """With the robot switched on once a week."""
        for step in [7] * (days // 7) + [days % 7]:
            self.now_s += step * DAY_S
            open_archive(Workspace.from_environment())

    def day_of(self, lesson_id):
        return round(
            (
                open_archive(Workspace.from_environment()).header(lesson_id).started.timestamp()
                - self.start_s
            )
            / DAY_S
        )
