"""Two edits of one topic made into one, so that nobody's lines are lost."""

from collections.abc import Mapping
from secrets import token_hex
from typing import Any, NamedTuple, TypeAlias

from edge.lesson.schema import START, Topic

Fields: TypeAlias = dict[str, Any]

_PARTS = "intros", "states", "glossary"


class Clash(NamedTuple):
    """Something that both have changed."""

    about: str
    """A line's id, "title" for the topic's own fields, or "glossary"."""
    theirs: str = ""
    """What gave way. Of a line nothing does, since it can stand in both versions."""


def as_written(topic: Topic) -> Fields:
    return topic.model_dump(mode="json", exclude_defaults=True)


def merge(base: Topic | None, mine: Topic, theirs: Topic) -> tuple[Fields, list[Clash]]:
    """Both began from `base`. The result may lack what a topic needs, if each removed a part."""
    versions = as_written(base) if base else {}, as_written(mine), as_written(theirs)
    clashes: list[Clash] = []

    topic, lost = _merged(
        *({k: v for k, v in each.items() if k not in _PARTS} for each in versions)
    )
    clashes += [Clash("title", _shown(value)) for value in lost.values()]
    topic["glossary"], lost = _merged(*(each.get("glossary", {}) for each in versions))
    clashes += [Clash("glossary", f"{word}: {_shown(gloss)}") for word, gloss in lost.items()]

    topic["intros"] = _lines([each.get("intros", []) for each in versions], clashes)
    states = [each.get("states", {}) for each in versions]
    merged = {
        name: _lines([each.get(name, []) for each in states], clashes)
        for name in states[2] | states[1]
    }
    topic["states"] = {name: lines for name, lines in merged.items() if lines or name == START}
    for lines in topic["intros"], *topic["states"].values():
        for line in lines:
            if line.get("next", START) not in topic["states"]:
                del line["next"]
    return topic, clashes


def _merged(base: Fields, mine: Fields, theirs: Fields) -> tuple[Fields, Fields]:
    """And what of theirs gave way. A change outweighs a removal."""
    merged, lost = {}, {}
    for key in theirs | mine:
        old, my, their = base.get(key), mine.get(key), theirs.get(key)
        if my == old or (my is None and their != old):
            merged[key] = their
        else:
            merged[key] = my
            if their not in (old, my, None):
                lost[key] = their
    return {key: value for key, value in merged.items() if value is not None}, lost


def _lines(versions: list[list[Fields]], clashes: list[Clash]) -> list[Fields]:
    base, mine, theirs = ({line["id"]: line for line in each} for each in versions)
    merged, lost = _merged(base, mine, theirs)
    lines = []
    for name, line in merged.items():
        if name not in lost:
            lines.append(line)
            continue
        joint, contested = _merged(base.get(name, {}), line, lost[name])
        if contested:
            clashes.append(Clash(new_id := f"egen.{token_hex(4)}"))
            lines += [joint | contested, joint | {"id": new_id}]
        else:
            lines.append(joint)
    return lines


def _shown(value: Any) -> str:
    if isinstance(value, Mapping | list):
        return ", ".join(map(_shown, value.values() if isinstance(value, Mapping) else value))
    return str(value)
