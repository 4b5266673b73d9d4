"""The wheel holds all that a robot needs, and none of what makes the shipped weights."""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

CHECKOUT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("wheel"))
    (path,) = WheelBuilder(str(CHECKOUT)).build(directory=folder, versions=["standard"])
    with ZipFile(path) as wheel:
        return {name for name in wheel.namelist() if ".dist-info/" not in name}


def files_in(*folders):
    return {
        path.relative_to(CHECKOUT).as_posix()
        for folder in folders
        for path in (CHECKOUT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def test_the_wheel_is_the_two_packages_with_the_data_inside_edge(packed):
    data = files_in("models", "systemd", "benchmarks/profiles") - files_in("models/recipes")
    assert "models/weights/acts.onnx" in data
    assert packed == files_in("edge", "firmware_bridge") | {f"edge/{name}" for name in data}


def test_nothing_in_the_wheel_imports_the_recipes_or_the_benchmarks():
    sources = [name for name in files_in("edge", "firmware_bridge") if name.endswith(".py")]
    outside = re.compile(r"^\s*(from|import) (models|benchmarks)\b", re.MULTILINE)
    assert sources
    assert [name for name in sources if outside.search((CHECKOUT / name).read_text("utf-8"))] == []
