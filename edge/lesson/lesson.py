"""A whole lesson, and reading it from its files."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from edge.errors import Fault, PrataError
from edge.lesson.documents import Content, Document, read_document
from edge.lesson.folder import PLAY, SHARED_FILES, is_yaml, topic_files
from edge.lesson.mistakes import FileError, Mistake, Place
from edge.lesson.schema import (
    LENT_PURPOSES,
    Fact,
    Gloss,
    Glossary,
    LessonFrame,
    Line,
    Persona,
    Purpose,
    Static,
    Topic,
    Vocabulary,
    headwords_of,
    layered,
)
from edge.settings import CAFE, Plan
from edge.text import plain
from edge.workspace import Workspace


@dataclass(frozen=True)
class Lesson:
    """A café lesson as read from its files: topics, the robot's facts and a glossary."""

    frame: LessonFrame
    topics: Mapping[str, Topic]
    facts: Mapping[str, Fact]
    glossary: Mapping[str, Gloss]
    vocabulary: Vocabulary
    places: Mapping[str, Place]
    """Where each line is written, by id."""
    own_ids: frozenset[str] = frozenset()
    """Of the teacher's topics, whose words outrank the others'."""

    @cached_property
    def lines(self) -> Mapping[str, Line]:
        phrases = [line for pool in self.frame.phrases.values() for line in pool]
        scripted = [line for topic in self.topics.values() for line in topic.lines]
        return {line.id: line for line in phrases + scripted}

    @cached_property
    def headwords(self) -> Mapping[str, str]:
        return headwords_of(self.glossary)

    @cached_property
    def labels(self) -> Mapping[str, str]:
        """Each topic's title, with a number where an earlier one has the same."""
        labels, uses = {}, Counter[str]()
        for topic in self.ranked_topics():
            uses[title := plain(topic.title)] += 1
            labels[topic.id] = topic.title + (f" ({uses[title]})" if uses[title] > 1 else "")
        return labels

    def ranked_topics(self) -> list[Topic]:
        """The teacher's own come last, and so have the last word."""
        return sorted(self.topics.values(), key=lambda topic: topic.id in self.own_ids)

    def gloss(self, word: str, topic: Topic | None) -> Gloss | None:
        """A word means what the topic under discussion says, if that explains it."""
        if topic and (headword := headwords_of(topic.glossary).get(plain(word))):
            return topic.glossary[headword]
        return self.glossary.get(word)

    def phrases(self, purpose: Purpose) -> tuple[Line, ...]:
        return self.frame.phrases.get(purpose, ())

    def for_plan(self, plan: Plan) -> "Lesson":
        """Only the topics that the teacher has chosen or allows. Naming a topic allows it."""
        if unknown := [name for name in plan.topic_ids if name not in self.topics]:
            raise PrataError(
                f"There is no topic {unknown[0]}; choose from {', '.join(self.topics)}.",
                Fault.NO_SUCH_TOPIC,
            )
        allowed = [
            t.id for t in self.topics.values() if not t.sensitive or t.sensitive in plan.allowed
        ]
        if not (chosen := plan.topic_ids or allowed):
            raise PrataError(
                "Every topic of this lesson is sensitive; turn one on with --allow.",
                Fault.ALL_TOPICS_SENSITIVE,
            )
        return replace(self, topics={name: self.topics[name] for name in chosen})._glossed()

    def _glossed(self) -> "Lesson":
        glossaries = (topic.glossary for topic in self.ranked_topics())
        return replace(self, glossary=layered([self.glossary, *glossaries]))


def load_lesson(path: Path = CAFE, more_topics: Iterable[Path] = ()) -> Lesson:
    """From one topic's file or a folder. The café supplies any shared file that it lacks.

    One of `more_topics` takes the place of the lesson's topic with the same id.
    """

    def shared(name: str, model: type[Content]) -> Document[Content]:
        return read_document(path / name if (path / name).is_file() else CAFE / name, model)

    more = [read_document(file, Topic) for file in more_topics]
    replaced = {topic.content.id for topic in more}
    topics = [read_document(file, Topic) for file in _topic_files(path)]
    topics = more + [topic for topic in topics if topic.content.id not in replaced]
    frame, persona = shared("lesson.yaml", LessonFrame), shared("persona.yaml", Persona)
    frame = replace(frame, content=_completed(frame.content))
    _places_by_id((topic.content.id, topic.place("id")) for topic in topics)
    return Lesson(
        frame=frame.content,
        topics={topic.content.id: topic.content for topic in topics},
        facts={fact.id: fact for fact in persona.content.facts},
        glossary=shared("glossary.yaml", Glossary).content.glossary,
        vocabulary=shared("slots.yaml", Vocabulary).content,
        places=_places_by_id(_all_ids(frame, persona, topics)),
        own_ids=frozenset(replaced),
    )._glossed()


def own_topic_files(workspace: Workspace) -> list[Path]:
    return sorted(file for file in workspace.own_topics.glob("*") if is_yaml(file))


def _completed(frame: LessonFrame) -> LessonFrame:
    cafe = read_document(CAFE / "lesson.yaml", LessonFrame).content.phrases
    lent = {purpose: cafe[purpose] for purpose in LENT_PURPOSES if purpose not in frame.phrases}
    return frame.model_copy(update={"phrases": frame.phrases | lent})


def _topic_files(path: Path) -> list[Path]:
    if (path / PLAY).is_file():
        raise PrataError(f"{path} is a role-play, which has no topics; try it with `prata chat`.")
    if path.is_file() and path.name not in SHARED_FILES:
        return [path]
    if path.is_file():
        raise PrataError(f"{path} is only a part of a lesson; give its folder, {path.parent}.")
    if not path.is_dir():
        raise PrataError(
            f"There is no lesson at {path}; give a topic's YAML file or a folder of them."
        )
    return topic_files(path)


def _all_ids(
    frame: Document[LessonFrame], persona: Document[Persona], topics: list[Document[Topic]]
) -> Iterator[tuple[str, Place]]:
    for static in Static:
        yield static.value, frame.place("static", static.value)
    for purpose, pool in frame.content.phrases.items():
        for number, line in enumerate(pool):
            yield line.id, frame.place("phrases", purpose.value, number)
    for number, fact in enumerate(persona.content.facts):
        yield fact.id, persona.place("facts", number)
    for topic in topics:
        states = topic.content.states
        groups = {("intros",): topic.content.intros} | {
            ("states", name): states[name] for name in states
        }
        for route, lines in groups.items():
            for number, line in enumerate(lines):
                if line.next not in states:
                    raise FileError.at(
                        topic.place(*route, number, "next"),
                        Mistake.NO_SUCH_STATE,
                        f"there is no state `{line.next}` with lines in it; choose from "
                        + ", ".join(states),
                        line.next,
                    )
                yield line.id, topic.place(*route, number)


def _places_by_id(found: Iterator[tuple[str, Place]]) -> dict[str, Place]:
    places: dict[str, Place] = {}
    for name, place in found:
        if name in places:
            raise PrataError(
                f"{place}: the id `{name}` is taken by {places[name]}; choose another.",
                Fault.ID_TAKEN,
                name,
            )
        places[name] = place
    return places
