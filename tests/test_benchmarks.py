"""That the benchmarks' gates can fail, and their simulated errors are what they are called."""

from random import Random

import numpy as np
import pytest

from benchmarks.recognition import Scores, pooled
from benchmarks.turn_taking import spliced_pause_s
from benchmarks.unseen_errors import NearMisses
from edge.endpointing.policy import EndpointingPolicy
from edge.endpointing.turn import Turn, TurnHypothesis
from edge.transcript import Transcript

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


def even_scores(clips):
    """Each system makes one error more than the other on every second clip."""
    errors = np.tile([[1.0, 0.0], [0.0, 1.0]], clips // 2)
    return Scores(np.ones((2, clips)), errors, np.full(clips, 8))


def test_too_few_clips_do_not_show_the_same_word_error_rate():
    assert even_scores(400).is_within_margin
    assert not even_scores(24).is_within_margin


def test_the_same_clips_heard_twice_are_no_more_evidence():
    once = even_scores(24)
    assert pooled([[once, once]]).wer_interval == once.wer_interval


def test_some_spliced_pauses_outlast_the_longest_wait():
    policy, rng = EndpointingPolicy(1.0), np.random.default_rng(0)
    policy.note_inner_pause(60)
    unfinished = TurnHypothesis(Transcript.typed("jag bor i"), completeness=0, asked="open")
    turn = Turn(1, 0, 0.0, 1.0, 0.0, frames=30, is_recognised=True, hypothesis=unfinished)
    longest_s = policy.wait_s(turn)
    assert longest_s > 3
    assert max(spliced_pause_s(rng) for _ in range(100)) > longest_s
