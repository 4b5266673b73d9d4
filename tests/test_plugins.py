import sys
from typing import Protocol

import pytest

from edge import plugins
from edge.errors import PrataError


class Greeter(Protocol):
    language: str

    def greet(self) -> str: ...


MODULE = """
from edge.errors import PrataError

class Swedish:
    language = "sv"
    def __init__(self, name):
        self.name = name
    def greet(self):
        return f"Hej {self.name}"

def divides(name):
    return 1 / 0

def refuses(name):
    raise PrataError("The greeter is asleep; wake it.")

def takes_nothing():
    pass

def returns_text(name):
    return name

number = 3
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "own_greeters.py").write_text(MODULE)
    (tmp_path / "needs_more.py").write_text("import own_greeters_helper\n")
    (tmp_path / "misspelt.py").write_text("def make(:\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("own_greeters", None)


def test_a_factory_is_found_in_the_current_folder_or_given_as_it_is():
    named = plugins.make("own_greeters:Swedish", Greeter, "Amir")
    assert named.greet() == "Hej Amir"
    assert plugins.make(type(named), Greeter, "Sara").greet() == "Hej Sara"
    assert plugins.name_of(type(named)) == "own_greeters:Swedish"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("own_greeters", "names no factory; write it as package.module:factory"),
        ("own_greeters.py:Swedish", "names a file; write own_greeters:Swedish"),
        ("no_greeters.sv:make", "There is no module no_greeters.sv .* install it"),
        ("needs_more:make", r"No module named 'own_greeters_helper'\) at line 1 of .*needs_more"),
        ("misspelt:make", r"SyntaxError \(.*misspelt.py, line 1"),
        ("own_greeters:Danish", "own_greeters.py has no function or class called Danish"),
        ("own_greeters:number", "no function or class called number"),
        ("own_greeters:divides", "raised ZeroDivisionError .* at line 12 of .*own_greeters.py"),
        ("own_greeters:refuses", "^The greeter is asleep; wake it.$"),
        ("own_greeters:takes_nothing", r"takes 0 positional arguments but 1 was given\); correct"),
        ("own_greeters:returns_text", "returned a str, which lacks greet and language; .* Greeter"),
    ],
)
def test_a_mistake_is_told_with_its_cause(name, message):
    with pytest.raises(PrataError, match=message):
        plugins.make(name, Greeter, "Amir")
