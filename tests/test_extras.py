"""A robot and its console do without the extras, and a command that needs one names it."""

import subprocess
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import tomlkit
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from edge.extras import EXTRAS

PROJECT = tomlkit.parse((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
ABSENT = sorted({module for _, modules in EXTRAS.values() for module in modules.split()})


def without_extras(*arguments, code="from edge.cli.main import main; main()", **options):
    script = f"import sys; sys.modules.update(dict.fromkeys({ABSENT})); {code}"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)


def packages_of(extra):
    for each in map(Requirement, PROJECT["optional-dependencies"][extra]):
        if each.name == "prata":
            yield from (name for inner in each.extras for name in packages_of(inner))
        else:
            yield canonicalize_name(each.name)


@pytest.mark.parametrize("extra", EXTRAS)
def test_the_extra_that_an_error_names_installs_what_was_missing(extra):
    providers = packages_distributions()
    for module in EXTRAS[extra][1].split():
        assert canonicalize_name(providers.get(module, [module])[0]) in set(packages_of(extra))


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("report", "study"),
        ("paradise", "study"),
        ("compare fused random", "study"),
        ("models fetch --force vad", "build"),
    ],
)
def test_a_command_that_lacks_its_extra_says_how_to_get_it(command, extra):
    done = without_extras(*command.split())
    assert done.returncode == 1
    assert done.stderr.endswith(
        f'needs the "{extra}" extra; run `{sys.executable} -m pip install "prata[{extra}]"`.\n'
    )


@pytest.mark.parametrize("command", ["chat", "models fetch", "models verify"])
def test_with_its_models_built_a_robot_needs_none(command, whisper):
    done = without_extras(*command.split(), input="hej\n")
    assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr


def test_the_console_needs_none():
    modules = "console.app study.data.replays training.retrain"
    done = without_extras(code="; ".join(f"import edge.{name}" for name in modules.split()))
    assert (done.returncode, done.stderr) == (0, "")
