"""Telling of a fault in Prata itself, in a log that must hold no learner's words."""

from pathlib import Path
from traceback import extract_tb

from edge.errors import PrataError


def explained(error: Exception) -> str:
    """A foreign exception's message may quote what was said, so only kind and place are told."""
    if isinstance(error, PrataError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"The system refused ({error.strerror}); check the permissions and the free space."
    frames = extract_tb(error.__traceback__)
    places = ", ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames[-6:])
    return f"Prata has a fault ({type(error).__name__} in {places}); try again, and report it."
