"""Loading a selector, recogniser, head or activity of the user's own: `package.module:factory`.

That runs the user's code, so such a name may come only from the command line, the settings file
or a caller of the API, and never from a page of the console, a lesson file or an update.
"""

import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

from edge.errors import PrataError

FORM = "package.module:factory"

_IDENTIFIER = r"[^\W\d]\w*"
_NAME = re.compile(rf"{_IDENTIFIER}(\.{_IDENTIFIER})*:{_IDENTIFIER}")

Made = TypeVar("Made")


def is_plugin(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def name_of(factory: str | Callable[..., object]) -> str:
    if isinstance(factory, str):
        return factory
    named = factory if hasattr(factory, "__name__") else type(factory)
    return f"{named.__module__}:{named.__name__}"


def find(name: str) -> Callable[..., Any]:
    """The factory, not yet called. Its module is an installed one, or in the current folder."""
    if not is_plugin(name):
        raise PrataError(f"{name!r} names no factory; write it as {FORM}.")
    module_name, attribute = name.split(":")
    if module_name.endswith(".py"):
        raise PrataError(f"{name} names a file; write {module_name[:-3]}:{attribute}.")
    # Last, so that no file there takes the place of a library that is imported later.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    with blaming(f"The module {module_name}"):
        try:
            module = import_module(module_name)
        except ModuleNotFoundError as error:
            if not f"{module_name}.".startswith(f"{error.name}."):
                raise  # it is there, and lacks something that it imports
            raise PrataError(
                f"There is no module {module_name} for {name}; "
                "install it, or run the command in the folder that holds it."
            ) from error
    if not callable(factory := getattr(module, attribute, None)):
        raise PrataError(
            f"{getattr(module, '__file__', None) or module_name} has no function or class "
            f"called {attribute}; correct the name after the colon."
        )
    return cast(Callable[..., Any], factory)


def make(
    factory: str | Callable[..., object], protocol: Callable[..., Made], *arguments: object
) -> Made:
    """Call the factory, named or given, and check its result."""
    name, call = name_of(factory), find(factory) if isinstance(factory, str) else factory
    with blaming(name):
        made = call(*arguments)
    return checked(name, made, protocol)


def checked(name: str, made: object, protocol: Callable[..., Made]) -> Made:
    """What `name` returned, if it has all that `protocol` lists."""
    members = {
        member
        for base in inspect.getmro(cast(type, protocol))
        for member in (*vars(base), *inspect.get_annotations(base))
        if not member.startswith("_")
    }
    # Without calling a property, which might need a lesson to be under way.
    if missing := sorted(members - set(dir(made))):
        lacks = " and ".join(missing) if len(missing) < 3 else f"{', '.join(missing[:2])} and more"
        raise PrataError(
            f"{name} returned {kind_of(made)}, which lacks {lacks}; "
            f"return an object that follows the protocol {protocol.__name__} of edge.api."
        )
    return cast(Made, made)


def kind_of(value: object) -> str:
    """Such as "an int"."""
    kind = type(value).__name__
    return "None" if value is None else f"{'an' if kind[0].lower() in 'aeiou' else 'a'} {kind}"


@contextmanager
def blaming(name: str, *, private: bool = False) -> Iterator[None]:
    """Turn an exception in a plug-in's code into an error that says whose it is, and where.

    `private` code sees learners' words, which no log may hold, so its message is left out.
    """
    try:
        yield
    except PrataError:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[2:]  # this function's, and its caller's
        own = [f for f in frames if f.filename.endswith(".py") and "importlib" not in f.filename]
        # Not in a library that it called.
        own = [f for f in own if Path(own[0].filename).parent in Path(f.filename).parents]
        where = f" at line {own[-1].lineno} of {own[-1].filename}" if own else ""
        what = type(error).__name__ + ("" if private else f" ({error})")
        raise PrataError(f"{name} raised {what}{where}; correct its code.") from error
