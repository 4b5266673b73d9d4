"""Evaluating lessons: ratings, the survey, the report, PARADISE and comparisons."""

from importlib.util import find_spec

from edge.errors import PrataError

REPLAY_TURNS = 1700
"""As many as the study had. Training for each fold on many more would make a report slow."""
_EXTRA = "matplotlib", "scipy", "sklearn", "statsmodels"


def require_extra() -> None:
    """Rating and the survey do without it, so that a classroom's device can."""
    if not all(map(find_spec, _EXTRA)):
        raise PrataError('This needs the statistics libraries; run `pip install "prata[study]"`.')
