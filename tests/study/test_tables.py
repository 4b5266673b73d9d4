"""Whatever a researcher's table holds, it gives figures or a sentence that names the cause."""

import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edge.errors import PrataError
from edge.study.data.dataset import StudyDataset
from edge.study.data.imported import read_ratings
from edge.study.data.utterances import in_table
from edge.study.performance import fit_table
from edge.study.report import compile_report
from edge.study.statistics import paradise
from tests.damage import damaged_bytes

RATINGS = "lesson,turn,method,strategy,adequacy,error,rater\n" + "".join(
    f"{n},1,{method},{'in'[n % 2]},{(n + ord(method) + ord(rater)) % 3},,{rater}\n"
    for n in range(5)
    for method in "xy"
    for rater in "ab"
)
SPEECH = "text,heard,confidence,understandability,speaker,lesson,strategy\n" + "".join(
    f"a b c,{'a b c'[: n + 1]},0.{n},{n % 2},s{n},{n},{'in'[n % 2]}\n" for n in range(5)
)
ANSWERS = "score,cost,turns,dialogue\n" + "".join(
    f"{n % 5},{n % 3},{n * n % 7},{n // 2}\n" for n in range(12)
)
CELLS = st.sampled_from(
    ["", "NA", "0", "3", "-1", "2.5", "1e308", "-1e308", "1e-320", "inf", "x", "all", "social", "="]
)

seeded = settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])


@st.composite
def damaged_cells(draw, text):
    """Some cells are others, or a whole column is one value, and some rows may be gone."""
    header, *rows = (line.split(",") for line in text.splitlines())
    for _ in range(draw(st.integers(1, 3))):
        column, cell = draw(st.integers(0, len(header) - 1)), draw(CELLS)
        for row in draw(st.sampled_from([*([each] for each in rows), rows, rows[::2]])):
            row[column] = cell
    kept = rows[: draw(st.sampled_from([None, None, None, 1, 2]))]
    return "\n".join(map(",".join, [header, *kept])).encode()


def of_ratings(path):
    choices, ratings = read_ratings(path)
    return compile_report(StudyDataset(choices=choices, ratings=ratings)).tables


def of_speech(path):
    return compile_report(StudyDataset(utterances=list(in_table(path, "t", dict)))).tables


def of_answers(path):
    return paradise.tables(fit_table(path, "score", ["cost", "turns"], None, False)[0])


KINDS = pytest.mark.parametrize(
    ("text", "read"),
    [(RATINGS, of_ratings), (SPEECH, of_speech), (ANSWERS, of_answers)],
    ids=["ratings", "speech", "paradise"],
)


@KINDS
@seeded
@given(data=st.data())
def test_any_table_gives_finite_figures_or_one_sentence(tmp_path, text, read, data):
    path = tmp_path / "t.csv"
    path.write_bytes(data.draw(damaged_cells(text) | damaged_bytes(text.encode())))
    try:
        tables = read(path)
    except PrataError as error:
        refusal = str(error)
    else:
        json.dumps([table.as_dicts() for table in tables], allow_nan=False)
        assert all(table.shown(row) for table in tables for row in table.rows)
        return
    assert ";" in refusal
    assert refusal.endswith(".")


@KINDS
def test_each_kind_has_a_size_limit(tmp_path, text, read):
    (path := tmp_path / "t.csv").write_text(text)
    assert read(path)
    os.truncate(path, 256 * 10**6 + 1)
    with pytest.raises(PrataError, match="more than 256 MB"):
        read(path)


@pytest.mark.parametrize("lesson", ["3.0", '"3,0"', "３"])
def test_a_lesson_is_the_same_however_its_number_is_written(tmp_path, lesson):
    (tmp_path / "t.csv").write_text(
        f"lesson,turn,method,adequacy\n3,1,x,2\n{lesson},1,y,2", "utf-8"
    )
    assert {each.item[:2] for each in read_ratings(tmp_path / "t.csv")[0]} == {("3", "1")}


@pytest.mark.parametrize(("column", "most"), [("method", 30), ("strategy", 20), ("rater", 100)])
def test_more_labels_than_can_be_paired_are_refused(tmp_path, column, most):
    names = [*dict.fromkeys(["lesson", "turn", "method", "adequacy", column])]
    rows = [[str(n) if name in ("lesson", column) else "1" for name in names] for n in range(101)]
    (tmp_path / "t.csv").write_text("\n".join(map(",".join, [names, *rows])))
    with pytest.raises(PrataError, match=f"line {most + 2}: “{column}” has over {most} "):
        read_ratings(tmp_path / "t.csv")


@pytest.mark.parametrize(
    ("option", "text", "message"),
    [
        ("--ratings", "lesson,turn,method,adequacy\na,1,x,4", "line 2: the adequacy is 4"),
        ("--ratings", "lesson,turn,method,adequacy,error\na,1,x,0,rude", "“rude” is no error type"),
        ("--ratings", "lesson,turn,method,adequacy\na,1,x,1\na,1,X,2", "line 3: .* rated twice"),
        ("--ratings", "lesson,turn,method,adequacy,strategy\na,1,x,1,i\na,2,x,1,n", "two strat"),
        ("--ratings", "lesson,turn,method,adequacy,simulated\na,1,x,1,True", "is simulated"),
        ("--speech", "text,heard,strategy\na,a,i\nb,b,All", "line 3: .* another name"),
        ("--speech", "text,heard,simulated\na,a,0\nb,b,1", "line 3: real and simulated"),
        ("--speech", "file,text\nlost.wav,hej", "line 2: there is no file"),
        ("--speech", "text,heard,confidence\nhej,hej,80", "from 0 to 1"),
        ("--wizard", "", "needs train.jsonl"),
    ],
)
def test_bad_input_is_named(prata, tmp_path, option, text, message):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(PrataError, match=message):
        prata("report", option, "t.csv")
