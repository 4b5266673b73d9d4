"""Kinds of hardware: the recogniser that suits each, and the budgets that it is held to."""

from typing import Literal

import tomlkit
from pydantic import BaseModel

from edge.device import PROFILES_DIR, Hardware, Provider


class Profile(BaseModel, frozen=True, extra="forbid"):
    format: Literal[1]
    title: str
    recognisers: tuple[str, ...]
    """The best first. Empty leaves the choice to the catalogue."""
    provider: Provider
    measured: bool
    """Whether anyone has run `prata bench` on such hardware."""
    memory_mb: float
    p50_ms: dict[str, float]
    p95_ms: dict[str, float]


def load_profile(kind: Hardware) -> Profile:
    return Profile.model_validate(
        tomlkit.parse((PROFILES_DIR / f"{kind}.toml").read_bytes()).unwrap()
    )
