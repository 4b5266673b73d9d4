"""The partner's name is struck out of a record, and no other word is."""

from datetime import datetime, timezone

import pytest

from edge.decisions import Decision, Situation
from edge.events import LearnerTurn
from edge.records.archive import Archive, open_archive
from edge.records.record import Header
from edge.records.recorder import Recorder
from edge.settings import Consent, Learner, Level, Plan, Strategy
from edge.text import words_of
from edge.transcript import Transcript
from edge.workspace import Workspace
from tests.nlu.results import understood


def recorded(text, partner, **slots):
    """The turn, and the situation of the decision after it."""
    header = Header("l1", datetime.now(timezone.utc), "Kafé", Strategy.NARRATOR, Level.C)
    learners = (
        Learner({"name": "Balthazar"}, "A17", consent=Consent(transcripts=True)),
        Learner({"name": partner}),
    )
    transcript, nlu = Transcript.typed(text), understood(affirmed=words_of(text), slots=slots)
    recorder = Recorder(header, Plan(learners), Archive(Workspace.from_environment()))
    recorder.add(LearnerTurn(3, 1, 1, 2, transcript, nlu))
    recorder.add(Decision(Situation([], [], 1, 0, transcript, nlu), (), "a", seat=1))
    recorder.close()
    turn, decision = open_archive(Workspace.from_environment()).lesson("l1").entries.values()
    return turn, decision.situation


@pytest.mark.parametrize(
    ("partner", "text"),
    [
        ("Anna", "Jag vill ha något annat, en annan dag."),
        ("Amina", "Mina barn bor hos mina föräldrar."),
        ("Amina", "Det Är Inte Mina!"),
        ("Mina", "Mina barn bor hos mina föräldrar."),
        ("Hans", "Hans bilar är röda. Vad heter hans fru?"),
        ("Bo", "Jag vill bo i Lund."),
        ("Per", "Två gånger per dag."),
        ("Dag", "Dag och natt. Ha en bra dag!"),
        ("My", "Det är mycket mysigt."),
        ("Sam", "Samma som du, samt en till."),
        ("Ali", "Alla är här, vi alla."),
        ("Alla", "Alla är här."),
        ("Sara", "Jag ska bara svara och spara."),
        ("Irfan", "Jag kommer från Iran."),
        ("Le Van Han", "Han är van att le."),
    ],
)
def test_ordinary_words_are_kept_beside_a_name_that_they_resemble(partner, text):
    for heard in recorded(text, partner):
        assert heard.transcript.text == text
        assert heard.nlu.entities.affirmed == words_of(text)


@pytest.mark.parametrize(
    ("partner", "text", "kept"),
    [
        ("Anna", "Det är Annas bok.", "Det är [namn] bok."),
        ("Anna", "jag tycker som anna", "jag tycker som [namn]"),
        ("Anna-Karin Ek", "Fråga Karin eller Anna-Karin.", "Fråga [namn] eller [namn]"),
        ("Yousef", "Jag håller med Jussef.", "Jag håller med [namn]"),
        ("Zahra", "Som Sara sa.", "Som [namn] sa."),
        ("Amina", "Jag pratar med Mina om mina barn.", "Jag pratar med [namn] om mina barn."),
        ("Oksana", "Det är oksanasbok.", "Det är [namn]"),
        ("Hans", "Hans bor hos hans bror.", "[namn] bor hos hans bror."),
        ("Bo", "Bo, var vill du bo?", "[namn] var vill du bo?"),
        ("Per", "Per och jag springer.", "[namn] och jag springer."),
        ("Dag", "han heter dag", "han heter [namn]"),
        ("Dag", "Det är Dags tur.", "Det är [namn] tur."),
        ("My", "Vad tycker My?", "Vad tycker [namn]"),
    ],
)
def test_a_name_is_struck_however_it_is_bent_or_spelt(partner, text, kept):
    gone = {*words_of(text)} - {*words_of(kept)}
    for heard in recorded(text, partner):
        assert heard.transcript.text == kept
        assert gone.isdisjoint(heard.nlu.entities.affirmed)


def test_a_slot_goes_with_the_name_and_stays_with_an_ordinary_word():
    turn, _ = recorded("Från Iran, som Irfan.", "Irfan", country="Iran", name="Irfan")
    assert turn.nlu.entities.slots == {"country": "Iran"}
