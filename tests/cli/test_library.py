import shutil

from edge.activities.library.roleplay import BOOKS, LIBRARY
from edge.lesson.folder import PLAY
from tests.cli.commands import events, of_type, prata


def said(*arguments, typed):
    return [turn["text"] for turn in of_type(events("chat", *arguments, typed=typed), "robot_turn")]


def test_the_library_takes_a_teachers_own_books(tmp_path):
    books = tmp_path / "böcker.csv"
    books.write_text(
        "Nr;Titel;Författare\n7;Sommarens ljus;Berg, Anna\n8;Havet;Ek, Bo\n", "utf-8-sig"
    )
    typed = "1 2 3 4\njag vill låna Sommarens ljus\ndet var allt\n"
    lines = said("--lesson", "biblioteket", "--catalogue", books, "--seats", 1, typed=typed)
    assert lines[2].startswith("Sommarens ljus av Anna Berg finns inne.")
    assert lines[3].endswith("Hej då!")


def test_a_catalogue_without_the_library_is_refused(tmp_path):
    assert "add --lesson biblioteket" in prata("chat", "--catalogue", tmp_path / "b.csv").stderr


def test_a_role_play_can_be_checked(tmp_path):
    assert "Books: 61. Problems: 0." in prata("lesson", "check", "biblioteket").stdout
    shutil.copy(LIBRARY / PLAY, tmp_path)
    (tmp_path / BOOKS).write_text("id,stad\n1,Malmö\n", "utf-8")
    assert "has no titles" in prata("lesson", "check", tmp_path).stderr


def test_the_cafe_checks_a_garbled_country():
    assert said("--seats", 1, typed="jag kommer från Afkanistam\n")[1] == "Sa du Afghanistan?"
