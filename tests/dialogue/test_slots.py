"""The café's slots, with the real NLU, search and shipped decisions."""

import numpy as np
import pytest

from edge.actions import TurnKind
from edge.activities.cafe.dialogue.policy import CafePolicy
from edge.activities.cafe.dialogue.slots import SlotRepair
from edge.activities.cafe.nlu import CafeNlu
from edge.dialogue.manager import DialogueManager
from edge.events import Mode
from edge.lesson.lesson import load_lesson
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.nlu.embeddings import Embedder
from edge.selection.fused import FusedSelector
from edge.selection.repair import RepairModel
from edge.selection.repertoire import Repertoire
from edge.settings import Learner, Plan
from edge.workspace import Workspace
from tests.dialogue.talk import Talk

TOPIC = """\
id: land
title: Länder
intros: [{id: intro, text: Nu pratar vi om länder.}]
states:
  start:
    - {id: fraga, text: "Var kommer du ifrån?", asks: open, hears: country, prior: 1000, next: svar}
    - {id: annat, text: "Vad gör du i dag?", asks: open, prior: 0.001}
  svar:
    - {id: om, text: "Hur är vädret i {country}?", asks: open, prior: 1000}
    - {id: neutral, text: "Vart vill du resa?", asks: open, prior: 0.001}
"""


class Unscored:
    def after_learner(self, heard, lines):
        return np.zeros(len(lines))


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    path = tmp_path_factory.mktemp("lesson") / "land.yaml"
    path.write_text(TOPIC, "utf-8")
    lesson = load_lesson(path)
    nlu = CafeNlu(
        lesson,
        Embedder(ModelStore(Workspace.from_environment()).find(ModelRole.TWO_TOWER)),
        Unscored(),
    )

    def open_talk(mode=Mode.AUTONOMOUS, **slots):
        plan = Plan((Learner(slots),), seed=0, mode=mode)
        selector = FusedSelector(Repertoire.of_lesson(lesson, plan.strategy, {}, {}))
        policy = CafePolicy.start(
            lesson, plan, selector, repair=SlotRepair(RepairModel.shipped(), nlu.slots)
        )
        talk = Talk(DialogueManager(policy, plan), nlu)
        talk.says("bra tack")
        talk.slots = lambda: talk.core.policy.state.group[1].slots
        return talk

    return open_talk


def test_a_value_that_is_well_heard_needs_no_check(ask):
    talk = ask()
    assert talk.core.context().wants == "country"
    assert talk.says("från Syrien") == "Hur är vädret i Syrien?"


def test_a_garbled_value_is_confirmed_before_it_is_used(ask):
    talk = ask()
    assert talk.says("jag kommer från sirian", 0.3) == "Sa du Syrien?"
    assert (talk.turn.kind, talk.turn.phrases[0].personal) == (TurnKind.CLARIFY, True)
    assert talk.decisions[-2:] == [("search", "search"), ("results", "confirm")]
    assert talk.slots() == {}
    assert talk.says("kan du säga det igen") == "Sa du Syrien?"
    assert talk.says("ja") == "Hur är vädret i Syrien?"


@pytest.mark.parametrize(
    ("answer", "then"),
    [("nej", "Vart vill du resa?"), ("nej, Serbien", "Hur är vädret i Serbien?")],
)
def test_a_no_drops_the_guess(ask, answer, then):
    talk = ask()
    talk.says("jag kommer från sirian", 0.3)
    assert talk.says(answer) == f"Förlåt, jag hörde fel. {then}"


def test_a_rising_answer_is_unsure_however_well_it_was_heard(ask):
    assert ask().says("Syrien", rises=True) == "Sa du Syrien?"


def test_what_is_no_country_is_let_go(ask):
    assert ask().says("det är en lång historia") == "Vart vill du resa?"


def test_a_correction_replaces_the_value_in_the_question(ask):
    talk = ask()
    talk.says("Serbien")
    assert talk.says("nej, jag sa Syrien") == "Förlåt, jag hörde fel. Hur är vädret i Syrien?"


def test_an_objection_undoes_the_value(ask):
    talk = ask()
    talk.says("Serbien")
    assert "Serbien" not in talk.says("det var inte det jag sa")
    assert talk.slots() == {}


def test_what_the_teacher_gave_is_never_overwritten(ask):
    talk = ask(country="Irak")
    for text in "jag kommer från Iran", "nej, jag sa Iran", "jag kommer från sirian":
        assert "Sa du" not in (talk.says(text, 0.7) or "")
    assert talk.slots() == {"country": "Irak"}


def test_towns_languages_and_hobbies_are_matched_too(ask):
    for text, value in [
        ("jag bor i jöteborj", "Göteborg"),
        ("mitt modersmål är arrabitska", "arabiska"),
        ("min hobby är fottbol", "fotboll"),
    ]:
        talk = ask()
        said = talk.says(text, 0.4)
        assert said == f"Sa du {value}?" or value in talk.slots().values()


def test_a_wizard_is_offered_the_check(ask):
    talk = ask(Mode.WIZARD)
    talk.says("jag kommer från sirian", 0.3)
    assert talk.presses("s") == "Sa du Syrien?"
    talk.says("ja")
    assert talk.slots() == {"country": "Syrien"}
