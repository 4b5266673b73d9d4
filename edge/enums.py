"""What `enum.StrEnum` gives from Python 3.11 on."""

from enum import Enum


class Named(str, Enum):
    """An enum that prints as its value on every supported Python."""

    def __str__(self) -> str:
        return str(self.value)
