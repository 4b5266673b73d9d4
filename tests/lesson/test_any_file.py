"""Whatever a teacher's file holds, it is refused in a sentence, or it loads and can be run."""

import re
from functools import reduce
from operator import getitem
from random import Random

import pytest
import yaml

from benchmarks.activities import open_library
from edge.activities.library.roleplay import LIBRARY, load_role_play
from edge.errors import PrataError
from edge.lesson.check import check
from edge.lesson.drawing import as_dot, as_tree
from edge.lesson.folder import PLAY
from edge.lesson.lesson import load_lesson
from edge.nlu_result import DialogueAct, Polarity
from edge.search.catalogue import read_catalogue
from edge.search.index import Index
from edge.settings import CAFE, Level, Plan, Strategy
from tests.dialogue.classroom import ALONE, PAIR, Classroom
from tests.dialogue.talk import Talk
from tests.lessons import TOPIC

SEEDS = 40
KEYS = "\n -:[]{}&*!|>'\"#?%aå0\t\\"
JUNK = "", "?", "{name}", "{", [], {}, [[]], ["a"], {"a": "b"}, "-1", "0", "1e9"
SETTINGS = {
    "text": ["{topic}", "{name}?", "{other} i {town}", "."],
    "easy": ["{country}?"],
    "asks": ["open", "yes_no"],
    "to": ["both", "other"],
    "assumes": ["yes", "no"],
    "mentions": ["te", "?"],
    "hears": ["country"],
    "strategies": ["narrator", []],
    "prior": ["0", "1000", "1e-320"],
    "next": ["start", "svar"],
}


def routes(node, route=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*route, key)
            yield from routes(node[key], (*route, key))


def altered(text, rng):
    """By a slip of the keyboard, by a value of the wrong kind, or by odd but lawful lines."""
    if (chance := rng.random()) < 0.25:
        at, typed = rng.randrange(len(text)), "".join(rng.choices(KEYS, k=rng.randint(0, 5)))
        return text[:at] + typed + text[at + rng.choice([0, 1, 30]) :]
    tree = yaml.load(text, yaml.CBaseLoader)
    places = [(reduce(getitem, route[:-1], tree), route[-1]) for route in routes(tree)]
    lines = [holder for holder, key in places if key == "id" and "text" in holder]
    if chance < 0.5 or not lines:
        holder, key = rng.choice(places)
        holder[key] = rng.choice(JUNK)
    else:
        for line in rng.choices(lines, k=rng.randint(1, 8)):
            key = rng.choice(list(SETTINGS))
            line[key] = rng.choice(SETTINGS[key])
    return yaml.dump(tree, Dumper=yaml.CSafeDumper)


def loaded(load, path):
    try:
        return load(path)
    except PrataError as error:
        sentence = str(error)
    assert re.fullmatch(r"/.*\.(yaml|csv)\b.*[;:].*\.", sentence), "it names the file and the cure"
    return None


@pytest.mark.parametrize("seed", range(2 * SEEDS))
def test_any_lesson(tmp_path, seed):
    rng, files = Random(seed), {"te.yaml": TOPIC, "lesson.yaml": (CAFE / "lesson.yaml").read_text()}
    victim = rng.choice(["te.yaml", *files])
    for name, text in files.items():
        (tmp_path / name).write_text(altered(text, rng) if name == victim else text)
    if not (lesson := loaded(load_lesson, tmp_path)):
        return
    assert all(finding.place.line > 0 for finding in check(lesson))
    as_dot(topics := lesson.topics.values(), None), [as_tree(topic, None) for topic in topics]
    for strategy in Strategy:
        learners, level = rng.choice([ALONE, PAIR]), rng.choice(list(Level))
        room = Classroom(lesson, learners=learners, strategy=strategy, level=level, duration_s=200)
        while not room.core.finished:
            act = rng.choice([DialogueAct.STATEMENT, rng.choice(list(DialogueAct))])
            nlu = {"polarity": rng.choice(list(Polarity)), "topic_ids": ("te",)}
            assert all(key.id for key in room.core.keys())  # noqa: SIM118
            assert all(phrase.text for phrase in room.core.policy.likely_phrases())
            assert (rng.random() < 0.8 and room.says(act, seconds=2, **nlu)) or room.waits(20)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_role_play(tmp_path, seed):
    (tmp_path / PLAY).write_text(altered((LIBRARY / PLAY).read_text(), Random(seed)))
    if role_play := loaded(load_role_play, tmp_path):
        library = open_library(role_play, Plan(ALONE))
        talk = Talk(library.converse(), library.nlu)
        for text in (
            "4711",
            "jag vill låna något av Lindgren",
            "nej",
            "ja",
            "vad betyder låna",
            "va",
        ):
            assert talk.core.finished or talk.says(text)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_catalogue(tmp_path, seed):
    rng = Random(seed)
    headings = rng.choices(["id", "Nr", "titel", "Title", "författare", "stad", ""], k=3)
    cells = "", "?", "7", "07.0", "²", "Kris", "Boye, Karin", ": a", "كتاب", "a" * 999, "\x07", '"'
    rows = [headings, *(rng.choices(cells, k=rng.randint(1, 3)) for _ in range(rng.randint(0, 4)))]
    (path := tmp_path / "books.csv").write_text("\n".join(map(";".join, rows)))
    if catalogue := loaded(read_catalogue, path):
        assert len(set(catalogue.ids)) == len(catalogue)
        search = Index(catalogue).search
        for found in (each for cell in cells for each in search(cell)):
            assert 0 <= found.probability <= 1.0001
            assert set(found.rows) <= set(range(len(catalogue)))
