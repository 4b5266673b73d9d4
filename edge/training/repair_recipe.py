"""How the repair decisions are learned. It is apart so that `prata --help` stays quick."""

from typing import NamedTuple

from edge.enums import Named


class FeatureSelection(Named):
    """The algorithm that chooses a regression's features."""

    RFW_PLUS = "rfw+"
    RFW = "rfw"
    GREEDY = "greedy"
    CFS = "cfs"
    ALL = "all"


class RepairRecipe(NamedTuple):
    selection: FeatureSelection = FeatureSelection.RFW_PLUS
    features: int = 10
    """The size of the subset, which CFS finds by itself."""
    best_wizards: int | None = None
    """Learn from only this many wizards."""


DEFAULT_RECIPE = RepairRecipe()
