import csv
from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.stats import zscore

from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.study.statistics.paradise import performance
from edge.study.survey import QUESTIONS, SUCCESS, answer_note
from tests.study.lessons import lesson

FACTORS = "points deal turns rejections own_words partner_words partner_questions".split()


def test_casino_agrees_with_statsmodels(prata, data):
    path = data / "text" / "paradise_casino" / "ratings.csv"
    rows = list(csv.DictReader(path.read_text().splitlines()))
    z = zscore([[float(row[key]) for key in ("satisfaction", *FACTORS)] for row in rows])
    plain = sm.OLS(z[:, 0], sm.add_constant(z[:, 1:])).fit()
    (found,) = prata("paradise", path, "--factors", ",".join(FACTORS), "--json")
    assert found["weights"] == pytest.approx(dict(zip(FACTORS, plain.params[1:], strict=True)))
    assert found["r2"] == pytest.approx(plain.rsquared)
    assert (found["cv_r2"], found["groups"]) == (pytest.approx(0.19, abs=0.01), 1030)
    assert "own_words" not in found["selected"]["weights"]


def test_a_swedish_spreadsheet_gives_what_the_clean_file_does(prata, tmp_path):
    rng = np.random.default_rng(0)
    cost, noise = rng.normal(size=(2, 60))
    clean = "score,cost\n" + "".join(
        f"{n - c:.3f},{c:.3f}\n" for c, n in zip(cost, noise, strict=True)
    )
    saved = clean.replace(",", ";").replace(".", ",").replace("\n", "\r\n\r\n").upper()
    (tmp_path / "a.csv").write_text(clean)
    (tmp_path / "b.csv").write_text(saved, "utf-8-sig")
    a, b = (
        prata("paradise", name, "--target", "score", "--factors", "cost", "--json")
        for name in ("a.csv", "b.csv")
    )
    assert a == b
    assert a[0]["weights"]["cost"] == pytest.approx(np.corrcoef(cost, noise - cost)[0, 1], abs=1e-3)


def test_selecting_among_noise_is_not_rewarded():
    studies = [
        performance("score", scores, {f"f{n}": each for n, each in enumerate(noise)})
        for scores, *noise in np.random.default_rng(1).normal(size=(5, 21, 60))
    ]
    assert max(each.selected.r2 for each in studies) > 0.05
    assert np.mean([each.selected.cv_r2 for each in studies]) < 0
    assert "Too little data" in studies[0].cautions[0]
    assert "no better than its mean" in studies[0].cautions[1]


def test_rows_of_one_dialogue_do_not_count_twice():
    scores, cost = np.random.default_rng(0).normal(size=(2, 40))
    once = performance("score", scores, {"cost": cost}).full.weights["cost"]
    labels = [str(n // 4) for n in range(160)]
    copied = performance("score", scores.repeat(4), {"cost": cost.repeat(4)}, labels)
    assert copied.full.weights["cost"] == pytest.approx(once, abs=0.08)


def test_residuals_that_cancel_within_groups_give_no_certainty():
    groups = [n // 2 for n in range(12)]
    scores = [group + n % 2 * 4 for n, group in enumerate(groups)]
    weight = performance("score", scores, {"cost": groups}, list(map(str, groups))).full.weights
    assert weight["cost"].high - weight["cost"].low > 0.5


def test_useless_factors_and_empty_cells_are_left_out_and_named():
    cost, noise = np.random.default_rng(0).normal(size=(2, 50))
    factors = {"cost": cost, "flat": [0.1] * 50, "double": 2 * cost}
    found = performance("score", [None, *(noise - cost)[1:]], factors)
    assert (list(found.full.weights), found.rows) == (["cost"], 49)
    assert [caution.split()[0] for caution in found.cautions] == ["flat", "double", "Rows"]


@pytest.mark.parametrize(
    ("scores", "message"), [(range(6), "too little data: 6"), ([3] * 20, "the same score")]
)
def test_too_little_is_refused(scores, message):
    with pytest.raises(PrataError, match=message):
        performance("score", list(scores), {"cost": [n % 3 for n in range(len(scores))]})


def test_an_empty_column_is_named_and_few_groups_get_a_caution():
    scores, cost = np.random.default_rng(0).normal(size=(2, 60))
    with pytest.raises(PrataError, match="60, most often under wer"):
        performance("score", scores, {"cost": cost, "wer": [None] * 60})
    found = performance("score", scores, {"cost": cost}, [str(n % 6) for n in range(60)])
    assert "only 6 groups" in found.cautions[0]


def test_a_pair_that_comes_back_stays_in_one_fold(workspace, prata):
    open_archive(workspace).add(
        replace(
            lesson(f"l{n}", notes=[answer_note(1, each, n % 5 + 1) for each in QUESTIONS]),
            seats=lesson(f"pair{n % 6}").seats,
        )
        for n in range(18)
    )
    (found,) = prata("paradise", "--json")
    assert (found["rows"], found["groups"]) == (18, 6)


def test_from_the_survey_on_record(workspace, prata):
    with pytest.raises(PrataError, match="nobody has answered"):
        prata("paradise")

    def answers(seat, level):
        given = dict.fromkeys(QUESTIONS, level) | {SUCCESS: level, "again": 5}
        return [answer_note(seat, *each) for each in given.items()]

    open_archive(workspace).add(
        lesson(f"l{n}", notes=answers(1, n % 5 + 1) + answers(2, 2)) for n in range(10)
    )
    (found,) = prata("paradise", "--json")
    assert found["weights"] == pytest.approx({SUCCESS: 1})
    assert (found["rows"], found["groups"], found["simulated"]) == (20, 10, False)
