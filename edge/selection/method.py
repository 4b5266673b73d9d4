"""The names of the selection methods. All but the last are the study's."""

from edge.events import Named


class Method(Named):
    RANDOM = "random"
    PREDEFINED = "predefined"
    NSP_ROBOT = "nsp-robot"
    NSP_LEARNER = "nsp-learner"
    STATISTICAL = "statistical"
    FUSED = "fused"
