import pytest

from edge.swedish.slots import TOPIC_SLOTS, for_anyone, labelled


@pytest.mark.parametrize(
    ("template", "printed"),
    [
        ("Hej. {name}, är du trött?", "Hej. Är du trött?"),
        ("Hjälp mig, {name}. Var bor du?", "Hjälp mig. Var bor du?"),
        ("Och du {name}, håller du med {other}?", "Och du, håller du med din kurskamrat?"),
        ("Vad tycker {name}?", "Vad tycker du?"),
        ("{town} är fin, eller hur?", "Din stad är fin, eller hur?"),
        ("Menar du {book}?", "Menar du den här boken?"),
    ],
)
def test_a_line_for_anyone_is_a_whole_sentence(template, printed):
    assert for_anyone(template) == printed


def test_each_slot_has_a_label_of_its_own():
    assert len({labelled(f"{{{slot}}}") for slot in TOPIC_SLOTS}) == len(TOPIC_SLOTS)
