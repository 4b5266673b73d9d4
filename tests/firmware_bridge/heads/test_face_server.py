import json
import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import CloseCode
from websockets.sync.client import connect

from firmware_bridge.broker import LOOPBACK
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.face.server import COOKIE, MAX_PAGES
from tests.brokers import wait_until
from tests.firmware_bridge.heads.dialogue import FACE_CODE, SHORT, mute_face, talking_to

LOGIN = {"Cookie": f"other=1; {COOKIE}={FACE_CODE}"}


@pytest.fixture
def port():
    with closing(mute_face()) as face:
        yield urlsplit(face.url).port


def status(port, path="/", **headers):
    with closing(HTTPConnection(LOOPBACK, port, timeout=10)) as browser:
        browser.request("GET", path, headers=LOGIN | headers)
        return browser.getresponse().status


def watch(port, login=LOGIN, **options):
    return connect(f"ws://{LOOPBACK}:{port}/scene", additional_headers=login, proxy=None, **options)


def almost(text):
    """It, or it with one more character."""
    extra = st.sampled_from(["", *"a.:@/#1-"])
    return st.builds(
        lambda at, sign: text[:at] + sign + text[at:], st.integers(0, len(text)), extra
    )


def close_code(page):
    with suppress(ConnectionClosed):
        while True:
            page.recv(10)
    return page.close_code


def test_lines_end_with_no_page_open(mosquitto):
    with talking_to(mute_face(), mosquitto) as dialogue:
        assert dialogue.says(SHORT)


@pytest.mark.parametrize("cookie", ["", f"{COOKIE}=", f"{COOKIE}=FEL", f"x{COOKIE}={FACE_CODE}"])
def test_without_the_code_there_is_no_face_and_no_caption(port, cookie):
    assert status(port, Cookie=cookie) == 401
    with pytest.raises(InvalidStatus, match="401"):
        watch(port, {"Cookie": cookie})


def test_only_this_machines_names_are_served_but_on_any_forwarded_port(port):
    for host in "localhost", "localhost:8080", "127.0.0.1:1", "[::1]:8765":
        assert status(port, Host=host) == 200
    for host in "school.example", "localhost.school.example", "localhost@school.example", "":
        assert status(port, Host=host) == 403


@pytest.mark.parametrize("origin", ["http://school.example", f"http://{LOOPBACK}:1", "null"])
def test_another_site_cannot_read_the_captions(port, origin):
    with pytest.raises(InvalidStatus, match="403"):
        watch(port, origin=origin)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(almost("localhost:8765"), almost("http://localhost:8765"))
def test_a_request_is_served_only_if_its_host_is_local_and_its_origin_is_that_host(
    port, host, origin
):
    name, _, number = host.partition(":")
    is_local = name == "localhost" and (number.isdigit() or name == host)
    expected = 200 if is_local and origin == f"http://{host}" else 403
    assert status(port, Host=host, Origin=origin) == expected


def test_nothing_but_the_page_is_served(port):
    assert status(port, "/?kiosk") == 200
    for path in "/server.py", "/../server.py", "/page/":
        assert status(port, path) == 404


def test_a_request_that_is_too_large_is_dropped(port):
    with pytest.raises(ConnectionError):
        status(port, Cookie="x" * 10_000)
    assert status(port) == 200


@pytest.mark.parametrize(
    ("letters", "code"), [(1, CloseCode.POLICY_VIOLATION), (1000, CloseCode.MESSAGE_TOO_BIG)]
)
def test_a_page_that_talks_is_sent_away(port, letters, code):
    with watch(port) as page:
        page.send("x" * letters)
        assert close_code(page) == code


def test_one_page_too_many_waits_until_another_leaves(port):
    def gets_a_scene():
        with watch(port) as page, suppress(ConnectionClosed):
            return json.loads(page.recv(10))

    with ExitStack() as stack:
        pages = [stack.enter_context(watch(port)) for _ in range(MAX_PAGES)]
        assert all(page.recv(10) for page in pages)
        assert not gets_a_scene()
        pages[0].close()
        wait_until(gets_a_scene)


def test_a_port_that_is_taken_is_named():
    with (
        socket.create_server((LOOPBACK, 0)) as taken,
        pytest.raises(BridgeError, match=r"already in use.*face:PORT"),
    ):
        mute_face(taken.getsockname()[1])
