"""Only the commands and the API find the user's folders. All below is handed a `Workspace`."""

import re
from pathlib import Path

import pytest

import edge

ROOT = Path(edge.__file__).parent
FINDS_FOLDERS = re.compile(
    r"from_environment\(|load_config\(|config_path\(|config\.(workspace|models)\("
    r"|platformdirs|Path\.home\(|PRATA_(STATE|MODEL)_DIR"
)
WRITES_ENVIRONMENT = re.compile(
    r"environb?(\[.*\] *=[^=]| *\|=|\.(update|setdefault|pop|clear)\()"
    r"|(as|del) os\.environ|os\.(putenv|unsetenv)\("
)


def modules_with(pattern):
    paths = (path for path in ROOT.rglob("*.py") if pattern.search(path.read_text("utf-8")))
    return {path.relative_to(ROOT).as_posix() for path in paths}


def test_only_the_entry_points_find_the_users_folders():
    below = {name for name in modules_with(FINDS_FOLDERS) if not name.startswith("cli/")}
    assert below == {"api.py", "device/config.py", "workspace.py"}


def test_the_environment_is_written_only_before_the_libraries_load():
    assert modules_with(WRITES_ENVIRONMENT) == {"__init__.py"}


@pytest.mark.parametrize(
    "line", ['os.environ["A"] = a', "os.environ.update(A=a)", 'with folder() as os.environ["A"]:']
)
def test_each_way_of_writing_the_environment_is_noticed(line):
    assert WRITES_ENVIRONMENT.search(line)
