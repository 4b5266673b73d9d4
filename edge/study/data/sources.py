"""Reading all that a report is asked to cover into one data set."""

from __future__ import annotations

import gc
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING

from edge.errors import PrataError
from edge.study.data.corpus import StudyCorpus
from edge.study.data.imported import read_ratings
from edge.study.data.replays import replay_latest
from edge.text import counted
from edge.training.logs import LogReader
from edge.workspace import Workspace

if TYPE_CHECKING:  # they take seconds to import, which the replay should not wait for
    from edge.study.data.dataset import StudyDataset
    from edge.study.data.utterances import Engines


class OutsideData:
    """Clips, wizard logs and ratings that come from no lesson of Prata's."""

    def __init__(
        self, speech: Sequence[Path], wizard: Sequence[Path], ratings: Path | None, simulated: bool
    ) -> None:
        """It refuses bad folders and ratings at once, before anything slow is done."""
        self._tables, self._simulated = _named(speech), simulated
        self._splits = {name: _split(folder) for name, folder in _named(wizard).items()}
        self._rated = {ratings.name: read_ratings(ratings, simulated)} if ratings else {}
        self.is_given = bool(speech or wizard or ratings)

    def added_to(
        self, dataset: StudyDataset | None, workspace: Workspace, engines: Callable[[], Engines]
    ) -> StudyDataset:
        from edge.study.data import utterances
        from edge.study.data.dataset import StudyDataset

        dataset = dataset or StudyDataset(self._simulated)
        if dataset.simulated and not self._simulated and self.is_given:
            raise PrataError(
                "Those lessons are simulated; report on them alone, or add --simulated if the "
                "other data are simulated too."
            )
        for name, path in self._tables.items():
            heard = list(utterances.in_table(path, name, engines, self._simulated))
            dataset.utterances += heard
            dataset.remarks.append(f"{name}: {counted(len({u.item for u in heard}), 'utterance')}.")
        for name, (train, test) in self._splits.items():
            dataset.replay_logs(LogReader(workspace), name, train, test)
        for name, (choices, ratings) in self._rated.items():
            dataset.choices += choices
            dataset.ratings += ratings
            dataset.remarks.append(f"{name}: {counted(len(choices), 'choice')}.")
        return dataset


def read_lessons(
    corpus: StudyCorpus,
    engines: Engines,
    raters: Sequence[str],
    replay_turns: int,
    lesson: Path | None,
) -> StudyDataset:
    """Replaying takes as long as reading a thousand lessons, so it starts first, in a process."""
    core = ProcessPoolExecutor(1, get_context("spawn"), initializer=gc.disable)
    replaying = core.submit(replay_latest, corpus, replay_turns, lesson)
    core.shutdown(wait=False)  # The page need not wait for it to free its models.
    import_module("edge.study.report")  # Seconds of imports, which need not wait for the replay.
    from edge.study.data.dataset import gather

    dataset = gather(corpus, engines, raters)
    dataset.add_replay(replaying.result())
    return dataset


def _named(paths: Sequence[Path]) -> dict[str, Path]:
    """A set goes by its file's name, or by its folder's if the file is a plain manifest."""
    whole = [path.resolve() for path in paths]
    names = [path.parent.name if path.stem == "manifest" else path.stem for path in whole]
    return {
        name if names.count(name) == 1 and name != "lessons" else str(path): path
        for name, path in zip(names, paths, strict=True)
    }


def _split(folder: Path) -> tuple[Path, Path]:
    train, tests = folder / "train.jsonl", [folder / "test.jsonl", folder / "dev.jsonl"]
    if not (train.is_file() and (test := next(filter(Path.is_file, tests), None))):
        raise PrataError(
            f"{folder} is no folder of wizard logs; it needs train.jsonl, and test.jsonl or "
            "dev.jsonl."
        )
    return train, test
