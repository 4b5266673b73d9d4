"""What the routes share: the console's state, the reader's language, and templates."""

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from fastapi import Depends
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import HTTPConnection

from edge.console.state import ConsoleState

Translator: TypeAlias = Callable[[str, str], str]

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {}  # or a topic's states and words would be sorted


class RequestError(Exception):
    """A route refuses a request, and says why in both languages."""

    def __init__(self, swedish: str, english: str, status: int = HTTPStatus.CONFLICT) -> None:
        super().__init__(swedish, english)
        self.status = status


def language_of(connection: HTTPConnection) -> str:
    return "en" if connection.cookies.get("language") == "en" else "sv"


def translator(connection: HTTPConnection) -> Translator:
    """Every text is written as t("Svenska", "English"), so neither language can fall behind."""
    is_english = language_of(connection) == "en"
    return lambda swedish, english: english if is_english else swedish


def page(connection: HTTPConnection, template: str, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(
        _TEMPLATES.get_template(template).render(
            t=translator(connection),
            language=language_of(connection),
            path=connection.url.path,
            **values,
        )
    )


async def _state(connection: HTTPConnection) -> ConsoleState:
    state: ConsoleState = connection.app.state.console
    return state


State = Annotated[ConsoleState, Depends(_state)]
Translate = Annotated[Translator, Depends(translator)]
