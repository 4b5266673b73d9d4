"""What teachers, wizards and learners do in the tests of the pages."""

import json
from threading import Event

import numpy as np

from edge.audio.signal import silence
from edge.runtime.robot import LessonRequest
from edge.settings import Learner, Plan
from tests.brokers import wait_until
from tests.sounds import said

PHONE = {"width": 340, "height": 680}
NAME = "Zebulon<b>"
FOODS = "ost ris fisk bröd soppa ägg kaffe te mjölk frukt glass pasta".split()
PATIENT_S = 90


def begin(console, mode):
    plan = Plan((Learner({"name": NAME}), Learner()), mode=mode, seed=1)
    console.state.robot.start(LessonRequest(plan))
    wait_until(lambda: console.head.texts and console.live, PATIENT_S)


def hears(console, act):
    """What the head says next."""
    before = len(console.head.texts)
    act()
    return wait_until(lambda: console.head.texts[before:], PATIENT_S)[0]


def taken_in(console, page):
    """Waits until the page has shown the latest for as long as a person needs to act on it."""
    wait_until(
        lambda: page.locator("body").get_attribute("data-moment") == str(console.live.moment),
        PATIENT_S,
    )


def reply(console):
    """After a pause, since a learner who speaks again at once is going on with the same turn."""
    console.headsets.say(1, np.concatenate([silence(1.0), said("Ja, ibland.")]))


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def confirm(page, name):
    click(page, name)
    page.locator("dialog [value=yes]").click()


def cut_off(page, note_press=lambda _: None):
    """The page hears nothing while the event is set, and its clock can be wound on."""
    is_cut = Event()

    def cut(route):
        server, missed = route.connect_to_server(), []
        server.on_message(
            lambda news: missed.append(news) if missed or is_cut.is_set() else route.send(news)
        )
        route.on_message(lambda press: note_press(json.loads(press)) or server.send(press))

    page.route_web_socket("**/board*", cut)
    page.clock.install()
    page.reload()
    return is_cut
