"""Taking one learner out of the database."""

import sqlite3

from edge.events import LearnerTurn
from edge.records import queries
from edge.records.codes import code_key
from edge.records.consent import may_hold_words, speakers_of, without_words
from edge.records.database import check_integrity
from edge.records.record import LOST_CODE
from edge.records.serialisation import entry_json
from edge.swedish.names import SOMEONE


def places(database: sqlite3.Connection, code: str) -> list[tuple[str, int]]:
    """Their lessons and seats. One whose code was lost to damage may be theirs too."""
    query = "SELECT lesson, seat FROM seats WHERE code_key(code) IN (?, ?)"
    return database.execute(query, [code_key(code), LOST_CODE]).fetchall()


def erase(database: sqlite3.Connection, code: str) -> int:
    """Returns how many lines they had met."""
    check_integrity(database)  # a damaged index can hide a row without any error
    for lesson_id, seat in places(database, code):
        database.execute("DELETE FROM seats WHERE lesson = ? AND seat = ?", [lesson_id, seat])
        if queries.seats(database, lesson_id):
            _erase_seat(database, lesson_id, seat)
        else:
            database.execute("DELETE FROM lessons WHERE id = ?", [lesson_id])
    return database.execute("DELETE FROM met WHERE code = ?", [code_key(code)]).rowcount


def _erase_seat(database: sqlite3.Connection, lesson_id: str, seat: int) -> None:
    """No name is stored, so whatever a rater has typed may hold theirs, and goes."""
    entries, notes = queries.entries(database, lesson_id), queries.notes(database, lesson_id)
    theirs = {number for number, entry in entries.items() if seat in speakers_of(entry)}
    naming = {note.entry for note in notes if SOMEONE in str(note.value)} | {
        number
        for number, entry in entries.items()
        if isinstance(entry, LearnerTurn) and SOMEONE in entry.transcript.text
    }
    database.executemany(
        "DELETE FROM notes WHERE (lesson, entry, seat, author, name) = (?, ?, ?, ?, ?)",
        [
            (lesson_id, note.entry, note.seat or queries.NO_SEAT, note.author, note.name)
            for note in notes
            if note.seat == seat or note.entry in theirs or may_hold_words(note)
        ],
    )
    database.execute("DELETE FROM entries WHERE lesson = ? AND seat = ?", [lesson_id, seat])
    database.executemany(
        "UPDATE entries SET flac = NULL WHERE lesson = ? AND number = ?",
        [(lesson_id, number) for number in theirs | naming],
    )
    database.executemany(
        "UPDATE entries SET body = ?3 WHERE lesson = ?1 AND number = ?2 AND body != ?3",
        [(lesson_id, n, entry_json(without_words(entry, {seat}))) for n, entry in entries.items()],
    )
