"""The shared numerical methods, each against an outside implementation."""

import jiwer
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.linear_model import LogisticRegression

from edge.errors import PrataError
from edge.stats import bootstrap, logistic
from edge.stats.alignment import align

WORDS = st.lists(st.sampled_from("abcd"), max_size=12)


def test_the_regression_of_a_choice_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    features, counts = rng.normal(size=(200, 4)), rng.uniform(0.2, 3, 200)
    chosen = (features[:, :3] + rng.normal(size=(200, 3))).argmax(axis=1)
    theirs = LogisticRegression(fit_intercept=False, tol=1e-8).fit(features, chosen, counts).coef_
    ours = logistic.fit(features, np.ones((200, 3), bool), chosen, counts=counts)
    assert ours == pytest.approx(theirs.T, abs=0.02)


def test_the_regression_of_a_yes_or_no_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    features, counts = rng.normal(size=(200, 4)), rng.uniform(0.2, 3, 200)
    is_so = features[:, 0] + rng.normal(size=200) > 0
    theirs = LogisticRegression(fit_intercept=False, tol=1e-10).fit(features, is_so, counts).coef_
    assert logistic.fit_binary(features, is_so, counts) == pytest.approx(theirs[0], abs=1e-5)


def test_the_weights_are_finite_when_every_case_is_alike():
    assert 0 < logistic.fit_binary(np.ones((500, 1)), np.ones(500, bool))[0] < 10


def test_the_bootstrap_agrees_with_scipy():
    totals = (rng := np.random.default_rng(1)).integers(3, 12, 80)
    amounts = rng.binomial(totals, 0.4)
    theirs = stats.bootstrap(
        (amounts, totals), lambda a, t: a.sum() / t.sum(), paired=True, method="percentile", rng=rng
    )
    assert bootstrap.interval(amounts, totals) == pytest.approx(
        theirs.confidence_interval, abs=4e-3
    )


@given(WORDS, WORDS)
def test_an_alignment_holds_every_word_in_order_and_has_as_few_edits_as_jiwers(said, heard):
    pairs = align(said, heard)
    assert [[pair[side] for pair in pairs if pair[side]] for side in (0, 1)] == [said, heard]
    theirs = jiwer.process_words(" ".join(said), " ".join(heard))
    edits = theirs.substitutions + theirs.deletions + theirs.insertions
    assert sum(one != other for one, other in pairs) == edits


def test_of_equally_short_alignments_one_that_finds_a_right_word_wins():
    assert align(["a", "b"], ["b", "c"]) == [("a", None), ("b", "b"), (None, "c")]


def test_a_text_too_long_to_align_is_refused():
    with pytest.raises(PrataError, match="over 5,000 words"):
        align(["a"], ["a"] * 5001)


def test_a_wildcard_matches_any_one_word():
    pairs = align("a * c".split(), "x a b c".split(), wildcard="*")
    assert pairs == [(None, "x"), ("a", "a"), ("*", "b"), ("c", "c")]
