import json
from functools import cache

import pytest

from edge.nlu.next_sentence import open_scorer
from edge.training import logs
from tests.training.corpus import UTTERANCES

_scorer = cache(open_scorer)


@pytest.fixture(autouse=True)
def shared_scorer(monkeypatch):
    """The real one, but loaded once for the same lines and not at each training."""
    monkeypatch.setattr(
        logs, "open_scorer", lambda scoring, lines, **more: _scorer(scoring, tuple(lines), **more)
    )


@pytest.fixture
def log(tmp_path):
    def write(*lines, encoding="utf-8"):
        (tmp_path / "utterances.json").write_text(json.dumps(UTTERANCES), encoding="utf-8")
        (tmp_path / "log.jsonl").write_text("\r\n".join(lines), encoding=encoding)
        return tmp_path / "log.jsonl"

    return write
