"""Made-up lessons, catalogues and typed turns of any size, for timing the commands that read them.

`python -m benchmarks.lesson_inputs FOLDER TIMES` writes one of each.
"""

import re
import sys
from itertools import cycle, islice
from pathlib import Path
from random import Random

from edge import DATA_DIR
from edge.settings import CAFE
from edge.spreadsheets import read_table, write_csv
from edge.text import words_of

BOOKS, QUERIES, TURNS = 10_000, 100, 100
"""The usual sizes: a school's library, and a little more than a lesson's talk."""


def write_lesson(folder: Path, times: int) -> Path:
    """The café's topics under new ids. The texts are the same, so none has to be embedded."""
    folder.mkdir(parents=True, exist_ok=True)
    for file in CAFE.glob("topics/*.yaml"):
        for copy in range(times):
            text = re.sub(r"\bid: ([\w.-]+)", rf"id: {copy}.\1", file.read_text("utf-8"))
            (folder / f"{copy}.{file.name}").write_text(text, "utf-8")
    return folder


def write_catalogue(path: Path, times: int) -> Path:
    """Titles and names of the café's words, dealt out anew."""
    words, rng = sorted(set(words_of((CAFE / "glossary.yaml").read_text("utf-8")))), Random(0)
    rows = (
        [n, " ".join(rng.choices(words, k=rng.randint(1, 5))), " ".join(rng.choices(words, k=2))]
        for n in range(1, BOOKS * times + 1)
    )
    write_csv(path, ["id", "title", "author"], rows)
    return path


def write_queries(path: Path, catalogue: Path, times: int) -> Path:
    """Titles that have lost every seventh letter."""
    titles = Random(0).sample(read_table(catalogue).texts("title"), QUERIES * times)
    path.write_text("\n".join(re.sub(r"(.{6}).", r"\1", title) for title in titles), "utf-8")
    return path


def write_turns(path: Path, times: int) -> Path:
    """What the simulated learners say, short of goodbye."""
    table = read_table(DATA_DIR / "learners.tsv")
    said = zip(table.texts("meaning"), table.texts("text"), strict=True)
    texts = [text for meaning, text in said if meaning != "goodbye"]
    Random(0).shuffle(texts)
    path.write_text("\n".join(islice(cycle(texts), TURNS * times)), "utf-8")
    return path


def main() -> None:
    folder, times = Path(sys.argv[1]), int(sys.argv[2])
    write_lesson(folder / "lesson", times)
    write_queries(folder / "queries.txt", write_catalogue(folder / "books.csv", times), times)
    write_turns(folder / "turns.txt", times)


if __name__ == "__main__":
    main()
