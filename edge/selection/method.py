"""The names of the built-in selection methods. All but the last are the study's."""

from edge import plugins
from edge.enums import Named
from edge.errors import PrataError


class Method(Named):
    RANDOM = "random"
    PREDEFINED = "predefined"
    NSP_ROBOT = "nsp-robot"
    NSP_LEARNER = "nsp-learner"
    STATISTICAL = "statistical"
    FUSED = "fused"


METHOD_CHOICES = f"{', '.join(Method)} or {plugins.FORM}"


def parse_method(name: str) -> Method | str:
    """A built-in method, or the name of a user's factory as it is."""
    if name.lower() in list(Method):
        return Method(name.lower())
    if not plugins.is_plugin(name):
        raise PrataError(f"{name!r} is no selection method; give {METHOD_CHOICES}.")
    return name
