"""What of a learner lies in their partner's part of the record."""

from dataclasses import replace

import pytest

from edge.events import LearnerTurn
from edge.records.archive import open_archive
from edge.records.record import Header, LessonRecord, Note, Seat
from edge.settings import Consent, Level, Strategy
from edge.transcript import Transcript
from edge.workspace import Workspace
from tests.cli.commands import prata
from tests.records.stores import ALL, first_page_of, hold, sound, stored

PLAIN = LearnerTurn(3, 1, 0, 2, Transcript.typed("jag gillar te"))
DOUBTFUL = replace(PLAIN, seat_in_doubt=True)


def keep(turns, second, notes=()):
    header = Header(
        "one", open_archive(Workspace.from_environment()).now(), "Kafé", Strategy.NARRATOR, Level.B
    )
    open_archive(Workspace.from_environment()).add(
        [LessonRecord(header, {1: Seat("A17", ALL), 2: second}, {})]
    )
    entries = dict(enumerate(turns, 1))
    open_archive(Workspace.from_environment()).append(
        "one", 2, entries, dict.fromkeys(entries, sound(0))
    )
    open_archive(Workspace.from_environment()).annotate("one", *notes)
    return open_archive(Workspace.from_environment())


def test_a_name_in_the_correction_of_the_partners_turn_goes_with_its_bearer(workspace, tmp_path):
    hold("one")
    hold("other", ["B18", "C19"])
    choice = Note("choice:manual", "mat.te", 3, 2, "eva")
    open_archive(workspace).annotate(
        "one", Note("transcript", "jag och zerafina", 3, 2, "eva"), choice
    )
    open_archive(workspace).annotate("other", Note("transcript", "ett annat samtal", 1, 1, "eva"))
    open_archive(workspace).erase("A17")
    prata("records", "export", tmp_path)
    assert b"zerafina" not in stored(tmp_path)
    assert b"ett annat samtal" in next(tmp_path.glob("*.jsonl")).read_bytes()
    assert set(open_archive(workspace).lesson("one").notes) == {
        choice,
        Note("understandability", 2, 3, 2, "eva"),
    }


def test_the_partners_sound_goes_where_it_is_known_to_say_the_name():
    turns = PLAIN, replace(PLAIN, transcript=Transcript.typed("hej [namn]")), PLAIN
    archive = keep(turns, Seat("B18", ALL), [Note("transcript", "te, [namn]", 3, 1, "eva")])
    archive.erase("B18")
    assert (list(archive.lesson("one").entries), archive.with_sound("one")) == ([1, 2, 3], {1})


@pytest.mark.parametrize("given", ["audio", "transcripts"])
def test_a_turn_whose_seat_is_in_doubt_needs_both_for_its_sound_and_its_correction(given):
    notes = [Note("transcript", "rättat", entry, 1, "eva") for entry in (1, 2)]
    archive = keep([PLAIN, DOUBTFUL], Seat("B18", Consent(**{given: True})), notes)
    assert archive.with_sound("one") == ({1, 2} if given == "audio" else {1})
    assert list(archive.lesson("one").notes) == (notes if given == "transcripts" else notes[:1])


def test_erasing_the_partner_takes_the_sound_and_notes_of_a_turn_in_doubt():
    notes = [Note("understandability", 2, entry, 1, "eva") for entry in (1, 2)]
    archive = keep([PLAIN, DOUBTFUL], Seat("B18", ALL), notes)
    archive.erase("B18")
    left = archive.lesson("one")
    assert (archive.with_sound("one"), list(left.notes)) == ({1}, notes[:1])
    assert [turn.transcript.text for turn in left.entries.values()] == ["jag gillar te", ""]


def test_no_copy_of_a_row_is_left_in_a_pages_unused_room(workspace):
    hold("one")
    with workspace.records.open("r+b") as file:
        file.seek((first_page_of("met") - 1) * 4096 + 1000)
        file.write(b"ordetA17, where SQLite may leave it when it moves a row")
    open_archive(workspace).erase("A17")
    assert b"a17" not in stored()
    open_archive(workspace).repair()
    assert not list(open_archive(workspace).health().about_damage())


def test_survey_answers_are_kept_only_under_a_code_and_can_be_taken_back():
    answers = [Note(f"survey:{name}", 4, seat=seat) for seat in (1, 2) for name in ("a", "b")]
    archive = keep([], Seat(), answers)
    archive.retract("one", 1, ["survey:b"])
    assert archive.lesson("one").notes == (answers[0],)
