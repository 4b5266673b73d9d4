"""What an update costs: the bytes fetched and the time taken, with the installed models.

The publisher's folder is on the same disk as the device, so no network is in the figures.
"""

import shutil
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat

from benchmarks.common import print_table
from edge.model_store.catalogue import ESSENTIAL_ROLES
from edge.model_store.installed import ModelStore
from edge.settings import CAFE
from edge.updates import controls
from edge.updates.publisher import rollout
from edge.updates.publisher.draft import BundleDraft
from edge.updates.publisher.repository import create
from edge.updates.store import DEFAULT_CHANNEL, UpdateStore
from edge.updates.switching import lesson_under_way, start
from edge.updates.updater import check
from edge.workspace import Workspace


def timed_check(updates: UpdateStore, step: str) -> list[str]:
    fetched, began_s = [0], perf_counter()
    outcome = check(updates, progress=lambda done, total: fetched.append(done))
    seconds = perf_counter() - began_s
    return [step, outcome.result, f"{fetched[-1] / 1e6:.3f}", f"{seconds * 1000:,.0f}"]


def guard_a_lesson(updates: UpdateStore) -> None:
    start(updates, lambda: None)
    with lesson_under_way(updates):
        pass


def main(home: Path) -> None:
    installed = ModelStore(replace(Workspace.from_environment(), state=home / "publisher"))
    updates = UpdateStore(Workspace(home / "state", home / "no models"))
    repository, cafe = create(home / "stick", home / "keys"), shutil.copytree(CAFE, home / "cafe")

    def publish(*models: str) -> None:
        draft = BundleDraft(installed, repository)
        for name in models:
            draft.add_model(name)
        draft.add_lesson(cafe)
        rollout.offer(repository, draft.publish().version, DEFAULT_CHANNEL, 100)
        repository.sign(days=1)

    publish(*ESSENTIAL_ROLES)
    controls.follow(updates, str(repository.folder), repository.folder / "root.json", None)
    rows = [
        timed_check(updates, "First install, with the self-test"),
        timed_check(updates, "Nothing new"),
    ]
    with (cafe / "topics" / "mat.yaml").open("a") as topic:
        topic.write("# edited\n")
    publish()
    rows.append(timed_check(updates, "One topic edited"))
    guard_s = median(repeat(lambda: guard_a_lesson(updates), number=1, repeat=50))
    rows.append(["Added to a start and a lesson", "", "", f"{guard_s * 1000:.1f}"])
    print_table(["Step", "Result", "Fetched, MB", "Time, ms"], rows)


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
