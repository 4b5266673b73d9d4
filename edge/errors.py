"""Failures that a user can do something about."""


class PrataError(Exception):
    """Its message is one sentence that names the cause and the cure."""
