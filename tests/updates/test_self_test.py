"""With real models. Silero stands for all roles where the role does not matter, as it is small."""

import os
import shutil
from contextlib import ExitStack

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from edge.errors import PrataError
from edge.model_build import graph as graphs
from edge.model_store.catalogue import CatalogueEntry, FolderSource, ModelRole
from edge.model_store.installed import ModelStore
from edge.updates import controls
from edge.updates.selftest import runner, tasks
from edge.updates.selftest.worker import evaluate
from edge.updates.status import status
from edge.updates.switching import lesson_under_way
from edge.updates.updater import CheckResult, check
from edge.vad.silero import GRAPH, Silero, open_silero
from edge.workspace import Workspace


@pytest.fixture(scope="module")
def real_silero():
    return ModelStore(Workspace.from_environment()).find(ModelRole.VAD).folder


@pytest.fixture
def release_vad(real_silero, publisher, device, tmp_path, monkeypatch):
    """Publishes Silero, changed by a function, from another machine than the device."""

    def release(change=None, **terms):
        def build(published, folder):
            copying(published, folder)
            if change:
                change(folder / GRAPH)
            return "copied"

        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("PRATA_MODEL_DIR", str(tmp_path / "publisher" / "models"))
            elsewhere.setenv("PRATA_STATE_DIR", str(tmp_path / "publisher" / "state"))
            ModelStore(Workspace.from_environment()).install(vad_entry(real_silero), build)
            publisher.release(models=["vad"], **terms)

    return release


def vad_entry(folder, name="silero-vad"):
    return CatalogueEntry(
        id=name, role=ModelRole.VAD, licence="MIT", source=FolderSource(folder=folder)
    )


def copying(published, folder):
    return str(shutil.copy(published / GRAPH, folder))


def editing(edit):
    def change(path):
        edit((model := onnx.load(path)).graph)
        onnx.save(model, path)

    return change


def cut_short(path):
    os.truncate(path, path.stat().st_size // 2)


@editing
def scrambled(graph):
    for tensor in graph.initializer:
        if (weights := numpy_helper.to_array(tensor)).size > 10_000:
            mixed = np.roll(weights, weights.size // 3 + 7)
            tensor.CopyFrom(numpy_helper.from_array(mixed, tensor.name))


def burdened(steps):
    """Right answers, after a loop that adds nothing to them."""
    detour = onnx.parser.parse_graph(f"""detour () => () {{
        steps = Constant<value_int = {steps}>()
        busy = Loop(steps, "", windows) <
            body = step (int64 n, bool go, float[] x) => (bool on, float[] y) {{
                on = Identity(go)
                y = Sin(x)
            }}
        >
        peak = ReduceMax<keepdims = 0>(busy)
        nothing = Sub(peak, peak)
        speech = Add(early, nothing)
    }}""")

    @editing
    def change(graph):
        next(node for node in graph.node if "speech" in node.output).output[0] = "early"
        graph.node.extend(detour.node)

    return change


def hears():
    return (
        Silero(open_silero(ModelStore(Workspace.from_environment())), 1)
        .probabilities(np.zeros((1, 512), np.float32))
        .item()
        < 0.1
    )


def test_a_device_with_no_model_gets_one_from_usb_and_refuses_a_broken_model(
    updates, workspace, release_vad, publisher
):
    release_vad()
    assert ModelStore(workspace).installed() == []
    (verdict,) = check(updates, str(publisher.folder)).verdicts
    assert (verdict.right, verdict.slowdown) == (1, None)
    good = ModelStore(workspace).find(ModelRole.VAD)
    for change, because in (cut_short, "cannot be run"), (scrambled, "gives wrong answers"):
        release_vad(change)
        with pytest.raises(PrataError, match=f"is refused: silero-vad {because}"):
            check(updates)
        assert check(updates).result is CheckResult.REFUSED_BEFORE
        assert ModelStore(workspace).find(ModelRole.VAD) == good
        assert hears()
    with pytest.raises(PrataError, match="would have no vad model"):
        controls.roll_back(updates)
    publisher.release(drop=["silero-vad"])
    with pytest.raises(PrataError, match="leave this device with no vad model"):
        check(updates)


def test_a_too_slow_model_is_refused(updates, workspace, release_vad, real_silero):
    fetched = ModelStore(workspace).install(vad_entry(real_silero), copying)
    release_vad(burdened(steps=200))
    with pytest.raises(PrataError, match=r"is too slow \(\d+\.\d times as slow as the installed"):
        check(updates)
    assert (status(updates).version, ModelStore(workspace).find(ModelRole.VAD)) == (1, fetched)
    assert hears()


def test_an_allowance_to_be_slower_stays_with_its_model(release_vad, publisher):
    release_vad(slowdown=4)
    assert publisher.release().slowdowns == {"silero-vad": 4}
    release_vad()
    assert publisher.release().slowdowns == {}


def test_a_model_that_crashes_is_refused(updates, release_vad, monkeypatch):
    def crashing(*versions):
        (process := begin(*versions)).kill()
        return process

    release_vad()
    begin = runner._start_worker
    monkeypatch.setattr(runner, "_start_worker", crashing)
    with pytest.raises(PrataError, match="silero-vad crashes"):
        check(updates)


def test_a_model_that_hangs_is_refused(updates, release_vad, monkeypatch):
    release_vad(burdened(steps=10**12))
    monkeypatch.setattr(runner, "TIME_LIMIT_S", 1)
    with pytest.raises(PrataError, match="silero-vad never answers"):
        check(updates)


def test_a_lesson_that_begins_ends_the_self_test_without_blame(updates, release_vad, monkeypatch):
    release_vad(burdened(steps=10**12))
    begin = runner._start_worker
    with ExitStack() as lesson:

        def begin_both(*arguments):
            lesson.enter_context(lesson_under_way(updates))
            return begin(*arguments)

        monkeypatch.setattr(runner, "_start_worker", begin_both)
        assert check(updates).result is CheckResult.PUT_OFF
    assert (status(updates).version, status(updates).refused) == (1, {})


def test_a_device_without_espeak_does_not_blame_the_version(updates, release_vad, monkeypatch):
    release_vad()
    monkeypatch.setenv("PATH", "")
    with pytest.raises(PrataError, match="could not be run: espeak-ng is missing"):
        check(updates)
    assert status(updates).refused == {}


def test_an_update_outranks_a_fetched_model_but_not_the_users_own(
    updates, workspace, release_vad, real_silero
):
    release_vad(slowdown=100)
    fetched = ModelStore(workspace).install(vad_entry(real_silero), copying)
    assert check(updates).verdicts[0].slowdown
    assert ModelStore(workspace).find(ModelRole.VAD).bundled
    controls.prefer_local(updates, True)
    assert ModelStore(workspace).find(ModelRole.VAD) == fetched
    controls.prefer_local(updates, False)
    own = ModelStore(workspace).install(vad_entry(real_silero, "my-own"), copying)
    assert (ModelStore(workspace).find(ModelRole.VAD), len(ModelStore(workspace).outranked())) == (
        own,
        1,
    )
    assert [model.damaged_files() for model in ModelStore(workspace).installed()] == [[], [], []]


@pytest.mark.parametrize(
    ("role", "graph"), [(ModelRole.WHISPER, "encoder.onnx"), (ModelRole.TWO_TOWER, "bert.onnx")]
)
def test_a_real_model_passes_and_fails_with_its_weights_scrambled(
    workspace, role, graph, tmp_path, monkeypatch
):
    model = min(
        (each for each in ModelStore(workspace).installed() if each.role is role),
        key=lambda each: (each.folder / graph).stat().st_size,
    )
    assert evaluate(model, None, 1.5).fault is None
    two = tasks.speech()[:2]  # a broken Whisper is slow, for it never stops talking
    monkeypatch.setattr(tasks, "speech", two.copy)
    broken = model.model_copy(update={"store": tmp_path})
    scrambled(shutil.copytree(model.folder, broken.folder) / graph)
    assert "wrong answers" in evaluate(broken, None, 1.5).fault


@pytest.mark.parametrize(("built", "most"), [(7, 7), (8, 7), (8, 8)])
def test_weights_that_would_overflow_on_this_processor_are_refused(
    workspace, real_silero, no_models, monkeypatch, built, most
):
    def build(published, folder):
        graph, layer = graphs.Graph(), graphs.Affine(-np.eye(2, dtype="f"), np.zeros(2, "f"))
        product = graph.linear(graph.input("x", "f", 1, 2), layer, graphs.Precision.INT8)
        graph.save(folder / "product.onnx", {"y": product})
        return copying(published, folder)

    monkeypatch.setattr(graphs, "weight_bits", lambda: built)
    monkeypatch.setattr(graphs, "_most_weight_bits", lambda: most)
    fault = evaluate(
        ModelStore(workspace).install(vad_entry(real_silero), build), None, slowdown=1
    ).fault
    assert "PRATA_WEIGHT_BITS=7" in fault if built > most else not fault
