from itertools import count, cycle

import numpy as np
import pytest

from edge.asr.whisper.greedy import greedy
from edge.asr.whisper.hallucinations import is_hallucination
from edge.asr.whisper.window import WINDOW_POSITIONS, StandIns, Window

END = -1


class Scripted:
    def __init__(self, tokens):
        self._tokens = iter(tokens)

    def advance(self, _):
        return np.array([[next(self._tokens)]]), np.array([[-0.1]])


class Reciting:
    """Goes on with its text as long as it has been given nothing else."""

    def __init__(self, text):
        self._text, self._given, self.steps = text, [], 0

    def advance(self, tokens):
        self.steps += 1
        best = []
        for token in tokens:
            self._given.append(token)
            length = len(self._given)
            best.append([self._text[length] if self._given == self._text[:length] else 99])
        return np.array(best), np.zeros((len(best), 1))

    def rewind(self, length):
        del self._given[length:]


@pytest.mark.parametrize(
    ("draft", "steps"),
    [([], 5), ([1, 2], 3), ([1, 2, 3, 4], 1), ([1, 2, 9, 4], 3), ([9, 2], 5), ([1, 2, 3, 4, 5], 1)],
)
def test_a_draft_saves_steps_and_changes_no_token(draft, steps):
    decoder = Reciting([7, 8, 1, 2, 3, 4, END])
    assert greedy(decoder, [7, 8], END, 2, draft)[::2] == ([1, 2, 3, 4], True)
    assert decoder.steps == steps


def test_a_loop_is_cut_back_to_one_round():
    assert greedy(Scripted(cycle([7, 8, 9])), [0], END, audio_s=20)[::2] == ([7, 8, 9], False)


def test_a_learner_may_say_a_word_three_times():
    assert greedy(Scripted([7, 7, 7, END]), [0], END, audio_s=2)[::2] == ([7, 7, 7], True)


def test_endless_text_that_never_repeats_meets_the_token_limit():
    assert len(greedy(Scripted(count()), [0], END, audio_s=2).tokens) == 12 + 2 * 12


def test_slow_decoding_meets_the_time_limit():
    a_second_a_step = count().__next__
    assert len(greedy(Scripted(count()), [0], END, audio_s=2, clock=a_second_a_step).tokens) == 6


@pytest.mark.parametrize(
    "text",
    [
        "Undertexter från Amara.org-gemenskapen",
        "Textning.nu",
        " Tack för att ni tittade!",
        "[MUSIK]",
        "(skratt)",
        "♪♪♪",
    ],
)
def test_subtitle_credits_are_no_speech(text):
    assert is_hallucination(text)


@pytest.mark.parametrize("text", ["Tack", "Tack för att du kom", "Tack för att du tittade förbi"])
def test_real_thanks_survive(text):
    assert not is_hallucination(text)


@pytest.mark.parametrize("audio_positions", [1, 150, 700, 1490, 1500])
def test_the_stand_ins_always_account_for_the_whole_window(audio_positions, whisper):
    positions, log_weights = Window(whisper.config.stand_ins).select(audio_positions)
    assert np.exp(log_weights).sum() == pytest.approx(WINDOW_POSITIONS, rel=1e-4)
    assert len(set(positions)) == len(positions)
    assert positions[:audio_positions].tolist() == list(range(audio_positions))


def test_without_stand_ins_the_full_window_is_computed():
    assert len(Window(StandIns()).select(50)[0]) == WINDOW_POSITIONS
