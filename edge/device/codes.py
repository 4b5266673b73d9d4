"""Secrets that people read from a card or a screen, and type."""

import secrets

_SIGNS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
"""None is easily taken for another. Each is worth 4.9 bits."""


def random_code(groups: int, signs_per_group: int) -> str:
    return "-".join(
        "".join(secrets.choice(_SIGNS) for _ in range(signs_per_group)) for _ in range(groups)
    )
