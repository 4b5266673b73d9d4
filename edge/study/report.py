"""The sections of a study's report, and the few figures that head it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from edge.study.data.dataset import StudyDataset, describe_sources
from edge.study.data.utterances import LESSONS
from edge.study.output.files import StudyReport
from edge.study.section import Section
from edge.study.sections import agreement, interaction, recognition, satisfaction, selection

_HEADLINES = (
    ("wer_by_strategy", "wer", "WER, where there was text"),
    ("top_k", "top1", "Best top-1"),
    ("adequacy", "adequate", "Most adequate"),
    ("paradise_fit", "cv_r2", "Satisfaction explained, cross-validated R²"),
)
_LABELS = "method", "engine", "source"
_MAX_OF_A_KIND = 4
_HEADLINE_MEASURES = "response_s", "talk_share", "cut_offs", "repairs"


def compile_report(dataset: StudyDataset) -> StudyReport:
    lessons = sorted(dataset.lessons, key=lambda lesson: lesson.header.started.timestamp())
    sections = [
        recognition.section(dataset.utterances, dataset.corrected),
        selection.section(dataset.ranked, dataset.replays, dataset.choices, dataset.ratings),
        agreement.section(dataset.ratings),
        interaction.section(lessons),
        satisfaction.section(dataset.respondents, lessons),
        *([interaction.lessons_section(lessons)] if lessons else []),
    ]
    sections.sort(key=lambda section: not section.tables)
    sources = list(describe_sources(dataset)) or ["There are no lessons on record yet."]
    headlines = list(_headlines(sections))
    return StudyReport("Study report", sources, dataset.simulated, sections, lessons, headlines)


def _headlines(sections: Sequence[Section]) -> Iterator[tuple[str, str, str]]:
    """Each is a set's first row in its table: the overall figure, or the best method's."""
    tables = {each.key: each for section in sections for each in section.tables}
    if measures := tables.get("interaction"):
        for row in measures.rows:
            if row[0] in _HEADLINE_MEASURES and row[1] is not None:
                (title, _), figure, *_ = measures.shown(row)
                yield title, *figure
    for key, column, title in _HEADLINES:
        if not (table := tables.get(key)):
            continue
        firsts: dict[tuple[str, str], tuple[str, str, str]] = {}
        for row in table.rows:
            shown = dict(zip((c.key for c in table.columns), table.shown(row), strict=True))
            method, engine, source = (shown.get(each, ("",))[0] for each in _LABELS)
            labels = title, method, engine.partition("@")[0], "" if source == LESSONS else source
            firsts.setdefault((source, engine), (" · ".join(filter(None, labels)), *shown[column]))
        yield from islice(firsts.values(), _MAX_OF_A_KIND)
