import gc
import json

import pytest
from typer.testing import CliRunner

from edge.cli.main import app


@pytest.fixture
def prata(tmp_path, monkeypatch):
    """In this process, since importing the statistics anew would take seconds each time."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert done.exit_code == 0, done.output
        if "--json" in arguments:
            return [json.loads(line) for line in done.stdout.splitlines()]
        return done.stdout

    yield run
    gc.enable()
