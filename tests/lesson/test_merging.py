import yaml

from edge.lesson.merging import Clash, merge
from edge.lesson.schema import Topic
from tests.lessons import TOPIC


def edited(*changes):
    text = TOPIC
    for old, new in changes:
        text = text.replace(old, new)
    return Topic.model_validate(yaml.load(text, yaml.CBaseLoader))


def merged(mine, theirs):
    topic, clashes = merge(edited(), edited(*mine), edited(*theirs))
    return Topic.model_validate(topic), clashes


HONEY = "    - id: te.honung\n      text: Honung är gott.\n      mentions: [honung]\n"


def test_changes_to_different_things_are_all_kept():
    mine = ("Dricker du te?", "Te?"), ("title: Te", "title: Tedags")
    theirs = ("Jag dricker ingenting.", "Nej."), (HONEY, ""), ("evening", "night")
    assert merged(mine, theirs) == (edited(*mine, *theirs), [])


def test_a_change_outweighs_a_removal():
    change, removal = [("Honung är", "Socker är")], [(HONEY, "")]
    for topic, _ in merged(change, removal), merged(removal, change):
        assert "Socker är gott." in [line.text for line in topic.lines]


def test_what_gives_way_is_quoted():
    mine = ("title: Te", "title: Mitt"), ("evening", "night")
    theirs = ("title: Te", "title: Hennes"), ("evening", "eve")
    lost = "kväll: Kvällen kommer efter dagen., kvällen, eve"
    assert merged(mine, theirs) == (
        edited(*mine),
        [Clash("title", "Hennes"), Clash("glossary", lost)],
    )
