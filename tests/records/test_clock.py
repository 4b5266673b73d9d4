"""Retention under a clock that jumps, is lost, or is right after a long holiday."""

from datetime import datetime, timezone

import pytest
from typer.testing import CliRunner

from edge.cli.main import app
from edge.device.doctor.software import records
from edge.errors import PrataError
from edge.records.archive import Archive, open_archive
from edge.workspace import Workspace
from tests.records.stores import DAY_S, Clock, as_format_3, hold, stored


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


def prata(*arguments):
    """In this process, whose clock the test sets."""
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def on_day(clock, day):
    return datetime.fromtimestamp(clock.start_s + day * DAY_S, timezone.utc)


def doctor():
    verdict, text = records(Workspace.from_environment())
    return f"{verdict}: {text}"


@pytest.mark.parametrize("is_format_3", [False, True])
@pytest.mark.parametrize("days", [21, 365, 9000])
def test_a_jump_ahead_deletes_nothing_and_is_told(workspace, clock, days, is_format_3):
    hold("one", keep_days=14)
    if is_format_3:
        as_format_3()
    for day in days, days + 1:
        clock.set(day)
        listed = prata("records", "list")
        assert listed.stdout.startswith("one")
        assert "waits for the date to be confirmed (1 past" in listed.stderr
    assert Archive(workspace).lines_met(["A17"]) == {"tack": 1}
    assert doctor().startswith("warning: The clock has jumped")

    clock.set(2)
    assert (open_archive(workspace).ids(), prata("records", "list").stderr) == (["one"], "")
    assert doctor().startswith("ok")
    clock.run(13)
    assert open_archive(workspace).ids() == []


def test_after_a_summer_one_command_deletes_what_has_expired(workspace, clock):
    hold("spring", keep_days=30)
    clock.set(70)
    hold("autumn", ["C19"], keep_days=30)
    with pytest.raises(PrataError, match="nothing is deleted"):
        prata("records", "confirm-date", f"{on_day(clock, 1).astimezone():%F}")
    assert open_archive(workspace).ids() == ["spring", "autumn"]
    done = prata("records", "confirm-date", f"{on_day(clock, 70).astimezone():%F}")
    assert "Deleted 1 lesson " in done.stdout
    assert (open_archive(workspace).ids(), clock.day_of("autumn")) == (["autumn"], 70)
    assert b"a17" not in stored()
    assert doctor().startswith("ok")


def test_a_jump_that_nobody_confirms_only_delays_deletion(workspace, clock):
    hold("one", keep_days=30)
    clock.set(70)
    open_archive(workspace)
    clock.run(29)
    assert open_archive(workspace).ids() == ["one"]
    clock.run(2)
    assert open_archive(workspace).ids() == []


def test_a_lesson_under_a_clock_ahead_is_dated_anew_when_the_clock_is_set_back(workspace, clock):
    hold("before", keep_days=30)
    clock.set(365)
    hold("during", ["C19"], keep_days=30)
    clock.set(2)
    hold("after", keep_days=30)
    assert (open_archive(workspace).ids(), clock.day_of("during")) == (
        ["before", "during", "after"],
        2,
    )
    assert list(open_archive(workspace).health().misdated) == ["during"]
    clock.run(31)
    assert open_archive(workspace).ids() == []
    assert b"c19" not in stored()


def test_a_robot_without_a_battery_keeps_its_lessons_for_their_time_and_no_longer(workspace, clock):
    hold("spring", keep_days=30)
    clock.now_s = 60.0
    hold("autumn", ["C19"], keep_days=30)
    assert open_archive(workspace).ids() == ["spring", "autumn"]
    assert open_archive(workspace).confirm_date(on_day(clock, 70)) == 1
    assert (open_archive(workspace).ids(), clock.day_of("autumn")) == (["autumn"], 70)
    assert "records follow the confirmed date" in doctor()
    for _ in range(31):
        assert open_archive(workspace).ids() == ["autumn"]
        clock.now_s = 60.0
        open_archive(workspace)
        clock.run(1)
    assert open_archive(workspace).ids() == []


def test_records_begun_under_a_clock_ahead_expire_once_the_date_is_confirmed(workspace, clock):
    clock.set(9000)
    hold("one", keep_days=30)
    with pytest.raises(PrataError, match="before the last lessons"):
        open_archive(workspace).confirm_date(on_day(clock, 0))
    clock.set(0)
    assert open_archive(workspace).confirm_date(on_day(clock, 0)) == 0
    assert (clock.day_of("one"), Archive(workspace).lines_met(["A17"])) == (0, {"tack": 1})
    clock.run(31)
    assert b"a17" not in stored()


def test_the_true_date_can_be_confirmed_against_a_clock_that_stays_ahead(workspace, clock):
    hold("one", keep_days=30)
    clock.set(365)
    assert open_archive(workspace).confirm_date(on_day(clock, 1)) == 0
    hold("two")
    assert (open_archive(workspace).ids(), clock.day_of("two")) == (["one", "two"], 1)
