"""Finding what will go wrong, or be hard, in a lesson that loads."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from pathlib import Path

from edge.lesson.lesson import Lesson
from edge.lesson.mistakes import Place
from edge.lesson.schema import START, Audience, Line, Topic
from edge.settings import Strategy
from edge.swedish.frequency import rank_of
from edge.swedish.respelling import unsayable_words
from edge.swedish.slots import SLOT
from edge.swedish.words import base_forms, sentences
from edge.text import words_of

MAX_LINES, MAX_TOPIC_CHANGES = 8, 2
"""On offer at a time."""
_HARD_RANK = 10_000
"""A word that is rarer than this in film subtitles, in all its likely forms, is hard."""


class Rule(Enum):
    DEAD_END = auto()
    NO_YES_NO_BEFORE = auto()
    OPENER_ASSUMES = auto()
    TOO_MANY = auto()
    UNREACHABLE = auto()
    NO_ASKS = auto()
    NO_EASY = auto()
    NO_ANSWER = auto()
    HARD_WORDS = auto()
    UNSAYABLE = auto()
    SAME_TITLE = auto()
    NOT_READ = auto()


_PROBLEMS = {
    Rule.DEAD_END: "dead end",
    Rule.NO_YES_NO_BEFORE: "assumption",
    Rule.OPENER_ASSUMES: "assumption",
    Rule.TOO_MANY: "too many",
    Rule.UNREACHABLE: "unreachable",
}
_ADVICE = {
    Rule.NO_ASKS: "question",
    Rule.NO_EASY: "question",
    Rule.NO_ANSWER: "question",
    Rule.HARD_WORDS: "hard words",
    Rule.UNSAYABLE: "voice",
    Rule.SAME_TITLE: "title",
    Rule.NOT_READ: "not read",
}


@dataclass(frozen=True)
class Finding:
    place: Place
    rule: Rule
    message: str
    words: str = ""
    """Those that it is about."""

    @property
    def kind(self) -> str:
        return (_PROBLEMS | _ADVICE)[self.rule]

    @property
    def advice(self) -> bool:
        """It is worth a look, but the lesson works."""
        return self.rule in _ADVICE


def check(lesson: Lesson) -> list[Finding]:
    findings: list[Finding] = []
    for topic in lesson.topics.values():
        findings += _flow(lesson, topic)
        if lesson.labels[topic.id] != topic.title:
            message = f"another topic is called “{topic.title}” too; give `{topic.id}` its own name"
            findings.append(Finding(lesson.places[topic.intros[0].id], Rule.SAME_TITLE, message))
        for line in topic.lines:
            findings += _wording(lesson, line)
    return sorted(findings, key=lambda finding: finding.place)


def passed_over(files: Iterable[Path]) -> list[Finding]:
    message = "this is no part of the lesson; docs/lessons.md names the files that are"
    return [Finding(Place(file, 1), Rule.NOT_READ, message) for file in files]


def _flow(lesson: Lesson, topic: Topic) -> Iterator[Finding]:
    reached = {line.id for line in topic.intros}
    problems: dict[tuple[str, Rule], str] = {}
    for strategy, learners in product(Strategy, (2, 1)):
        states = _reachable(topic, strategy, learners)
        setting = f"as {strategy} with {'one learner' if learners == 1 else 'two learners'}"
        for name, lines in states.items():
            if len(lines) > MAX_LINES:
                problems[lines[0].id, Rule.TOO_MANY] = (
                    f"state `{name}` has {len(lines)} lines {setting}, and at most "
                    f"{MAX_LINES} can be on offer; move some to another state"
                )
            for line in lines:
                reached.add(line.id)
                if line.next != START:
                    problems.update(_after(line, states[line.next], setting))
    for line in topic.lines:
        if line.id not in reached:
            problems[line.id, Rule.UNREACHABLE] = (
                f"`{line.id}` can never be said; lead to its state from a line of the same strategy"
            )
    for line in topic.states[START]:
        if line.assumes or line.to is Audience.OTHER:
            problems[line.id, Rule.OPENER_ASSUMES] = (
                f"`{line.id}` opens a thread, so there is no answer for it to build on; "
                "move it to a follow-up state"
            )
    for (line_id, rule), message in problems.items():
        yield Finding(lesson.places[line_id], rule, message)


def _reachable(topic: Topic, strategy: Strategy, learners: int) -> dict[str, list[Line]]:
    """The states, each with the lines that suit."""
    states: dict[str, list[Line]] = {}
    waiting = [START]
    while waiting:
        if (name := waiting.pop()) not in states:
            states[name] = [line for line in topic.states[name] if line.suits(strategy, learners)]
            waiting += [line.next for line in states[name]]
    return states


def _after(line: Line, follow_ups: list[Line], setting: str) -> dict[tuple[str, Rule], str]:
    problems = {
        (each.id, Rule.NO_YES_NO_BEFORE): (
            f"`{each.id}` assumes a {each.assumes}, but `{line.id}` leads to it and is "
            "no yes/no question; give that `asks: yes_no`"
        )
        for each in follow_ups
        if each.assumes and line.asks != "yes_no"
    }
    if not any(each.neutral for each in follow_ups):
        problems[line.id, Rule.DEAD_END] = (
            f"after `{line.id}`, state `{line.next}` has no line {setting} for when "
            "nothing was understood; add one without `assumes`, `mentions` or a slot"
        )
    return problems


def _wording(lesson: Lesson, line: Line) -> Iterator[Finding]:
    def advice(rule: Rule, message: str, words: str = "") -> Finding:
        return Finding(lesson.places[line.id], rule, f"`{line.id}` {message}", words)

    if line.text.endswith("?") and not line.asks:
        yield advice(
            Rule.NO_ASKS, "needs `asks: open` or `asks: yes_no`, or the robot will not wait"
        )
    if line.asks and not line.easy:
        yield advice(Rule.NO_EASY, "has no `easy` wording for a learner who does not understand")
    if line.asks and not line.answer:
        yield advice(Rule.NO_ANSWER, 'has no `answer` for a learner who says "och du?"')
    unsayable = unsayable_words(f"{line.text} {line.easy or ''} {line.answer or ''}")
    if words := ", ".join(dict.fromkeys(unsayable)):
        message = f"has {words}, which the voice cannot read; spell it as it sounds in Swedish"
        yield advice(Rule.UNSAYABLE, message, words)
    hard = {
        word
        for word in _ordinary_words(f"{line.text} {line.easy or ''}")
        if word not in lesson.headwords
        and word not in unsayable
        and all(rank_of(form) > _HARD_RANK for form in base_forms(word))
    }
    if words := ", ".join(sorted(hard)):
        yield advice(Rule.HARD_WORDS, f"has {words}; reword, or add to the glossary", words)


def _ordinary_words(text: str) -> Iterator[str]:
    """The words of a line, without its slots, numbers and names."""
    for sentence in sentences(text):
        for place, token in enumerate(SLOT.sub("", sentence).split()):
            if place == 0 or token.islower():
                yield from (word for word in words_of(token) if word.isalpha())
