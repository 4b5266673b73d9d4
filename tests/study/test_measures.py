from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from edge.decisions import Decider
from edge.events import RobotFinished
from edge.records.archive import open_archive
from edge.settings import Consent
from edge.study.data.measures import MEASURES, measure
from edge.study.statistics.intervals import difference, ratio, share
from edge.study.wer import word_errors
from tests.study.lessons import lesson


def test_every_measure_of_a_lesson():
    found = measure(lesson())
    assert {key: found.value(key) for key in MEASURES} == pytest.approx(
        {
            "duration_min": 45 / 60,
            "learner_turns": 4,
            "robot_turns": 7,
            "response_s": (1 + 3 + 2 + 2) / 4,
            "learner_response_s": (1 + 3 + 2) / 3,
            "cut_offs": 1 / 4,
            "barge_ins": 1 / 7,
            "time_outs": 1 / 7,
            "repairs": 2 / 7,
            "talk_share": 12 / (12 + 11),
            "quieter_share": 0.5,
            "completed": 1,
            "help_requests": 1 / 4,
            "corrections": 0,
            "no_text": 1 / 4,
            "confidence": 0.8,
        }
    )
    assert found.responses_s == {Decider.WIZARD: [1], Decider.ROBOT: [3, 2, 2]}


def test_words_that_were_not_kept_are_no_failure_to_recognise(workspace):
    open_archive(workspace).add([lesson(consent=Consent())])
    assert measure(open_archive(workspace).lesson("one")).tallies["no_text"] == (1, 3)


def test_what_an_erasure_has_made_unknown_is_not_counted(workspace):
    open_archive(workspace).add([lesson()])
    open_archive(workspace).erase("one-b")
    found = measure(open_archive(workspace).lesson("one"))
    assert (found.value("talk_share"), found.value("learner_turns")) == (None, None)


def test_a_line_that_the_head_never_began_is_no_turn():
    record = lesson()
    entries = {**record.entries, 2: RobotFinished(2, unheard=True)}
    assert measure(replace(record, entries=entries)).value("robot_turns") == 6


@pytest.mark.parametrize(
    ("reference", "heard", "errors", "words"),
    [
        ("Hej, på dig!", "hej pa\u030a dig", 0, 3),
        ("här", "har", 1, 1),
        ("Jag är tjugofem år", "jag är 25 år", 0, 4),
        ("två hundra tjugo fem kronor", "225 kronor", 0, 2),
        ("nittonhundranittio", "1990", 0, 1),
        ("tjugo tusen", "20 000", 0, 1),
        ("ett två tre", "1, 2, 3", 0, 3),
        ("en bil", "ett bil", 1, 2),
        ("jag bor i Lund", "ja bor Lund nu", 3, 4),
        ("jag bor här", "", 3, 3),
    ],
)
def test_word_errors(reference, heard, errors, words):
    assert word_errors(reference, heard) == (errors, words)


def test_intervals_hold_their_level_though_the_turns_of_a_lesson_are_alike():
    rng, covered = np.random.default_rng(0), []
    for _ in range(300):
        turns = rng.integers(20, 80, 12)
        tallies = list(zip(rng.binomial(turns, rng.beta(3, 7, 12)), turns, strict=True))
        covered.append([low <= 0.3 <= high for _, low, high in (ratio(tallies), share(tallies))])
    assert np.mean(covered, axis=0) == pytest.approx(0.95, abs=0.035)


def test_none_of_a_few_is_not_certainly_none_and_one_lesson_gives_no_interval():
    assert share([(0, 10), (0, 10)]).high == pytest.approx(0.161, abs=0.001)
    assert ratio([(3, 10), (0, 0)]) == (0.3, None, None)
    assert ratio([(0, 0)]) is None


@pytest.mark.parametrize("paired", [False, True])
def test_a_difference_of_plain_means_is_students(paired):
    a, b = [1, 2, 4, 7], [3, 3, 6, 11]
    found = difference([(n, 1) for n in a], [(n, 1) for n in b], paired)
    test = stats.ttest_rel(b, a) if paired else stats.ttest_ind(b, a, equal_var=False)
    assert [*found.estimate, found.p] == pytest.approx(
        [2.25, *test.confidence_interval(), test.pvalue]
    )
