import pytest
from playwright.sync_api import expect

from edge.console import learner_store
from edge.console.pairing import ClientRole
from edge.events import Mode
from edge.records.archive import open_archive
from edge.runtime.lesson_status import LessonStatus
from edge.settings import Learner, Plan
from edge.study.survey import QUESTIONS, respondents_in
from edge.workspace import Workspace
from tests.brokers import wait_until
from tests.console.people import PATIENT_S, click
from tests.study.lessons import lesson

AMIR, SARA = Learner({"name": "Amir"}, "one-a"), Learner({"name": "Sara"}, "one-b")
ANSWER = {"question": "liked", "answer": 5}


@pytest.fixture(autouse=True)
def patient_survey(monkeypatch):
    monkeypatch.setattr(learner_store, "SURVEY_WAITS_S", 600)


@pytest.fixture
def screen(open_page):
    return open_page("/learners", ClientRole.LEARNERS, {"width": 360, "height": 740})


def end(console, *learners):
    open_archive(Workspace.from_environment()).add([lesson()])
    console.state.robot.status.change(
        lesson=LessonStatus("one", Plan(learners), Mode.WIZARD, finished=True)
    )


def invited(screen):
    return expect(screen.locator("#survey:visible .person .primary"))


def answer(screen, *answers):
    for question, given in zip(QUESTIONS.values(), answers, strict=False):
        expect(screen.locator("#survey-question")).to_have_text(question)
        click(screen, given)


def test_a_learner_answers_after_the_lesson_and_is_erased_with_the_answers(
    workspace, console, screen
):
    end(console, AMIR, Learner(code="one-b"))
    click(screen, "Amir")
    click(screen, "Lyssna")
    wait_until(lambda: QUESTIONS["liked"] in console.head.texts, PATIENT_S)
    answer(screen, "Ja, verkligen", "Ja", "Hoppa över", "Nej, inte alls", "Lite")
    invited(screen).to_have_text(["Plats 2"])
    click(screen, "Nej tack, Plats 2")
    expect(screen.locator("#text")).to_be_visible()
    (amir,) = respondents_in(open_archive(workspace).lesson("one"))
    assert (amir.seat, amir.answers["said_enough"], amir.satisfaction) == (1, 1, 4)
    open_archive(workspace).erase("one-a")
    assert open_archive(workspace).lesson("one").notes == ()


def test_a_wrong_name_is_taken_back_and_each_declines_for_themselves(workspace, console, screen):
    end(console, AMIR, SARA)
    click(screen, "Amir")
    answer(screen, "Ja", "Nej")
    expect(screen.locator("#survey-place")).to_contain_text("fråga 3")
    click(screen, "Fel namn")
    invited(screen).to_have_text(["Amir", "Sara"])
    assert open_archive(workspace).lesson("one").notes == ()
    click(screen, "Nej tack, Amir")
    invited(screen).to_have_text(["Sara"])
    screen.reload()
    invited(screen).to_have_text(["Sara"])


def test_a_learner_with_no_code_is_not_asked(workspace, console, screen):
    end(console, Learner({"name": "Amir"}), SARA)
    invited(screen).to_have_text(["Sara"])
    refused = console.client(ClientRole.LEARNERS).put("/learners/survey/one/1", json=ANSWER)
    assert (refused.status_code, open_archive(workspace).lesson("one").notes) == (409, ())


def test_the_survey_closes_when_the_next_pair_is_written_in(console, screen, open_page):
    teacher = open_page("/")
    end(console, AMIR, SARA)
    invited(screen).to_have_count(2)
    teacher.locator("#seat-1 [name=name]").fill("Olga")
    expect(screen.locator("#text")).to_have_text("Välkommen! Vi börjar snart.")
    assert "Amir" not in screen.content()
    assert console.client().put("/learners/survey/one/1", json=ANSWER).status_code == 409


def test_one_who_is_answering_may_go_on_until_the_next_pair_is_told_what_is_kept(
    console, screen, open_page
):
    teacher = open_page("/")
    end(console, AMIR, SARA)
    click(screen, "Amir")
    expect(screen.locator("#survey-place")).to_contain_text("fråga 1")
    teacher.locator("#seat-1 [name=name]").fill("Olga")
    wait_until(lambda: console.state.learners.form.values.learners[0].name, PATIENT_S)
    answer(screen, "Ja")
    expect(screen.locator("#survey-place")).to_contain_text("fråga 2")
    click(teacher, "Låt Prata förklara")
    expect(screen.locator("#text")).to_contain_text("Jag sparar dina ord bara om du säger ja.")
    expect(screen.locator("#text")).to_be_visible()
    assert "Amir" not in screen.content()


def test_a_survey_that_nobody_touches_closes(console, screen, monkeypatch):
    end(console, AMIR, SARA)
    invited(screen).to_have_count(2)
    monkeypatch.setattr(learner_store, "SURVEY_WAITS_S", 0.2)
    console.client(ClientRole.LEARNERS).post("/learners/survey/one/1").raise_for_status()
    expect(screen.locator("#text")).to_have_text("Välkommen! Vi börjar snart.")
    invited(screen).to_have_count(0)


def test_only_the_lesson_that_has_just_ended_can_be_answered(workspace, console):
    open_archive(workspace).add([lesson("earlier", days_ago=2)])
    end(console, AMIR, SARA)
    wait_until(lambda: console.state.learners.surveyed, PATIENT_S)
    client = console.client(ClientRole.LEARNERS)
    assert client.put("/learners/survey/earlier/1", json=ANSWER).status_code == 409
    assert client.put("/learners/survey/one/1", json=ANSWER).status_code == 200
    assert open_archive(workspace).lesson("earlier").notes == ()
