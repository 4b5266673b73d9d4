import json

import pytest

from edge.nlu.next_sentence import open_scorer
from edge.training import logs
from tests.training.corpus import UTTERANCES

_scorers = {}


@pytest.fixture(autouse=True)
def shared_scorer(monkeypatch):
    """The real one, but loaded once for the same lines and not at each training."""

    def open_once(models, scoring, lines, **more):
        if (key := (scoring, *lines)) not in _scorers:
            _scorers[key] = open_scorer(models, scoring, lines, **more)
        return _scorers[key]

    monkeypatch.setattr(logs, "open_scorer", open_once)


@pytest.fixture
def log(tmp_path):
    def write(*lines, encoding="utf-8"):
        (tmp_path / "utterances.json").write_text(json.dumps(UTTERANCES), encoding="utf-8")
        (tmp_path / "log.jsonl").write_text("\r\n".join(lines), encoding=encoding)
        return tmp_path / "log.jsonl"

    return write
