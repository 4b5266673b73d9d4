"""The retention time, from the installer's option to the date on a lesson's record."""

import sqlite3
import time
from contextlib import closing

import pytest
import soundfile

from edge.activities.registry import ActivityRegistry
from edge.audio.signal import RATE_HZ, silence
from edge.device.config import load_config
from edge.errors import PrataError
from edge.selection.selector_store import SelectorStore
from edge.settings import Plan
from tests.cli.commands import events
from tests.training.test_selectors_on_a_bad_disk import shelved


def test_an_installed_robot_keeps_its_lessons_for_the_days_that_it_was_given(
    workspace, device, monkeypatch
):
    assert "from now on: 1." in device.prata("install", "--keep-days", 1)
    device.prata("install", "--robot", "sal-3")  # as at an upgrade
    monkeypatch.setenv("PRATA_CONFIG", str(device / "etc/prata/prata.toml"))
    soundfile.write("quiet.wav", silence(0.2), RATE_HZ)
    began_s = time.time()
    options = "--broker", "", "--no-console", "--speaker", "none", "--learner", "Amir,code=A17"
    events("run", "--input", "quiet.wav", *options)
    with closing(sqlite3.connect(workspace.state / "records.sqlite")) as records:
        ((expires_s,),) = records.execute("SELECT expires_s FROM lessons")
    assert round((expires_s - began_s) / (24 * 3600)) == 1


@pytest.mark.parametrize("days", ["0", "3651", "1.5", "true", '"en vecka"'])
def test_a_retention_time_that_makes_no_sense_is_refused_by_name(settings, days):
    settings(f"keep_days = {days}")
    with pytest.raises(PrataError, match="keep_days: Input should be"):
        load_config()


@pytest.mark.parametrize("load", [ActivityRegistry.open, ActivityRegistry.rehearse])
def test_words_from_expired_lessons_leave_the_selector_whenever_it_is_loaded(workspace, load):
    shelved("expired", has_words=True)
    load(ActivityRegistry(workspace), Plan())
    assert [each.has_words for each in SelectorStore(workspace).local().values()] == [False]
