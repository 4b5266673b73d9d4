"""A lesson that will not fill its time says so beforehand, and afterwards says why it ended."""

from tests.cli.commands import prata


def test_a_chat_with_two_topics_is_warned_of_and_explains_its_end():
    done = prata("chat", "--topic", "mat", "--topic", "djur", "--json", typed="ja\n" * 60)
    warning, ending = done.stderr.splitlines()
    assert "of the lesson's 15 minutes" in warning
    assert "min early: its topics ran out of questions" in ending
    assert "inga fler frågor" in done.stdout.splitlines()[-1]
