"""A wizard's choices in the form that every part of the model is fitted to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from edge.selection.repertoire import Repertoire
from edge.selection.selectors import WizardChoice
from edge.training.fused.descent import Offers, starts_of

Repertoires: TypeAlias = Mapping[str, Repertoire]
"""By group."""
Indices: TypeAlias = NDArray[np.int64]
"""The indices of some of the examples."""


@dataclass(frozen=True)
class EncodedExamples:
    examples: Sequence[WizardChoice]
    repertoires: Sequence[Repertoire]
    """One for each example."""
    line_ids: Sequence[str]
    """In the order of their numbers in `offers`."""
    offers: Offers

    @classmethod
    def of(cls, examples: Sequence[WizardChoice], by_group: Repertoires) -> "EncodedExamples":
        repertoires = [by_group[example.group] for example in examples]
        situations = [example.situation for example in examples]
        numbers = numbered({option.id for each in situations for option in each.options})
        lines = [np.array([numbers[o.id] for o in each.options], np.int32) for each in situations]
        priors = list(map(Repertoire.log_priors, repertoires, situations))
        offers = Offers(
            starts_of(lines),
            np.concatenate(lines),
            np.concatenate(priors, dtype=np.float32),
            np.array([example.chosen for example in examples]),
        )
        return cls(examples, repertoires, list(numbers), offers)


def numbered(names: set[str]) -> dict[str, int]:
    """In sorted order. An array of strings would give each the room of the longest."""
    return {name: number for number, name in enumerate(sorted(names))}
