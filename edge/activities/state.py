"""Copying a policy's state, so that a response can be tried and then overruled or taken back."""

from collections.abc import Hashable
from copy import copy
from typing import TypeVar

State = TypeVar("State")


def copied(state: State) -> State:
    """Of dataclasses, lists, sets and dicts. Frozen values, such as lines and turns, are shared."""
    if isinstance(state, Hashable):
        return state
    other = copy(state)
    if isinstance(other, list):
        other[:] = map(copied, other)
    elif not isinstance(other, set):
        members = other if isinstance(other, dict) else vars(other)
        for name, member in members.items():
            members[name] = copied(member)
    return other
