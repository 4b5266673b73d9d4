import json
import re
import socket
import ssl
import stat
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from benchmarks.classroom import serve
from edge.console import limits
from edge.console.address import ConsoleAddress
from edge.console.app import _ROUTERS, make_app
from edge.console.files import ConsoleFiles
from edge.console.pairing import ClientRole, Pairing
from edge.errors import PrataError
from tests.brokers import wait_until

HTML = {"Accept": "text/html"}


def open_socket(console, path, role=ClientRole.TEACHER, **headers):
    url = console.origin.replace("http", "ws") + path
    return connect(url, additional_headers=console.headers(role) | headers, proxy=None)


def read_until_closed(page):
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        while True:
            page.recv(timeout=60)


@pytest.mark.parametrize("visitor", [None, ClientRole.LEARNERS, ClientRole.FACE])
def test_every_route_refuses_all_but_its_own_role_and_the_teacher(console, visitor):
    client = console.client(visitor)
    others = [r for role, routers in _ROUTERS.items() if role is not visitor for r in routers]
    routes = [route for router in others for route in router.routes]
    assert len(routes) > 20
    for route in routes:
        path = re.sub(r"\{\w+\}", "1", route.path)
        for method in getattr(route, "methods", ()):
            assert client.request(method, path).status_code == 401, (method, path)
        if not hasattr(route, "methods"):
            with pytest.raises(InvalidStatus):
                open_socket(console, path, visitor)
    home = visitor.home if visitor else "/pair"
    assert client.get("/records", headers=HTML).headers["location"] == home


def test_a_typed_code_gives_a_cookie_that_no_script_or_other_site_can_use(workspace, console):
    typed = f" {Pairing(workspace).secret_of(ClientRole.LEARNERS).code.lower().replace('-', ' ')}\n"
    client = console.client(None)
    answer = client.post("/pair", json={"code": typed})
    assert answer.json() == {"home": "/learners"}
    assert {"HttpOnly", "SameSite=strict"} <= set(answer.headers["set-cookie"].split("; "))
    assert "default-src 'self'" in client.get("/learners").headers["content-security-policy"]
    assert client.get("/learners").headers["cache-control"] == "no-store"
    assert stat.S_IMODE((ConsoleFiles(workspace).folder / "secrets.json").stat().st_mode) == 0o600


def test_one_client_that_guesses_codes_shuts_out_only_itself(workspace, console):
    code = Pairing(workspace).secret_of(ClientRole.TEACHER).code
    guesser = console.client(None, transport=httpx.HTTPTransport(local_address="127.0.0.2"))
    tries = ["fel"] * limits.WRONG_CODES_PER_MINUTE + [code]
    answers = [guesser.post("/pair", json={"code": each}) for each in tries]
    assert [each.status_code for each in answers] == [401] * limits.WRONG_CODES_PER_MINUTE + [429]
    assert "Koden är fel" in answers[0].text
    assert "Vänta en minut" in answers[-1].text
    assert console.client(None).post("/pair", json={"code": code}).status_code == 200


def test_one_client_with_too_many_connections_shuts_out_only_itself(console):
    place = "127.0.0.1", urlsplit(console.origin).port
    with ExitStack() as stack:
        for _ in range(limits.MAX_CONNECTIONS_PER_CLIENT + 1):
            last = stack.enter_context(socket.create_connection(place, 60, ("127.0.0.2", 0)))
        assert last.recv(1) == b""
        assert console.client().get("/wizard").status_code == 200


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", ""])
def test_another_site_cannot_use_the_teachers_cookie(console, origin):
    assert console.client().put("/drafts/x", json=1, headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus):
        open_socket(console, "/board", Origin=origin)


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example:80", "["])
def test_a_name_that_is_not_this_machines_is_refused(console, host):
    assert console.client().get("/pair", headers={"Host": host}).status_code == 403


def test_a_pages_old_copy_of_a_draft_replaces_no_newer_one(console):
    client = console.client()
    for draft in 1, 2:
        client.put("/drafts/x", json=draft, headers={"If-None-Match": "*"})
    assert client.get("/drafts/x").json() == 1


def test_large_bodies_and_bodies_of_unknown_size_are_refused(console):
    client = console.client()
    assert client.put("/drafts/x", content=b"1" * limits.MAX_BODY_BYTES).status_code == 200
    large = client.put("/drafts/x", content=b"1" * (limits.MAX_BODY_BYTES + 1))
    assert (large.status_code, "över 256 kB" in large.json()["problem"]) == (413, True)
    assert client.put("/drafts/x", content=iter([b"1"])).status_code == 411
    deep = client.post(
        "/pair", content=b"[" * 100_000, headers={"Content-Type": "application/json"}
    )
    assert deep.status_code == 400


@pytest.mark.parametrize(
    "messages",
    [
        ['{"order": "pause"}'],
        ['{"key": "free-text", "text": "Hej"}'],
        ['{"mode": "wizard"}'],
        [b"again"],
        [" " * (limits.MAX_MESSAGE_BYTES + 1)],
    ],
    ids=["pause", "speech", "mode", "bytes", "large"],
)
def test_the_learners_socket_is_closed_on_all_but_their_four_buttons(console, messages, caplog):
    with open_socket(console, "/learners/board", ClientRole.LEARNERS) as page:
        assert json.loads(page.recv())["state"] == "waiting"
        for message in messages:
            page.send(message)
        read_until_closed(page)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_learners_sockets_are_limited_and_leave_room_for_the_teacher(console):
    with ExitStack() as stack:
        for _ in range(limits.MAX_SOCKETS_PER_ROLE):
            stack.enter_context(open_socket(console, "/learners/board", ClientRole.LEARNERS))
        with pytest.raises(InvalidStatus):
            open_socket(console, "/learners/board", ClientRole.LEARNERS)
        assert json.loads(stack.enter_context(open_socket(console, "/board")).recv())["stage"]
    wait_until(lambda: not console.state.robot.status._watchers, 60)


def test_revoking_closes_open_screens_and_spares_other_roles(workspace, console):
    old, face = console.client(ClientRole.LEARNERS), console.client(ClientRole.FACE)
    code = Pairing(workspace).secret_of(ClientRole.LEARNERS).code
    with open_socket(console, "/learners/board", ClientRole.LEARNERS) as page:
        Pairing(workspace).revoke([ClientRole.LEARNERS])
        read_until_closed(page)
    assert old.get("/learners").status_code == 401
    assert old.post("/pair", json={"code": code}).status_code == 401
    assert face.get("/face/").status_code == 200


def test_under_tls_the_certificate_is_made_once_and_the_cookie_is_secure(workspace, console):
    with serve(console.state, tls=True) as origin:
        made = (own := ConsoleFiles(workspace).folder / "127.0.0.1.pem").read_bytes()
        trust = ssl.create_default_context(cafile=own)
        with httpx.Client(verify=trust, trust_env=False, headers={"Origin": origin}) as client:
            answer = client.post(
                f"{origin}/pair",
                json={"code": Pairing(workspace).secret_of(ClientRole.TEACHER).code},
            )
    assert "Secure" in answer.headers["set-cookie"]
    with serve(console.state, tls=True):
        assert (own.read_bytes(), stat.S_IMODE(own.stat().st_mode)) == (made, 0o600)


@pytest.mark.parametrize(("client", "status"), [("10.42.0.77", 200), ("192.168.1.5", 403)])
def test_plain_http_is_only_for_those_on_the_hotspot(console, client, status):
    address = ConsoleAddress.parse("10.42.0.1:8080", hotspot=True)
    in_memory = TestClient(make_app(console.state, address), address.origin, client=(client, 1))
    assert in_memory.get("/pair").status_code == status


@pytest.mark.parametrize(
    ("typed", "hotspot", "tls"),
    [
        ("localhost:1", False, False),
        ("[::1]:1", False, False),
        ("0.0.0.0:1", False, True),
        ("10.42.0.1:1", False, True),
        ("10.42.0.1:1", True, False),
        ("robot.example:1", False, True),
    ],
)
def test_beyond_loopback_and_the_hotspot_there_is_always_tls(typed, hotspot, tls):
    assert ConsoleAddress.parse(typed, hotspot).tls is tls


@pytest.mark.parametrize("typed", ["8080", ":8080", "robot", "robot:99999", "http://robot:80", "["])
def test_a_mistyped_address_is_explained(typed):
    with pytest.raises(PrataError, match="give HOST:PORT"):
        ConsoleAddress.parse(typed)


@pytest.mark.parametrize("host", ["0.0.0.0", "8.8.8.8", "robot.example"])
def test_only_a_private_address_can_be_the_hotspot(host):
    with pytest.raises(PrataError, match="not a hotspot's address"):
        ConsoleAddress.parse(f"{host}:8080", hotspot=True)
