import os

import pytest

from edge.model_build.fetch import fetch
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.nlu.bert import Bert
from edge.training.fine_tuning import FOLLOWS, fine_tune, pairs_of
from edge.training.logs import LogReader
from edge.workspace import Workspace
from tests.training.wizards import ANSWERS, least_likely, led_by


@pytest.fixture
def logged(workspace, cafe_activity, cafe):
    logs = LogReader(workspace, cafe)
    records = [
        led_by(least_likely, cafe_activity, f"n{n}", (f"A{n}", f"B{n}"), turns=6) for n in range(2)
    ]
    return logs.of_records(records).examples, logs.repertoires


@pytest.mark.parametrize("after_learner", [False, True])
def test_half_of_the_pairs_are_true_and_half_random(logged, after_learner):
    pairs = pairs_of(*logged, after_learner)
    assert [pair.label == FOLLOWS for pair in pairs] == [True, False] * 12
    for true, random in zip(pairs[::2], pairs[1::2], strict=True):
        assert true.first == random.first
        assert true.second != random.second
        assert (true.first in ANSWERS) == after_learner


@pytest.mark.skipif(
    not os.environ.get("PRATA_TEST_FINE_TUNING"),
    reason='takes minutes and needs the "train" extra; set PRATA_TEST_FINE_TUNING=1',
)
def test_a_tuned_bert_is_exported_and_knows_its_pairs_better(
    workspace, logged, tmp_path, monkeypatch
):
    examples, repertoires = logged
    taught = pairs_of(examples[6:], repertoires, after_learner=False)

    def margin(model):
        scores = Bert(model.folder).run([pair[:2] for pair in taught])
        return (scores[::2] - scores[1::2]).mean()

    before = margin(ModelStore(workspace).find(ModelRole.BERT))
    fine_tune(
        ModelStore(workspace), examples, repertoires, False, steps=8, folder=tmp_path / "tuned"
    )
    monkeypatch.setenv("PRATA_MODEL_DIR", str(tmp_path / "models"))
    workspace = Workspace.from_environment()
    assert margin(fetch(ModelStore(workspace), str(tmp_path / "tuned"))) > max(before, 0)
