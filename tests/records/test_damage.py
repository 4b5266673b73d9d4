"""A database with a zeroed page, or on a full or read-only disk. The disks are real ones."""

import json
import shlex
import shutil
import subprocess

import pytest
from typer.testing import CliRunner

from edge.cli.main import app
from edge.errors import PrataError
from edge.records.archive import Archive, open_archive
from edge.records.record import Seat
from edge.settings import Consent
from edge.workspace import Workspace
from tests.cli.commands import COMMAND
from tests.records.stores import (
    Clock,
    as_format_3,
    first_page_of,
    hold,
    sound,
    stored,
    undamaged,
    zero_page,
)
from tests.study.lessons import lesson

IDS = ["l0", "l1", "l2"]


def prata(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def whole(workspace):
    hold("l0", ["A17", "B18"], keep_days=3, turns=12, with_sound=True)
    hold("l1", ["C19", "D20"], turns=12)
    hold("l2", ["B18", "A17"], turns=12, with_sound=True)
    return {record.header.id: undamaged(record) for record in open_archive(workspace).lessons()}


def each_page_zeroed():
    content = Workspace.from_environment().records.read_bytes()
    for number in range(1, len(content) // 4096 + 1):
        if not any(content[(number - 1) * 4096 : number * 4096]):
            continue
        shutil.rmtree(Workspace.from_environment().state)
        Workspace.from_environment().state.mkdir()
        Workspace.from_environment().records.write_bytes(content)
        zero_page(Workspace.from_environment().records, number)
        yield number


@pytest.mark.parametrize("is_format_3", [False, True])
def test_whichever_page_is_zeroed_each_lesson_is_whole_or_is_named(workspace, whole, is_format_3):
    if is_format_3:
        as_format_3()
    sounds, lost = {1: sound(1), 3: sound(3)}, set()
    for page in each_page_zeroed():
        archive = open_archive(workspace)
        archive.check()
        records, damaged = list(archive.lessons()), archive.health().damaged
        assert [record.header.id for record in records] == IDS, page
        for name, record in zip(IDS, records, strict=True):
            kept = {n: archive.flac(name, n) for n in archive.with_sound(name)}
            is_whole = undamaged(record) == whole[name] and kept == ({} if name == "l1" else sounds)
            assert is_whole != (name in damaged), page
            assert kept.items() <= sounds.items(), page
            assert all(whole[name].entries[n] == entry for n, entry in record.entries.items())
        assert sum(len(record.entries) for record in records) > 50, page
        lost.update(damaged.values())
    assert lost == {"entries", "sound", "notes"} | ({"seats", "header"} if is_format_3 else set())


@pytest.mark.parametrize("is_format_3", [False, True])
def test_whichever_page_is_zeroed_an_erasure_leaves_no_byte(workspace, whole, is_format_3):
    if is_format_3:
        as_format_3()
    codes_page = first_page_of("seats") if is_format_3 else None
    for page in each_page_zeroed():
        if page % 2:
            open_archive(workspace).repair()  # which keeps a copy
        open_archive(workspace).erase("a17")
        assert b"a17" not in stored(), page
        assert (b"ordetc19" in stored()) == (page != codes_page), page


def test_a_lost_seat_is_given_no_consent_that_its_record_does_not_bear_out(workspace):
    open_archive(workspace).add([lesson(consent=Consent())])
    as_format_3()
    zero_page(workspace.records, first_page_of("seats"))
    assert open_archive(workspace).seats("one") == {
        1: Seat("(lost)", Consent(transcripts=True)),
        2: Seat(),
    }
    assert "codes were lost" in prata("records", "erase", "Z99").stdout
    assert b"gillar" not in stored().replace(b"gillar du", b"")


def test_whichever_page_is_zeroed_lessons_expire_and_new_ones_are_kept(
    workspace, whole, monkeypatch
):
    Clock(monkeypatch).set(4)
    for page in each_page_zeroed():
        hold("l3", ["E21"])
        assert open_archive(workspace).ids() == ["l1", "l2", "l3"], page
        assert Archive(workspace).lines_met(["E21"]) == {"tack": 1}, page


def test_the_doctor_finds_any_zeroed_page_and_changes_nothing(whole):
    assert prata("doctor", "records").stdout.startswith("ok")
    for page in each_page_zeroed():
        before = stored()
        done = prata("doctor", "records")
        assert "is damaged; run `prata records repair`" in done.stdout, page
        assert (done.exit_code, stored()) == (1, before), page
    assert "is sound, and holds 3 lessons" in prata("records", "repair").stdout
    assert prata("doctor", "records").stdout.startswith("warning")


@pytest.mark.parametrize(("start", "count"), [(0, 16), (0, 100), (16, 8), (44, 4), (60, 4)])
def test_a_wrecked_header_loses_nothing(workspace, whole, start, count):
    with workspace.records.open("r+b") as file:
        file.seek(start)
        file.write(b"\x7f" * count)
    assert prata("doctor", "records").exit_code == 1
    assert [undamaged(record) for record in open_archive(workspace).lessons()] == list(
        whole.values()
    )
    assert Archive(workspace).lines_met(["A17"]) == {"tack": 2}


@pytest.mark.parametrize(
    ("old", "new"), [(b"\x10\0\1\1", b"\x10\0\7\1"), (b"TABLE s", b"T\xffBLE s")]
)
def test_one_wrong_byte_in_the_first_page_does_not_stop_an_erasure(workspace, whole, old, new):
    workspace.records.write_bytes(workspace.records.read_bytes().replace(old, new, 1))
    open_archive(workspace).erase("A17")
    assert (b"a17" in stored(), open_archive(workspace).ids()) == (False, IDS)


def test_a_file_that_is_cut_short_gives_up_its_beginning_and_names_the_rest(
    workspace, whole, tmp_path, caplog
):
    workspace.records.write_bytes(workspace.records.read_bytes()[: -3 * 4096 - 100])
    assert prata("records", "export", tmp_path).exit_code == 0
    assert "Lesson l2 is incomplete" in caplog.text
    (export,) = tmp_path.glob("prata-*-all-incomplete.jsonl")
    assert '"name":"damage"' in export.read_text()
    assert undamaged(open_archive(workspace).lesson("l0")) == whole["l0"]
    listed = map(json.loads, prata("records", "list", "--json").stdout.splitlines())
    assert [bool(each["damaged"]) for each in listed] == [False, False, True]


@pytest.mark.parametrize("index", ["sqlite_autoindex_lessons_1", "sqlite_autoindex_entries_1"])
def test_a_zeroed_sector_of_an_index_hides_nothing_from_an_export(
    workspace, whole, tmp_path, index
):
    end = first_page_of(index) * 4096
    with workspace.records.open("r+b") as file:
        file.seek(end - 512)
        file.write(bytes(512))
    prata("records", "export", export := tmp_path / "all.jsonl")
    assert export.read_text().count('"type":"learner_turn"') == 36


def test_a_damaged_copy_is_read_and_left_as_it_is(workspace, whole, tmp_path):
    (tmp_path / "copy").mkdir()
    zero_page(copy := shutil.copy(workspace.records, tmp_path / "copy" / "records.sqlite"), 1)
    before = stored(copy.parent)
    assert (open_archive(workspace, copy).ids(), stored(copy.parent)) == (IDS, before)
    (other := tmp_path / "other.sqlite").write_text("Not a database. " * 1000)
    with pytest.raises(PrataError, match="holds no lesson"):
        open_archive(workspace, other).ids()


@pytest.fixture
def on_disk(workspace, whole, tmp_path):
    """Runs commands with the state folder on a small disk, and brings its files back."""
    (source := tmp_path / "source").mkdir()
    if subprocess.run(["unshare", "-rm", "mount", "-t", "tmpfs", "none", source]).returncode:
        pytest.skip("a disk of its own needs leave to make a mount namespace")
    troubles = {
        "full": 'cat /dev/zero > "$1/filler" 2> /dev/null',
        "read-only": 'mount -o remount,bind,ro "$1"',
    }

    def run(trouble, *commands):
        shutil.move(workspace.records, source)
        steps = [
            'mount -t tmpfs -o size=1m none "$1" && mv "$2"/* "$1"',
            troubles[trouble],
            *(shlex.join(map(str, [*COMMAND, *command])) for command in commands),
            'cp -a "$1"/. "$2"',
        ]
        script = ["unshare", "-rm", "sh", "-c", "\n".join(steps), "sh", workspace.state, source]
        done = subprocess.run(script, capture_output=True, text=True)
        shutil.copytree(source, workspace.state, dirs_exist_ok=True)
        return done.stdout + done.stderr

    return run


@pytest.mark.parametrize("is_damaged", [False, True])
def test_erasure_works_on_a_full_disk(workspace, on_disk, is_damaged):
    as_format_3()
    if is_damaged:
        zero_page(workspace.records, first_page_of("entries"))
    assert "Erased A17 from 2 lessons" in on_disk("full", ["records", "erase", "A17"])
    assert b"a17" not in stored()
    open_archive(workspace).repair()
    assert [len(record.entries) for record in open_archive(workspace).lessons()] == [18, 24, 18]
    assert not list(open_archive(workspace).health().about_damage())


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_read_only_disk_gives_up_its_lessons(workspace, on_disk, tmp_path, is_damaged):
    as_format_3()
    if is_damaged:
        zero_page(workspace.records, 1)
    told = on_disk(
        "read-only",
        ["records", "list"],
        ["records", "export", tmp_path / "all.jsonl"],
        ["records", "erase", "A17"],
        ["doctor", "records"],
    )
    assert "C19 (transcripts" in told
    assert (tmp_path / "all.jsonl").read_text().count('"type":"learner_turn"') == 36
    assert "read-only: lessons can be listed" in told
    assert ("Erased" in told, "cannot be used" in told, "damaged" in told) == (0, 1, is_damaged)
