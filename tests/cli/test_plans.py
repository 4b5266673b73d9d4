import pytest

from edge.cli.plans import parse_learners
from edge.errors import PrataError
from edge.settings import Consent, Learner


def test_a_learner_is_read_however_it_is_spaced_and_capitalised():
    typed = " A\u030asa , Country = Sverige,CODE=A17, consent=Audio + training,"
    expected = Learner(
        {"name": "Åsa", "country": "Sverige"}, "A17", None, Consent(False, True, True)
    )
    assert parse_learners([typed], seats=2) == (expected, Learner())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["Amir,consent=audio"], "without a code"),
        (["code=1,consent=all"], '"all" is no consent'),
        (["Amir,town=" + "a" * 61], "town may have 60 letters"),
        (["\udcc5sa"], "name is not UTF-8"),
        (["Amir", "Sara", "Xiu"], "3 learners for 2 seats"),
    ],
)
def test_a_learner_who_cannot_be_seated_is_refused(typed, cause):
    with pytest.raises(PrataError, match=cause):
        parse_learners(typed, seats=None)
