import logging
import socket
import sys
from contextlib import suppress

import pytest

from edge.cli.console import console as show_link
from edge.console.address import ConsoleAddress
from edge.console.files import ConsoleFiles
from edge.console.launch import open_console
from edge.console.links import announce
from edge.console.pairing import ClientRole, Pairing
from edge.console.server import Console
from edge.errors import PrataError
from edge.workspace import Workspace


def opening(typed=None, certificate=None, is_needed=False, no_console=False):
    return open_console(
        Workspace.from_environment(), typed, no_console, False, certificate, None, is_needed
    )


@pytest.mark.parametrize("is_terminal", [False, True])
def test_the_code_is_shown_on_a_terminal_and_never_logged(
    workspace, is_terminal, capsys, caplog, monkeypatch
):
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    with opening("127.0.0.1:0") as opened:
        announce(Pairing(workspace), opened.address.origin)
        link = (
            f"{opened.address.origin}/pair#{Pairing(workspace).secret_of(ClientRole.TEACHER).code}"
        )
    shown = capsys.readouterr()
    assert (link in shown.err, "█" in shown.err, shown.out) == (is_terminal, is_terminal, "")
    assert Pairing(workspace).secret_of(ClientRole.TEACHER).code not in caplog.text
    assert ("`prata console`" in caplog.text) is not is_terminal
    show_link()
    assert capsys.readouterr().out == f"{link}\n"


def test_revoking_changes_one_roles_code(workspace, capsys):
    before = {role: Pairing(workspace).secret_of(role) for role in ClientRole}
    show_link("face", revoke=True)
    assert [role for role in ClientRole if Pairing(workspace).secret_of(role) != before[role]] == [
        ClientRole.FACE
    ]
    assert Pairing(workspace).secret_of(ClientRole.FACE).code in capsys.readouterr().out


def test_a_taken_default_port_stops_only_a_lesson_that_needs_the_console(caplog):
    with socket.socket() as holder:
        with suppress(OSError):  # it is taken already
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            holder.bind((ConsoleAddress.host, ConsoleAddress.port))
            holder.listen()
        with opening() as opened:
            assert opened is None
        assert "goes on without its console" in caplog.text
        with pytest.raises(PrataError, match="choose another address"), opening(is_needed=True):
            pass


def test_mistakes_are_explained_before_anything_is_loaded(workspace, tmp_path):
    with pytest.raises(PrataError, match="--no-console"), opening(is_needed=True, no_console=True):
        pass
    (certificate := tmp_path / "cert.pem").write_text("inget certifikat")
    with pytest.raises(PrataError, match="PEM files"), opening("127.0.0.1:0", certificate):
        pass
    ConsoleFiles(workspace).folder.mkdir(parents=True)
    (ConsoleFiles(workspace).folder / "secrets.json").write_text('{"format": 2}')
    with pytest.raises(PrataError, match="later Prata"), opening("127.0.0.1:0"):
        pass


def test_plain_http_is_refused_where_there_is_no_hotspot(workspace):
    with pytest.raises(PrataError, match="not on a Wi-Fi network of this device's own"):
        Console(workspace, ConsoleAddress.parse("10.231.7.1:8080", hotspot=True))
