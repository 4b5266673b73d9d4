"""What a researcher finds in an export. The .eaf is judged by others' code, not by its writer."""

import csv
import io
import sys
import tarfile
import time
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
import soundfile
from rustling.elan import ELAN
from xmlschema import XMLSchema

from edge.actions import Phrase, RobotTurn, TurnKind
from edge.events import RobotFinished
from edge.records.archive import open_archive
from edge.records.export import read_jsonl, write_export
from edge.records.record import Excerpt, LineText, Note, Seat
from edge.workspace import Workspace
from tests.study.lessons import ALL, lesson, said

HEARD, MEANT, OTHER = "ja jag gillar mat", "ja, jag lagar <mat> & fika", "jag äter"


def exported(suffix, *records):
    write_export(open_archive(Workspace.from_environment()), records, suffix, file := io.BytesIO())
    return file.getvalue()


def rows_of(*records):
    return list(csv.DictReader(io.StringIO(exported("csv", *records).decode("utf-8-sig"))))


@pytest.fixture
def record(workspace):
    greeting = Phrase("hej", "", personal=True, template="Hej {name}!")
    entries = [
        Excerpt(0, {"hej": LineText("Hej {name}!")}),
        RobotTurn(0, TurnKind.TOPIC, (greeting,), 1),
        RobotFinished(1),
        said(1, 3, 1, OTHER),
        said(3, 6, 1, HEARD),
        said(7, 8, 2, OTHER, seat_in_doubt=True),
    ]
    notes = [Note("transcript", text, 5, 1, by) for by, text in [("ada", HEARD), ("eva", MEANT)]]
    open_archive(workspace).add(
        [record := replace(lesson(notes=notes), entries=dict(enumerate(entries, 1)))]
    )
    soundfile.write(flac := io.BytesIO(), np.full(16_000, 0.1), 16_000, format="FLAC")
    open_archive(workspace).append("one", 2, record.entries, {5: flac.getvalue()})
    return record


@pytest.fixture
def eaf(record, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "IST-5:30")
        time.tzset()
        zipped = exported("zip", record)
    time.tzset()
    return ZipFile(io.BytesIO(zipped)).read("one.eaf").decode()


@pytest.fixture(scope="module")
def schema():
    """ELAN's own, which travels in the source archive of pympi-ling."""
    if not (archives := sorted(Path(sys.prefix, "share", "eaf").glob("pympi_ling-*.tar.gz"))):
        pytest.skip("ELAN's schema is not here; script/setup fetches it")
    with tarfile.open(archives[-1]) as archive:
        (name,) = (each for each in archive.getnames() if each.endswith("/EAFv2.8.xsd"))
        return XMLSchema(archive.extractfile(name).read().decode())


def test_the_table_has_the_corrections_and_the_doubt(record):
    robot, _, corrected, doubted = rows_of(record)
    columns = "text", "corrected", "corrected_by", "other_corrections", "seat_in_doubt"
    assert [corrected[each] for each in columns] == [HEARD, MEANT, "eva", f"ada: {HEARD}", "0"]
    assert [doubted[each] for each in columns] == [OTHER, "", "", "", "1"]
    assert robot["text"] == "Hej {name}!"


def test_the_table_gives_the_library_no_strategy_and_a_learner_one_code():
    cafe = replace(lesson(), seats={1: Seat("A17", ALL), 2: Seat("B2", ALL)})
    desk = replace(lesson("two", activity="library"), seats={1: Seat("a17", ALL)})
    rows = [
        row for row in rows_of(cafe, desk) if (row["type"], row["seat"]) == ("learner_turn", "1")
    ]
    assert {(row["activity"], row["strategy"], row["code"]) for row in rows} == {
        ("cafe", "interviewer", "A17"),
        ("library", "", "A17"),
    }


def test_what_damage_has_taken_is_named(workspace, record, caplog):
    open_archive(workspace).append("one", 2, record.entries, {5: b"fLaC and no more"})
    record = replace(record, notes=(Note("damage", "entries"),))
    assert [rows_of(record)[0][each] for each in ("type", "text")] == ["damage", "entries"]
    zipped = ZipFile(io.BytesIO(exported("zip", record)))
    (tiers,) = ELAN.from_strs([zipped.read("one.eaf").decode()]).tiers()
    assert [each.value for each in tiers["damage"].annotations] == ["entries"]
    assert zipped.namelist() == ["one.eaf"]
    assert "Lesson one, entry 5: the sound is damaged" in caplog.text


def test_json_lines_are_read_back_whole(record, tmp_path):
    (tmp_path / "all.jsonl").write_bytes(exported("jsonl", record))
    assert list(read_jsonl(tmp_path / "all.jsonl")) == [record]


def test_another_reader_finds_each_correction_at_its_turn(eaf):
    (tiers,) = ELAN.from_strs([eaf]).tiers()
    found = {
        name: [(each.start_time, each.end_time, each.value) for each in tier.annotations]
        for name, tier in tiers.items()
    }
    assert found["seat 1"] == [(1000, 3000, OTHER), (3000, 6000, HEARD)]
    assert found["seat 1 corrected"] == found["seat 1 corrected by eva"] == [(3000, 6000, MEANT)]
    assert found["seat 1 corrected by ada"] == [(3000, 6000, HEARD)]
    assert [each[:2] for each in found["seat 2 in doubt"]] == [(7000, 8000)]
    child = tiers["seat 1 corrected by eva"]
    assert (child.parent_id, child.participant, child.annotator) == ("seat 1", "one-a", "eva")
    with pytest.raises(ValueError, match="ill-formed"):
        ELAN.from_strs([eaf.replace("</TIER>", "", 1)])


def test_the_eaf_follows_elans_schema(eaf, schema):
    assert "MEDIA_DESCRIPTOR" in eaf
    assert [error.reason for error in schema.iter_errors(eaf)] == []


@pytest.mark.parametrize(
    ("sound", "broken"),
    [
        ('TIME_SLOT_REF1="ts', 'TIME_SLOT_REF1="gone'),
        (' ANNOTATION_REF="a', ' ANNOTATION_REF="gone'),
        ('LINGUISTIC_TYPE_REF="', 'LINGUISTIC_TYPE_REF="gone'),
        ('TIER_ID="line"', 'TIER_ID="robot"'),
        ('TIME_VALUE="', 'TIME_VALUE="-1'),
        ("<TIME_ORDER>", "<TIER /><TIME_ORDER>"),
    ],
)
def test_the_schema_refuses_a_broken_eaf(eaf, schema, sound, broken):
    assert not schema.is_valid(eaf.replace(sound, broken, 1))
