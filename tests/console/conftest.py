"""Real models, broker, records, server and Chromium. The learners' voices are synthetic."""

from contextlib import ExitStack, closing
from dataclasses import dataclass
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest
import yaml
from playwright.sync_api import expect

from benchmarks.classroom import (
    HastyHead,
    Headsets,
    builder_with,
    chromium,
    end_lesson,
    open_room,
    serve,
)
from edge.activities.registry import ActivityRegistry
from edge.activities.resources import NluModels
from edge.console.pairing import ClientRole
from edge.console.security import COOKIE
from edge.console.state import ConsoleState
from edge.settings import Plan
from edge.workspace import Workspace
from firmware_bridge.bridge import MAX_LIFETIME_S
from tests.console.people import FOODS

LAPTOP = {"width": 1280, "height": 800}


@dataclass
class Served:
    origin: str
    state: ConsoleState
    head: HastyHead
    headsets: Headsets
    cleanup: ExitStack
    models: NluModels

    @property
    def live(self):
        return self.state.robot.status.current.lesson

    def restart(self):
        """All that the robot holds in memory is lost."""
        self.state.robot.status.change(lesson=None, problem=None)
        vars(self.state).update(vars(new_state(self.state.robot, self.models)))

    def offer(self, lesson=None, catalogue=None):
        """As if the robot had been started with --lesson or --catalogue."""
        state = self.state
        state.activities = ActivityRegistry(state.workspace, lesson, catalogue, models=self.models)
        state._opened = None

    def headers(self, role=ClientRole.TEACHER):
        cookie = {"Cookie": f"{COOKIE}={self.token(role)}"} if role else {}
        return {"Origin": self.origin, **cookie}

    def token(self, role):
        return self.state.pairing.secret_of(role).token

    def client(self, role=ClientRole.TEACHER, **options):
        client = httpx.Client(
            base_url=self.origin, headers=self.headers(role), timeout=60, trust_env=False, **options
        )
        return self.cleanup.enter_context(client)


def new_state(robot, models):
    return ConsoleState(
        robot, ActivityRegistry(Workspace.from_environment(), models=models), Plan(seed=1)
    )


@pytest.fixture(scope="package")
def patient_link():
    """On a busy machine a heartbeat or a line is late, which must not count as a lost head."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("firmware_bridge.link.LIFETIME_S", MAX_LIFETIME_S - 1)
        patch.setattr("firmware_bridge.link._SILENT_HEAD_S", 600)
        patch.setattr("firmware_bridge.link._OVERRUN_S", 600)
        yield


@pytest.fixture(scope="package")
def rig_state(tmp_path_factory):
    """The rig is set up before any test has a state folder, and must not touch the real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRATA_STATE_DIR", str(tmp_path_factory.mktemp("rig")))
        yield


@pytest.fixture(scope="package")
def rig(whisper, patient_link, rig_state):
    models = NluModels(Workspace.from_environment())
    rig = SimpleNamespace(head=HastyHead(), headsets=Headsets(), models=models)

    with open_room(builder_with(whisper), rig.headsets, rig.head) as rig.robot:
        rig.robot.open_activity = lambda *request: rig.state.activities.open(*request)
        rig.state = new_state(rig.robot, rig.models)
        # A first one compiles code, which no timeout should count.
        rig.state.activities.open(Plan())
        with serve(rig.state) as rig.origin:
            yield rig


@pytest.fixture
def console(rig, own_records):
    """Each test has its own state, records and secrets, and a robot that holds no lesson yet."""
    rig.head.texts.clear()
    rig.robot.workspace = Workspace.from_environment()
    with ExitStack() as cleanup:
        cleanup.callback(end_lesson, rig.robot)
        served = Served(rig.origin, rig.state, rig.head, rig.headsets, cleanup, rig.models)
        served.restart()
        yield served


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=60_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(console, browser):
    """In a browser that is paired already. An error in a page or a fetch from elsewhere fails."""
    errors, hosts, contexts = [], set(), {}

    def new_context(role, size):
        context = console.cleanup.enter_context(closing(browser.new_context(viewport=size)))
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda said: "Policy" in said.text and errors.append(said.text))
        context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        cookie = {"name": COOKIE, "value": console.token(role), "url": console.origin}
        context.add_cookies([cookie | {"httpOnly": True, "sameSite": "Strict"}])
        return context

    def open_page(path, role=ClientRole.TEACHER, size=LAPTOP, device=None):
        if (role, device) not in contexts:
            contexts[role, device] = new_context(role, size)
        page = contexts[role, device].new_page()
        page.goto(console.origin + path)
        return page

    yield open_page
    assert (errors, hosts - {"127.0.0.1"}) == ([], set())


@pytest.fixture
def forks(console, tmp_path):
    """At each step the lesson prefers "Gillar du …?" six to one over "Köper du …?"."""

    def step(number, food):
        onward = {"next": f"s{number + 1}"} if number + 1 < len(FOODS) else {}
        return [
            {"id": f"{verb}.{number}", "text": f"{verb} du {food}?", "asks": "open", "prior": prior}
            | onward
            for verb, prior in [("Gillar", 6), ("Köper", 1)]
        ]

    states = {f"s{n}" if n else "start": step(n, food) for n, food in enumerate(FOODS)}
    topic = {
        "id": "mat",
        "title": "Mat",
        "intros": [{"id": "in", "text": "Mat."}],
        "states": states,
    }
    topic["glossary"] = {"soppa": {"sv": "Soppa äter man med sked."}}
    (file := tmp_path / "mat.yaml").write_text(yaml.safe_dump(topic))
    console.offer(file)
