"""Secrets that people read from a card or a screen, and type."""

import secrets

_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
"""No character is easily mistaken for another. Each is worth 4.9 bits."""


def random_code(groups: int, group_length: int) -> str:
    return "-".join(
        "".join(secrets.choice(_ALPHABET) for _ in range(group_length)) for _ in range(groups)
    )
