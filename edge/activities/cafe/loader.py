"""The café's files: a folder of topics, or one topic's file. docs/lessons.md describes them."""

from typing import TYPE_CHECKING

from edge.activities.protocol import Activity, ActivityLoader, CheckReport
from edge.handout.lesson_text import GlossaryIndex, LessonText, meanings_of
from edge.lesson import folder
from edge.lesson.check import check
from edge.lesson.lesson import Lesson, load_lesson
from edge.lesson.schema import Line, Topic
from edge.records.record import LineText, Meaning
from edge.settings import CAFE, MANNERS, Level, Plan
from edge.swedish.words import as_sentence, in_mid_sentence
from edge.text import plain

if TYPE_CHECKING:
    from edge.activities.resources import Resources


class CafeLoader(ActivityLoader):
    """Loads and checks a lesson of topics."""

    activity, shipped, title = "cafe", CAFE, "Språkkafé"
    files_read = staticmethod(folder.files_read)

    def lesson(self) -> Lesson:
        return load_lesson(self.path, self.own_topics)

    def load(self, plan: Plan, resources: "Resources") -> Activity:
        from edge.activities.cafe.activity import CafeActivity  # loads onnxruntime and Numba

        return CafeActivity(self.lesson(), plan, resources)

    def check(self) -> CheckReport:
        lesson = self.lesson()
        lines = sum(len(topic.lines) for topic in lesson.topics.values())
        return CheckReport(check(lesson), f"Topics: {len(lesson.topics)}. Lines: {lines}.")

    def text(self, level: Level) -> LessonText:
        return cafe_text(self.lesson(), level)


def cafe_text(lesson: Lesson, level: Level) -> LessonText:
    def line_text(line: Line, topic: Topic) -> LineText:
        template = line.template(MANNERS[level].easy_wording)
        text = template.replace("{topic}", in_mid_sentence(topic.title))
        return LineText(as_sentence(text), topic.title, bool(line.asks))

    statics = lesson.frame.static.items()
    lines = {name.value: LineText(line.text) for name, line in statics if line.text}
    telling_ids: dict[str, list[str]] = {}
    senses: dict[str, dict[str, Meaning]] = {}
    for topic in lesson.topics.values():
        for word, meaning in meanings_of(topic.glossary).items():
            senses.setdefault(lesson.headwords[plain(word)], {})[topic.title] = meaning
        lines |= {line.id: line_text(line, topic) for line in topic.lines}
        for state in topic.states.values():
            telling = [line.id for line in state if not line.neutral]
            telling_ids |= {line.id: telling for line in state}
    words = GlossaryIndex(meanings_of(lesson.glossary))
    return LessonText(lines, words, telling_ids, senses, known_ids=lesson.places)
