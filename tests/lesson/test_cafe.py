import re
import subprocess
from collections import Counter

import pytest

from edge.lesson.check import check
from edge.lesson.schema import START
from edge.settings import Plan, Strategy
from edge.swedish.slots import SLOT
from edge.text import words_of

# Correct words that Debian's dictionary lacks.
NOT_IN_THE_DICTIONARY = set(
    "atjo elsparkcykel elsparkcyklar lykttändare lykttändaren pratkompis vov".split()
)


@pytest.fixture(scope="module")
def scripted(cafe):
    return [line for topic in cafe.topics.values() for line in topic.lines]


def test_there_is_enough_for_many_weeks(cafe, scripted):
    assert len(cafe.for_plan(Plan()).topics) >= 20
    assert len(scripted) >= 600
    assert [
        text for text, times in Counter(line.text for line in scripted).items() if times > 1
    ] == []


def test_it_passes_its_own_check(cafe):
    assert [each for each in check(cafe) if each.kind != "hard words"] == []


def test_every_strategy_can_open_every_topic_for_one_unknown_learner(cafe):
    for topic in cafe.topics.values():
        for strategy in Strategy:
            assert (
                sum(line.neutral and line.suits(strategy, 1) for line in topic.states[START]) >= 2
            )


def test_an_easy_wording_is_another_and_mostly_a_shorter_one(scripted):
    questions = [line for line in scripted if line.asks]
    assert all(line.easy != line.text for line in questions)
    assert max(len(line.easy.split()) for line in questions) <= 14


def test_nothing_sensitive_is_asked_unless_it_is_turned_on(cafe):
    sensitive = re.compile(
        r"\b(famil|mamma|pappa|föräld|syskon|gift\b|dina barn|flyk|flydde|krig|asyl|medborgar"
        r"|uppehållstill|religi|gud\b|moské|sjuk\b|sjukdom|medicin|saknar du|varför kom du)"
    )
    lines = [
        line for topic in cafe.for_plan(Plan()).topics.values() for line in topic.lines if line.asks
    ]
    assert [line.id for line in lines if sensitive.search(f"{line.text} {line.easy}".lower())] == []


def test_every_spoken_word_is_in_the_swedish_dictionary(cafe):
    texts = [
        text for line in cafe.lines.values() for text in (line.text, line.easy, line.answer) if text
    ]
    texts += [fact.text for fact in cafe.facts.values()] + [
        gloss.sv for gloss in cafe.glossary.values()
    ]
    spoken = SLOT.sub("", "\n".join(texts))
    flagged = subprocess.run(
        ["hunspell", "-d", "sv_SE", "-i", "utf-8", "-l"],
        input=spoken,
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout.split()
    names = {word for text in texts for word in re.findall(r"(?<=[\w,] )[A-ZÅÄÖ][\w-]+", text)}
    unknown = {" ".join(words_of(word)) for word in flagged if word.rstrip(".") not in names}
    assert unknown - NOT_IN_THE_DICTIONARY == set()
