import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge.decisions import Option, OptionRole, Situation
from edge.selection.statistical import StatisticalSelector
from edge.selection.tables import TransitionTable

ROLES = {
    "mm": OptionRole.STATIC,
    "ja": OptionRole.STATIC,
    "repeat": OptionRole.REPEAT,
    "change": OptionRole.TOPIC_CHANGE,
}
STATIC = {"mm", "ja", "repeat"}
NAMES = [*ROLES, "p", "q", "a", "b", "c"]
COUNTS = {
    ("p", "a"): 6,
    ("p", "b"): 2,
    ("p", "mm"): 2,
    ("q", "c"): 5,
    ("q", "change"): 5,
    ("a", "repeat"): 4,
    ("a", "mm"): 4,
}


def situation(previous, offered, **more):
    return Situation(
        [previous], [Option(name, ROLES.get(name, OptionRole.TOPIC)) for name in offered], **more
    )


def chances(previous, offered, counts=COUNTS, **more):
    return (
        StatisticalSelector(TransitionTable.from_counts(counts, STATIC))
        .probabilities(situation(previous, offered, **more))
        .tolist()
    )


def shares(*weights):
    return pytest.approx([weight / sum(weights) for weight in weights], rel=1e-5)


def plain_statement(counts, previous, offered, turns_on_offer, repeats):
    """The method as docs/selection.md words it."""
    after = {f: n for (p, f), n in counts.items() if p == previous}
    overall = {name: sum(n for (_, f), n in counts.items() if f == name) for name in NAMES}
    seen = after or overall
    rho = sum(n for f, n in seen.items() if f in STATIC) / sum(seen.values()) if counts else 0.5
    mu = {}
    for members in [f for f in offered if f in STATIC], [f for f in offered if f not in STATIC]:
        if observed := [after[f] for f in members if f in after]:
            raw = {f: after.get(f, 0.01 * min(observed)) for f in members}
        else:
            raw = {f: overall[f] or 0.1 for f in members}
        mu |= {f: n / sum(raw.values()) for f, n in raw.items()}
    if "change" in mu and turns_on_offer <= 3:
        mu["change"] /= 4 - turns_on_offer
    if "repeat" in mu:
        mu["repeat"] /= max(1, repeats)
    weights = [mu[f] * (rho if f in STATIC else 1 - rho) for f in offered]
    return weights if any(weights) else [mu[f] for f in offered]


@settings(max_examples=400)
@given(
    st.dictionaries(
        st.tuples(st.sampled_from(NAMES), st.sampled_from(NAMES)), st.integers(1, 50), max_size=25
    ),
    st.sampled_from(NAMES),
    st.lists(st.sampled_from(NAMES), min_size=1, unique=True),
    st.integers(1, 5),
    st.integers(0, 4),
)
def test_the_kernel_agrees_with_a_plain_statement_of_the_method(
    counts, previous, offered, n, repeats
):
    expected = plain_statement(counts, previous, offered, n, repeats)
    assert chances(previous, offered, counts, turns_on_offer=n, repeats=repeats) == shares(
        *expected
    )


def test_static_and_topic_lines_are_weighted_by_rho():
    assert chances("p", ["a", "b", "mm"]) == shares(0.8 * 6 / 8, 0.8 * 2 / 8, 0.2)


def test_a_line_never_seen_after_this_one_gets_a_hundredth_of_the_least():
    assert chances("p", ["a", "b", "c"]) == shares(6, 2, 0.02)


def test_after_an_unseen_line_overall_frequencies_count_and_a_new_line_is_a_tenth():
    rho = 10 / 28
    assert chances("new", ["a", "newer", "mm"]) == shares(
        (1 - rho) * 6 / 6.1, (1 - rho) * 0.1 / 6.1, rho
    )


@pytest.mark.parametrize(("turns_on_offer", "divisor"), [(1, 3), (2, 2), (3, 1), (9, 1)])
def test_a_topic_change_comes_slowly_into_play(turns_on_offer, divisor):
    assert chances("q", ["c", "change"], turns_on_offer=turns_on_offer) == shares(1, 1 / divisor)


@pytest.mark.parametrize(("repeats", "divisor"), [(0, 1), (1, 1), (3, 3)])
def test_repeating_gets_less_likely(repeats, divisor):
    assert chances("a", ["mm", "repeat"], repeats=repeats) == shares(1, 1 / divisor)


def test_a_set_with_no_observation_after_the_line_goes_by_overall_frequencies():
    # Only static lines followed "a", so rho is 1, unless none of them is on offer.
    assert chances("a", ["a", "b", "c"]) == shares(6, 2, 5)
    # Only "mm" followed "p" among the static lines: it is seen, and "repeat" is not.
    assert chances("p", ["a", "mm", "repeat"]) == shares(0.8, 0.2 / 1.01, 0.2 * 0.01 / 1.01)


def test_a_saved_table_chooses_the_same(tmp_path):
    TransitionTable.from_counts(COUNTS, STATIC).save(tmp_path / "table")
    table = TransitionTable.load(tmp_path / "table")
    assert StatisticalSelector(table).probabilities(situation("p", NAMES)).tolist() == chances(
        "p", NAMES
    )


def test_a_table_of_no_counts_can_be_saved(tmp_path):
    TransitionTable.from_counts({}, STATIC).save(tmp_path / "table")
    assert TransitionTable.load(tmp_path / "table").line_ids == []
