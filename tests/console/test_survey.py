import pytest
from playwright.sync_api import expect

from edge.console.pairing import Role
from edge.events import Mode
from edge.records.archive import Archive
from edge.runtime.progress import Live
from edge.settings import Learner, Plan
from edge.study.survey import QUESTIONS, respondents_in
from tests.brokers import wait_until
from tests.study.lessons import lesson


def end(console, record):
    Archive().add([record])
    plan = Plan((Learner({"name": "Amir"}), Learner()))
    console.desk.room.board.change(lesson=Live(record.header.id, plan, Mode.WIZARD, finished=True))


def test_a_learner_answers_after_the_lesson_and_is_erased_with_the_answers(console, open_page):
    page = open_page("/learners", Role.LEARNERS, {"width": 360, "height": 740})
    end(console, lesson())
    page.get_by_role("button", name="Amir").click()
    page.get_by_role("button", name="Lyssna").click()
    wait_until(lambda: QUESTIONS["liked"] in console.head.texts)
    answers = "Ja, verkligen", "Ja", "Hoppa över", "Nej, inte alls", "Lite"
    for question, answer in zip(QUESTIONS.values(), answers, strict=True):
        expect(page.locator("#survey-question")).to_have_text(question)
        page.get_by_role("button", name=answer, exact=True).click()
    expect(page.locator("#survey-answers button")).to_have_text(["Plats 2"])
    page.get_by_role("button", name="Nej tack").click()
    expect(page.locator("#text")).to_be_visible()
    (amir,) = respondents_in(Archive().lesson("one"))
    assert (amir.seat, amir.answers["said_enough"], amir.satisfaction) == (1, 1, 4)
    Archive().erase("one-a")
    assert Archive().lesson("one").notes == ()


@pytest.mark.parametrize(("about", "days_ago"), [("earlier", 0), ("one", 1)])
def test_only_the_lesson_that_has_just_ended_can_be_answered(console, about, days_ago):
    Archive().add([lesson("earlier", days_ago=2)])
    end(console, lesson(days_ago=days_ago))
    client, path = console.client(Role.LEARNERS), f"/learners/survey/{about}"
    assert client.get(path).json() is None
    assert client.put(path, json={"seat": 1, "question": "liked", "answer": 5}).status_code == 409
    assert Archive().lesson(about).notes == ()
