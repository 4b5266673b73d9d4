"""Finding what will go wrong, or be hard, in a lesson that loads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

from edge.events import Strategy
from edge.lesson.documents import Place
from edge.lesson.lesson import Lesson
from edge.lesson.schema import SLOT, START, Audience, Line, Topic
from edge.text import words_of

MAX_OFFER = 10
MAX_TOPIC_CHANGES = 2
HARD_RANK = 10_000
"""A word that is rarer than this in film subtitles, in all its likely forms, is hard."""
_ENDINGS = (
    "",
    "s",
    "t",
    "a",
    "n",
    "r",
    "en",
    "et",
    "ar",
    "er",
    "or",
    "na",
    "arna",
    "erna",
    "orna",
    "are",
    "ast",
)


@dataclass(frozen=True)
class Finding:
    place: Place
    kind: str
    message: str
    advice: bool = False
    """It is worth a look, but the lesson works."""


def check(lesson: Lesson, rank_of: Callable[[str], int]) -> list[Finding]:
    findings: list[Finding] = []
    for topic in lesson.topics.values():
        findings += _flow(lesson, topic)
        for line in topic.lines:
            findings += _wording(lesson, line, rank_of)
    return sorted(findings, key=lambda finding: finding.place)


def _flow(lesson: Lesson, topic: Topic) -> Iterator[Finding]:
    reached = {line.id for line in topic.intros}
    problems: dict[tuple[str, str], str] = {}
    for strategy, learners in product(Strategy, (2, 1)):
        for before, line in _steps(topic, strategy, learners):
            reached.add(line.id)
            state = [each for each in topic.states[line.next] if each.suits(strategy, learners)]
            setting = f"as {strategy} with {'one learner' if learners == 1 else 'two learners'}"
            if line.next != START and not any(each.neutral for each in state):
                problems[line.id, "dead end"] = (
                    f"after `{line.id}`, state `{line.next}` has no line {setting} for when "
                    "nothing was understood; add one without `assumes`, `mentions` or a slot"
                )
            if before and line.assumes and before.asks != "yes_no":
                problems[line.id, "assumption"] = (
                    f"`{line.id}` assumes a {line.assumes}, but `{before.id}` leads to it and is "
                    "no yes/no question; give that `asks: yes_no`"
                )
            if len(state) > MAX_OFFER - MAX_TOPIC_CHANGES:
                problems[state[0].id, "too many"] = (
                    f"state `{line.next}` has {len(state)} lines {setting}, and at most "
                    f"{MAX_OFFER - MAX_TOPIC_CHANGES} can be on offer; move some to another state"
                )
    for line in topic.lines:
        if line.id not in reached:
            problems[line.id, "unreachable"] = (
                f"`{line.id}` can never be said; lead to its state from a line of the same strategy"
            )
    for line in topic.states[START]:
        if line.assumes or line.to is Audience.OTHER:
            problems[line.id, "assumption"] = (
                f"`{line.id}` opens a thread, so there is no answer for it to build on; "
                "move it to a follow-up state"
            )
    for (line_id, kind), message in problems.items():
        yield Finding(lesson.places[line_id], kind, message)


def _steps(topic: Topic, strategy: Strategy, learners: int) -> Iterator[tuple[Line | None, Line]]:
    """Each line that can be reached, with each follow-up's predecessor."""
    waiting: list[tuple[Line | None, str]] = [(None, START)]
    seen = set()
    while waiting:
        before, state = waiting.pop()
        for line in topic.states[state]:
            if line.suits(strategy, learners):
                yield before, line
                if line.id not in seen and line.next != START:
                    seen.add(line.id)
                    waiting.append((line, line.next))


def _wording(lesson: Lesson, line: Line, rank_of: Callable[[str], int]) -> Iterator[Finding]:
    def advice(kind: str, message: str) -> Finding:
        return Finding(lesson.places[line.id], kind, message, advice=True)

    if line.text.endswith("?") and not line.asks:
        yield advice(
            "question",
            f"`{line.id}` needs `asks: open` or `asks: yes_no`, or the robot will not wait",
        )
    if line.asks and not line.easy:
        yield advice(
            "question", f"`{line.id}` has no `easy` wording for a learner who does not understand"
        )
    if line.asks and not line.answer:
        yield advice("question", f'`{line.id}` has no `answer` for a learner who says "och du?"')
    hard = {
        word
        for word in _ordinary_words(f"{line.text} {line.easy or ''}")
        if word not in lesson.headwords
        and all(rank_of(word.removesuffix(ending)) > HARD_RANK for ending in _ENDINGS)
    }
    if hard:
        yield advice(
            "hard words",
            f"`{line.id}` has {', '.join(sorted(hard))}; reword, or add to the glossary",
        )


def _ordinary_words(text: str) -> Iterator[str]:
    """The words of a line, without its slots, numbers and names."""
    starts_sentence = True
    for token in SLOT.sub("", text).split():
        if starts_sentence or token.islower():
            yield from (word for word in words_of(token) if word.isalpha())
        starts_sentence = token.endswith((".", "?", "!"))
