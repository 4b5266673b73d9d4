"""Whatever bytes a table or a bundle holds, it is refused in a sentence or is safe to choose by."""

import json
import os
from dataclasses import replace
from datetime import datetime, timezone

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.numpy import save_file

from edge.decisions import Option, OptionRole, Situation
from edge.errors import PrataError
from edge.selection import bundle, network, statistical, tables
from edge.selection.bundle import SelectorBundle, SelectorManifest, load_bundle, save_bundle
from edge.selection.features import BUCKETS
from edge.selection.fused import FusedSelector, TrainedModel
from edge.selection.network import NetworkEnsemble
from edge.selection.repair import RepairModel
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import StatisticalSelector
from edge.selection.tables import TransitionTable
from edge.transcript import Transcript
from tests.damage import damaged_bytes, damaged_json

OPTIONS = Option("a"), Option("b"), Option("new"), Option("mm", OptionRole.STATIC)
TABLE = TransitionTable.from_counts(
    {("", "a"): 1, ("a", "b"): 6, ("a", "mm"): 2, ("b", "a"): 3}, {"mm"}
)
SITUATIONS = [Situation([each.id], OPTIONS, transcript=Transcript.typed("ja")) for each in OPTIONS]
ARRAYS = "row_starts", "followers", "counts", "statistics"
INT32 = np.iinfo(np.int32)


@pytest.fixture(scope="module", autouse=True)
def checked_indices():
    """As plain Python, a kernel raises where the compiled one would read out of bounds."""
    with pytest.MonkeyPatch.context() as patch:
        for module, name in [
            (statistical, "_probabilities"),
            (statistical, "_normalise_set"),
            (network, "_forward"),
        ]:
            patch.setattr(module, name, getattr(module, name).py_func)
        with np.errstate(over="ignore"):
            yield


def as_format_1(table):
    """The bytes that 0.3.0 wrote."""
    header = {"format": 1, "line_ids": table.line_ids, "cells": len(table.counts)}
    head = b"prata transitions\n" + json.dumps(header).encode()
    head += b" " * (-(len(head) + 1) % 8) + b"\n"
    return head + b"".join(getattr(table, name).tobytes() for name in ARRAYS)


def table_name(files):
    return next(name for name in files if "table" in name)


@pytest.fixture(scope="module", params=[1, 2], ids="format {}".format)
def files(request, tmp_path_factory):
    """Of a small bundle with every part."""
    weights, folder = np.full((2, 3, 4), 0.5, np.float32), tmp_path_factory.mktemp("whole")
    networks = NetworkEnsemble(["a", "b", "mm"], np.array([0, 7, BUCKETS - 1]), weights, weights)
    manifest = SelectorManifest(
        version="1-a",
        trained=datetime(2027, 1, 1, tzinfo=timezone.utc),
        simulated=True,
        has_words=True,
        from_own_records=False,
        decisions=12,
        agreements={"one": 0.5},
        regressions={"results": {"accept | bias": 1.0}},
    )
    save_bundle(
        SelectorBundle(manifest, TrainedModel({"g": TABLE}, {"anywhere": {"a": 1.0}}, networks)),
        folder,
    )
    if request.param == 1:
        (folder / "table-0.safetensors").unlink()
        (folder / "0.table").write_bytes(as_format_1(TABLE))
        (folder / "bundle.json").write_text(
            manifest.model_copy(update={"format": 1}).model_dump_json()
        )
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


@pytest.fixture(scope="module")
def changed(files, tmp_path_factory):
    def folder_with(name=None, content=None):
        folder = tmp_path_factory.mktemp("changed")
        for each, whole in files.items():
            (folder / each).write_bytes(content if each == name else whole)
        return folder

    return folder_with


def assert_chooses(selector):
    for situation in SITUATIONS:
        chances = selector.probabilities(situation)
        assert (chances.min() >= 0, chances.sum()) == (True, pytest.approx(1))


def is_usable(folder):
    try:
        loaded = load_bundle(folder)
    except PrataError as error:
        refusal = str(error)
    else:
        for table in loaded.learned.tables.values():  # Python forgives a slice that is too long
            assert all(0 <= start <= len(table.followers) for start in table.row_starts)
            assert_chooses(StatisticalSelector(table))
        assert_chooses(FusedSelector(Repertoire("g", {}, {"mm"}), loaded.learned))
        moves = RepairModel(loaded.manifest.regressions).probabilities("results", {}, ["accept"])
        assert (moves, bool(loaded.manifest.trained.astimezone())) == ([1], True)
        return True
    assert refusal.startswith(str(folder))
    assert refusal.endswith(("again.", "upgrade to use it."))
    return False


def test_the_undamaged_bundle_is_used(changed):
    assert is_usable(folder := changed())
    assert as_format_1(load_bundle(folder).learned.tables["g"]) == as_format_1(TABLE)


def test_saved_again_in_its_place_it_has_the_present_format_alone(changed):
    save_bundle(load_bundle(folder := changed()), folder)
    loaded = load_bundle(folder)
    assert (loaded.manifest.format, list(folder.glob("*.table"))) == (2, [])
    assert as_format_1(loaded.learned.tables["g"]) == as_format_1(TABLE)


def test_a_table_that_is_cut_short_or_added_to_is_refused(files, changed):
    whole = files[name := table_name(files)]
    for content in whole[:-4], whole[:-12], whole + bytes(4), whole + bytes(12), b"":
        assert not is_usable(changed(name, content))


@settings(max_examples=300)
@given(st.data())
def test_any_bytes_in_any_file(files, changed, data):
    name = data.draw(st.sampled_from([*files]))
    is_usable(changed(name, data.draw(damaged_bytes(files[name]))))


@settings(max_examples=150)
@given(st.data(), st.sampled_from(["bundle.json", "parts.json", None]))
def test_any_value_in_any_field(files, changed, data, name):
    name = name or table_name(files)
    if name == "0.table":
        magic, header, arrays = files[name].split(b"\n", 2)
        head = b"%s\n%s" % (magic, data.draw(damaged_json(header)))
        content = head + b" " * (-(len(head) + 1) % 8) + b"\n" + arrays
    elif name == "table-0.safetensors":
        end = 8 + int.from_bytes(files[name][:8], "little")
        head = data.draw(damaged_json(files[name][8:end]))
        content = len(head).to_bytes(8, "little") + head + files[name][end:]
    else:
        content = data.draw(damaged_json(files[name]))
    is_usable(changed(name, content))


@settings(max_examples=150)
@given(
    st.dictionaries(
        st.integers(0, 27),
        st.sampled_from([INT32.min, -2, -1, 0, 1, 4, 5, INT32.max, 0x7F7FFFFF]),
        max_size=4,
    )
)
def test_any_numbers_in_a_tables_arrays(files, changed, replacements):
    whole = files[name := table_name(files)]
    head, words = whole[:-112], np.frombuffer(whole[-112:], np.int32).copy()
    words[list(replacements)] = list(replacements.values())
    assert is_usable(changed(name, head + words.tobytes())) or replacements


def test_row_starts_whose_differences_overflow_are_refused(tmp_path):
    starts = np.array([0, INT32.max, -2, 4, 4], np.int32)
    assert (np.diff(starts) >= 0).all()
    TransitionTable(TABLE.line_ids, starts, TABLE.followers, TABLE.counts, TABLE.statistics).save(
        tmp_path / "table"
    )
    with pytest.raises(PrataError, match="rows are out of order"):
        TransitionTable.load(tmp_path / "table")


def test_a_write_to_a_loaded_tables_file_cannot_reach_its_indices(tmp_path):
    TABLE.save(path := tmp_path / "table")
    table = TransitionTable.load(path)
    with path.open("r+b") as file:
        file.write(b"\x7f" * path.stat().st_size)
    assert as_format_1(table) == as_format_1(TABLE)


@pytest.mark.parametrize(
    "other",
    [
        {"followers": TABLE.followers[:-1]},
        {"followers": TABLE.followers.astype(np.float32)},
        {"statistics": TABLE.statistics[:-1]},
        {"statistics": TABLE.statistics[:, :2].copy()},
        {"counts": np.array(1, np.float32)},
        {"counts": TABLE.counts.astype(ml_dtypes.float8_e4m3fn)},
        {"line_ids": TABLE.line_ids[:-1]},
    ],
)
def test_a_table_whose_arrays_do_not_fit_together_is_refused(tmp_path, other):
    replace(TABLE, **other).save(tmp_path / "table")
    with pytest.raises(PrataError, match="no whole transition table"):
        TransitionTable.load(tmp_path / "table")


@pytest.mark.parametrize(
    ("buckets", "inputs", "outputs", "kind"),
    [
        ([0, BUCKETS], (1, 2, 4), (1, 3, 4), np.float16),
        ([-1, 0], (1, 2, 4), (1, 3, 4), np.float16),
        ([0, np.nan], (1, 2, 4), (1, 3, 4), np.float16),
        ([0, 1], (1, 1, 4), (1, 3, 4), np.float16),
        ([0, 1], (1, 2, 4), (1, 2, 4), np.float16),
        ([0, 1], (1, 2, 4), (1, 3, 2), np.float16),
        ([0, 1], (2, 2, 4), (1, 3, 4), np.float16),
        ([0, 1], (10**12, 2, 0), (10**12, 3, 0), np.float16),
        ([0, 1], (2, 4), (3, 4), np.float16),
        ([0, 1], (1, 2, 4), (1, 3, 4), ml_dtypes.float8_e4m3fn),
    ],
)
def test_networks_that_do_not_fit_together_are_refused(changed, buckets, inputs, outputs, kind):
    arrays = {"inputs": np.ones(inputs, kind), "outputs": np.ones(outputs, kind)}
    save_file({"buckets": np.array(buckets), **arrays}, (at := changed()) / "networks.safetensors")
    assert not is_usable(at)


def test_a_date_that_cannot_be_shown_is_refused(files, changed):
    manifest = json.loads(files["bundle.json"]) | {"trained": "0001-01-01T00:00:00+23:00"}
    assert not is_usable(changed("bundle.json", json.dumps(manifest).encode()))


@pytest.mark.parametrize(
    ("name", "megabytes"), [(None, tables.MAX_MEGABYTES), ("parts.json", bundle.MAX_MEGABYTES)]
)
def test_past_its_limit_it_is_refused_unread(files, changed, name, megabytes):
    os.truncate((folder := changed()) / (name or table_name(files)), megabytes * 10**6 + 1)
    with pytest.raises(PrataError, match=f"over {megabytes} MB"):
        load_bundle(folder)
