import os

import pytest

from edge.export.fetch import fetch
from edge.language.next_sentence import NextSentenceHead
from edge.training.logs import Logs
from edge.training.next_sentence import FOLLOWS, fine_tune, pairs_of
from tests.training.wizards import ANSWERS, least_likely, led_by


@pytest.fixture
def logged(mind, cafe):
    logs = Logs(cafe)
    records = [led_by(least_likely, mind, f"n{n}", (f"A{n}",), turns=6) for n in range(2)]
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
    reason='takes a minute and needs the "train" extra; set PRATA_TEST_FINE_TUNING=1',
)
def test_a_tuned_bert_is_exported_and_scores_as_it_was_taught(logged, tmp_path, monkeypatch):
    examples, repertoires = logged
    true, random = pairs_of(examples[6:], repertoires, after_learner=False)[:2]
    fine_tune(examples, repertoires, False, steps=24, folder=tmp_path / "tuned")
    monkeypatch.setenv("PRATA_MODEL_DIR", str(tmp_path / "models"))
    scorer = NextSentenceHead(fetch(str(tmp_path / "tuned")))
    follows, does_not = scorer.after_learner(true.first, [true.second, random.second])
    assert follows > 0 > does_not
