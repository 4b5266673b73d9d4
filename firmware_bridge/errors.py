"""Failures of a broker or a head."""


class BridgeError(Exception):
    """Its message is one sentence that names the cause and the cure."""
