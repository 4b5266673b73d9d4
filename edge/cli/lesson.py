from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from edge.cli import options, plans
from edge.cli.output import emit
from edge.settings import Plan, Scoring, Sensitive, Strategy
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.lesson.lesson import Lesson

app = Typer(no_args_is_help=True, help="Check, draw and prepare lessons.")

LessonArgument = Annotated[
    Path | None,
    Argument(
        metavar="[LESSON]",
        help="A topic's YAML file or a folder. [default: the café]",
        show_default=False,
    ),
]


@app.command()
def check(
    path: LessonArgument = None,
    advice: Annotated[bool, Option(help="Also show hard words and missing easy wordings.")] = True,
    as_json: options.Json = False,
) -> None:
    """Find dead ends, unreachable lines and unknown slots, by file and line."""
    from edge.activities.registry import ActivityRegistry

    findings, size = ActivityRegistry(Workspace.from_environment(), path).check()
    findings = [each for each in findings if advice or not each.advice]
    problems = sum(not each.advice for each in findings)
    for each in findings:
        severity = "advice" if each.advice else "problem"
        if as_json:
            emit(
                file=str(each.place.path),
                line=each.place.line,
                severity=severity,
                kind=each.kind,
                message=each.message,
            )
        else:
            print(f"{each.place}: {severity}: {each.kind}: {each.message}.")
    if not as_json:
        print(f"{size} Problems: {problems}. Advice: {len(findings) - problems}.")
    raise Exit(int(problems > 0))


@app.command()
def show(
    path: LessonArgument = None,
    topics: options.Topics = None,
    strategy: Annotated[
        Strategy | None, Option(case_sensitive=False, help="Only this strategy's lines.")
    ] = None,
    dot: Annotated[bool, Option("--dot", help="Print Graphviz source instead of a tree.")] = False,
) -> None:
    """Draw each topic's graph."""
    from rich.console import Console

    from edge.activities.registry import open_lesson
    from edge.lesson.drawing import as_dot, as_tree

    plan = Plan(topic_ids=plans.topic_ids(topics), allowed=frozenset(Sensitive))
    chosen = open_lesson(Workspace.from_environment(), path).for_plan(plan).topics.values()
    if dot:
        print(as_dot(chosen, strategy))
    else:
        Console().print(*(as_tree(topic, strategy) for topic in chosen))


@app.command()
def build(
    path: LessonArgument = None,
    level: options.LevelOption = Plan.level,
    scoring: options.ScoringOption = Scoring.TWO_TOWER,
    voice: Annotated[
        bool, Option("--voice", help="Also render every line with the Piper voice.")
    ] = False,
) -> None:
    """Embed the lines and score their pairs now, and not as the first lesson starts."""
    from edge.activities.cafe.activity import CafeActivity
    from edge.activities.registry import open_lesson
    from edge.activities.resources import NluModels, Resources
    from edge.prosody import extractor

    workspace, plan = Workspace.from_environment(), Plan(level=level, allowed=frozenset(Sensitive))
    lesson = open_lesson(workspace, path)
    cafe = CafeActivity(lesson, plan, Resources(NluModels(workspace, scoring)))
    extractor.warm_up()  # compiled now and kept, as the selector's kernels are
    if voice:
        _render_ahead(cafe.lesson, plan, workspace)
    print(f"The lesson is ready, with {len(cafe.lesson.lines)} lines.")


def _render_ahead(lesson: "Lesson", plan: Plan, workspace: Workspace) -> None:
    """Put every text without a slot into the voice's cache, at the level's pace and slowly."""
    from rich.console import Console
    from rich.progress import track

    from edge.actions import Phrase
    from edge.model_store.installed import ModelStore
    from edge.tts.engines import open_synthesiser, open_voice

    texts = [text for line in lesson.lines.values() for text in (line.text, line.easy, line.answer)]
    texts += [fact.text for fact in lesson.facts.values()] + [
        gloss.sv for gloss in lesson.glossary.values()
    ]
    phrases = [Phrase("", text) for text in dict.fromkeys(texts) if text and "{" not in text]
    with closing(open_voice(plan, open_synthesiser(ModelStore(workspace)), workspace)) as voice:
        for phrase in track(phrases, "Rendering the lines", console=Console(stderr=True)):
            for slowness in 0, 1:
                voice.say([phrase], slowness)
