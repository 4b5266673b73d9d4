"""The manual's links lead somewhere, and the files and pages that it and the code name exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("models/**/*.md")])
FOLDERS = "edge", "firmware_bridge", "benchmarks", "models", "tests"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def exists(link, folder, page=None):
    path, _, anchor = link.partition("#")
    target = folder / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_page_names_only_what_exists(page):
    text = page.read_text()
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", text)
    sources = re.findall(rf"`((?:{'|'.join(FOLDERS)})/[\w/]+\.py)`", text)
    assert [link for link in links if not exists(link, page.parent, page)] == []
    assert [source for source in sources if not exists(source, ROOT)] == []


def test_the_code_points_only_to_pages_that_exist():
    named = {
        link
        for folder in FOLDERS
        for source in (ROOT / folder).rglob("*.py")
        for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", source.read_text())
    }
    assert named
    assert [link for link in named if not exists(link, ROOT)] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []
