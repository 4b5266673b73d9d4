import json
from math import inf, nan

import pytest

from edge.cli.replay import replay
from edge.errors import PrataError
from edge.training.evaluation import evaluate
from edge.training.logs import LogReader
from tests.cli.commands import prata
from tests.training.corpus import dialogue


class Returning:
    def __init__(self, weigh):
        self.probabilities = weigh


def test_a_selector_learns_from_its_fold_alone_and_stands_beside_the_built_in_ones(workspace, log):
    folds = []

    def by_heart(context):
        assert (context.group, context.texts["tea"]) == ("café", "Here is your tea.")
        folds.append({choice.learner for choice in context.choices})
        answers = {c.situation.transcript.text: c.chosen_id for c in context.choices}
        return Returning(lambda s: [7 * (o.id == answers[s.transcript.text]) for o in s.options])

    def borrowed(context):
        return context.built_in("statistical")

    path = log(*map(dialogue, range(12)))
    tables, own, copy = evaluate(
        LogReader(workspace), ["statistical", by_heart, borrowed], path, None, 4
    ).methods.values()
    assert (own.top[0].value, own.sampled) == (1, 1)
    assert tables.top[0].value == pytest.approx(8 / 9)
    assert (copy.top, copy.sampled) == (tables.top, pytest.approx(tables.sampled))
    assert folds == [{"u0", "u1", "u2", "u3"} - {f"u{n}"} for n in range(4)]


@pytest.mark.parametrize(
    ("weigh", "cause"),
    [
        (lambda _: [0.5, 0.5], r"returned the shape \(2,\) for 4 options"),
        (lambda _: [[1, 1, 1, 1]], r"returned the shape \(1, 4\) for 4 options"),
        (lambda _: None, "returned None for 4 options"),
        (lambda _: {"tea": 1}, "returned a dict that is no row of numbers"),
        (lambda _: [1, 1, 1, nan], "returned NaN or infinity"),
        (lambda _: [1, 1, 1, inf], "returned NaN or infinity"),
        (lambda _: [1, 1, 1, -0.5], "returned the negative number -0.5"),
        (lambda _: [0, 0, 0, 0], "returned only zeros"),
        (lambda s: s.text, "raised AttributeError .* of .*test_own_selectors.py"),
    ],
)
def test_weights_that_cannot_be_drawn_from_are_refused(workspace, log, weigh, cause):
    def faulty(_):
        return Returning(weigh)

    path = log(dialogue(0))
    with pytest.raises(PrataError, match=f"test_own_selectors:faulty {cause}"):
        evaluate(LogReader(workspace), [faulty], path, path, 2)


def test_a_misspelt_method_is_told_both_ways_to_name_one():
    done = prata("replay", "--method", "fussed")
    assert done.returncode == 2
    assert "statistical, fused or package.module:factory" in done.stderr


def test_what_a_selector_prints_stays_out_of_the_json(workspace, log, capsys):
    path = log(dialogue(0))
    replay(path, path, methods=[f"{__name__}:talkative"], as_json=True)
    printed = capsys.readouterr()
    assert json.loads(printed.out)["turns"]
    assert "training" in printed.err


def talkative(context):
    print("training")
    return context.built_in("random")
