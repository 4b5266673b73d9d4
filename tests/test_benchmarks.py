"""That the benchmarks' gates can fail, and their simulated errors are what they are called."""

from random import Random

import numpy as np
import pytest

from benchmarks.unseen_errors import NearMisses

TEXTS = ["go go go go go go left lift right night"] * 3


def test_near_misses_come_in_runs_at_their_rate():
    heard = NearMisses(TEXTS, Random(0)).in_runs("left " * 20_000).split()
    is_wrong = np.array(heard) != "left"
    assert is_wrong.mean() == pytest.approx(0.41, abs=0.02)
    assert is_wrong[1:][is_wrong[:-1]].mean() == pytest.approx(2 / 3, abs=0.02)


def test_rare_words_are_always_missed_and_common_ones_never():
    errors = NearMisses(TEXTS, Random(0))
    heard = {errors.of_rare_words("Go right?") for _ in range(50)}
    assert "go night?" in heard
    assert "go right?" not in heard
    assert all(each.startswith("go ") for each in heard)
