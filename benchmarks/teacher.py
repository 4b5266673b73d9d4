"""A teacher at the console: the requests that their browser makes, without the browser."""

import json
from collections.abc import Generator
from typing import Any

import httpx
from websockets.sync.client import connect
from websockets.typing import Origin

from edge.console.security import COOKIE

_PAGES = "/", "/wizard", "/learners", "/topics", "/records", "/screens"
_USUAL_FORM = {"level": "C", "strategy": "interlocutor", "mode": "autonomous"}
_PATIENCE_S = 60


class Teacher:
    def __init__(self, pairing_link: str) -> None:
        self._origin, _, code = pairing_link.partition("/pair#")
        self._http = httpx.Client(
            base_url=self._origin,
            headers={"Origin": self._origin, "Connection": "close"},
            timeout=_PATIENCE_S,
            trust_env=False,
        )
        self._http.post("/pair", json={"code": code}).raise_for_status()

    def browse(self) -> None:
        for page in _PAGES:
            self._http.get(page).raise_for_status()

    def start(self, **form: object) -> None:
        self._http.post("/lesson", json=_USUAL_FORM | form).raise_for_status()

    def watch(self) -> Generator[dict[str, Any], None, None]:
        """The wizard's view, whole, at each change."""
        view: dict[str, Any] = {}
        with connect(
            f"ws{self._origin.removeprefix('http')}/board?view=transcript",
            origin=Origin(self._origin),
            additional_headers={"Cookie": f"{COOKIE}={self._http.cookies[COOKIE]}"},
            proxy=None,
            max_queue=None,  # or closing waits for changes that nobody reads
        ) as socket:
            while True:
                view |= json.loads(socket.recv(_PATIENCE_S))
                yield view
