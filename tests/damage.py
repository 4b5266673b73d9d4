"""Strategies that spoil a sound file, which reaches further into a reader than noise would."""

import json

from hypothesis import strategies as st

_ODD = st.sampled_from(
    [None, True, -1, 0, 7.0, 10**30, 1e308, float("nan"), "", "a", "\0", "\ud800"]
)
_VALUES = _ODD | st.lists(_ODD, max_size=2) | st.dictionaries(st.text(max_size=2), _ODD, max_size=2)


@st.composite
def damaged_bytes(draw, whole):
    """A stretch of it is overwritten, lost or added to, or all its end is lost."""
    at, garbage = draw(st.integers(0, len(whole))), draw(st.binary(max_size=8))
    lost = draw(st.sampled_from([len(garbage), len(garbage), 0, 4, len(whole)]))
    return whole[:at] + garbage + whole[at + lost :]


@st.composite
def damaged_json(draw, whole):
    """One value at any depth is another, or is gone."""
    root = [json.loads(whole)]
    parent, key = draw(st.sampled_from(list(_places(root))))
    if parent is not root and draw(st.integers(0, 5)) == 0:
        del parent[key]
    else:
        parent[key] = draw(_VALUES)
    return json.dumps(root[0]).encode()


def _places(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from _places(node[key])
