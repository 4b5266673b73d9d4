"""What 0.3.0 stored opens whole. Other formats are refused, and left as they are."""

import json
import sqlite3
import subprocess
from contextlib import closing
from datetime import datetime

import pytest

from edge.activities.registry import open_lesson
from edge.errors import PrataError
from edge.records.archive import Archive, open_archive
from edge.records.database import FORMAT
from edge.records.record import Note, Seat
from edge.records.serialisation import entry_json
from edge.selection import selector_store
from edge.selection.bundle import load_bundle
from edge.selection.selector_store import SelectorStore
from edge.settings import Consent
from edge.workspace import Workspace
from tests.records.stores import Clock, stored

FORMAT_3 = """
CREATE TABLE lessons (
    id TEXT PRIMARY KEY, started_s REAL NOT NULL, expires_s REAL NOT NULL, header TEXT NOT NULL
);
CREATE TABLE seats (
    lesson TEXT REFERENCES lessons ON DELETE CASCADE, seat INTEGER, code TEXT,
    transcripts INTEGER NOT NULL, audio INTEGER NOT NULL, training INTEGER NOT NULL,
    PRIMARY KEY (lesson, seat)
);
CREATE TABLE entries (
    lesson TEXT REFERENCES lessons ON DELETE CASCADE, number INTEGER, seat INTEGER,
    type TEXT NOT NULL, body TEXT NOT NULL, flac BLOB, PRIMARY KEY (lesson, number)
);
CREATE TABLE notes (
    lesson TEXT REFERENCES lessons ON DELETE CASCADE, entry INTEGER, seat INTEGER,
    author TEXT, name TEXT, value NOT NULL, PRIMARY KEY (lesson, entry, seat, author, name)
);
CREATE TABLE met (
    code TEXT, line_id TEXT, lessons INTEGER NOT NULL, expires_s REAL NOT NULL,
    PRIMARY KEY (code, line_id)
) WITHOUT ROWID;
CREATE INDEX met_by_expiry ON met (expires_s);
CREATE INDEX lessons_by_expiry ON lessons (expires_s);
CREATE INDEX lessons_by_start ON lessons (started_s, id);
INSERT INTO lessons VALUES ('one', 1798891200, 1814443200, '{"id":"one",
    "started":"2027-01-02T12:00:00Z","title":"Kafé","strategy":"narrator","level":"C"}');
INSERT INTO seats VALUES ('one', 1, 'Å17', 1, 1, 0);
INSERT INTO entries VALUES
    ('one', 1, 1, 'learner_turn', '{"at_s":3,"seat":1,"start_s":1,"end_s":2}', x'664c6143');
INSERT INTO notes VALUES ('one', 1, 1, 'eva', 'transcript', 'hej');
INSERT INTO met VALUES ('å17', 'mat.favorit', 3, 1814443200);
PRAGMA user_version = 3"""


@pytest.fixture(autouse=True)
def clock(workspace, monkeypatch):
    workspace.state.mkdir()
    return Clock(monkeypatch, datetime(2027, 1, 3).timestamp())


def query(statement):
    with closing(sqlite3.connect(Workspace.from_environment().records)) as database:
        return database.execute(statement).fetchall()


def write(script):
    with closing(sqlite3.connect(Workspace.from_environment().records)) as database:
        database.executescript(script)


def holds(now, then):
    """Whether `now` has all of `then`. It may have more fields."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_format_3_opens_whole(workspace):
    write(FORMAT_3)
    record = open_archive(workspace).lesson("one")
    assert record.seats == {1: Seat("Å17", Consent(True, True))}
    assert (record.entries[1].end_s, open_archive(workspace).flac("one", 1)) == (2, b"fLaC")
    assert record.notes == (Note("transcript", "hej", 1, 1, "eva"),)
    assert Archive(workspace).lines_met(["Å17"]) == {"mat.favorit": 3}
    assert query("PRAGMA user_version") == [(FORMAT,)] == [(4,)]


@pytest.mark.parametrize(
    ("version", "told"), [(1, "before Prata 0.3.0"), (2, "before"), (FORMAT + 1, "later Prata")]
)
def test_another_format_is_refused_and_left_alone(workspace, version, told):
    write(f"CREATE TABLE met (code TEXT); PRAGMA user_version = {version}")
    before = stored()
    for work in open_archive(workspace).ids, lambda: open_archive(workspace).erase("A17"):
        with pytest.raises(PrataError, match=told):
            work()
    assert stored() == before


@pytest.mark.parametrize("days_ahead", [0, 365])
def test_the_state_that_0_3_0_left_opens_whole(workspace, data, clock, days_ahead):
    clock.set(days_ahead)
    if not (packed := data.parent / "released" / "state-0.3.0.tar.gz").is_file():
        pytest.skip(f"the released state is not at {packed}")
    subprocess.run(["tar", "-xzf", packed, "--no-same-owner", "-C", workspace.state], check=True)
    tables = "lessons", "seats", "entries", "notes", "met"
    before = [sorted(query(f"SELECT * FROM {table}")) for table in tables]
    lessons, _, entries, notes, _ = before

    archive = open_archive(workspace)
    records = {record.header.id: record for record in archive.lessons()}
    assert len(records) == len(lessons) == 19
    assert sum(len(record.entries) for record in records.values()) == len(entries) == 346
    assert sum(len(record.notes) for record in records.values()) == len(notes)
    for lesson_id, number, _, _, body, flac in entries:
        assert holds(json.loads(entry_json(records[lesson_id].entries[number])), json.loads(body))
        assert archive.flac(lesson_id, number) == flac
    assert len(Archive(workspace).lines_met(["K7X21"])) == 13
    assert query("PRAGMA user_version") == [(FORMAT,)]
    assert [sorted(query(f"SELECT * FROM {table}")) for table in tables] == before

    assert selector_store.version_of(SelectorStore(workspace).in_use()) == "3-889fb8ee"
    assert [
        load_bundle(folder).manifest.has_words for folder in SelectorStore(workspace).local()
    ] == [True] * 3
    own = {file.stem for file in workspace.own_topics.iterdir()}
    assert len(own) == 4
    assert own <= open_lesson(Workspace.from_environment()).topics.keys()
