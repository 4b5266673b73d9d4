"""Checking everything that a lesson depends on, with the cure for each fault."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from edge.device import ROOT
from edge.device.config import Config, load_config
from edge.device.doctor import models, system
from edge.device.doctor.equipment import EquipmentChecks
from edge.device.doctor.findings import CheckStatus, Diagnosis
from edge.device.doctor.records import records
from edge.device.doctor.selector import selector
from edge.errors import PrataError
from edge.selection.selector_store import SelectorStore
from edge.updates.store import UpdateStore
from edge.workspace import Workspace
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads import Head


def examine(
    workspace: Workspace,
    names: Iterable[str],
    find_recogniser: models.FindRecogniser,
    open_head: Callable[[Config], Head],
    root: Path = ROOT,
) -> Iterator[tuple[str, Diagnosis]]:
    """Broken settings fail only the checks that need them."""
    config = cache(load_config)
    equipment = cache(lambda: EquipmentChecks(config(), open_head))
    checks: dict[str, Callable[[], Diagnosis]] = {
        "settings": lambda: system.settings(config()),
        "models": lambda: models.integrity(config(), find_recogniser),
        "provider": lambda: models.provider(config(), find_recogniser),
        "microphones": lambda: equipment().microphones(),
        "speaker": lambda: equipment().speaker(),
        "broker": lambda: equipment().broker(),
        "head": lambda: equipment().head(),
        "clock": lambda: system.clock(workspace, root),
        "disk": lambda: system.disk(workspace),
        "records": lambda: records(workspace),
        "selector": lambda: selector(SelectorStore(workspace)),
        "temperature": lambda: system.temperature(root),
        "updates": lambda: system.updates(UpdateStore(workspace)),
    }
    for name in names:
        try:
            yield name, checks[name]()
        except (PrataError, BridgeError) as error:
            yield name, Diagnosis(CheckStatus.FAILED, str(error))
        except OSError as error:
            yield (
                name,
                Diagnosis(CheckStatus.FAILED, f"{error}; check the permissions and the disk."),
            )
