"""`prata doctor`: checks everything that a lesson depends on, and gives the cure for each fault."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from edge.device import ROOT
from edge.device.config import Config
from edge.device.doctor import software, system
from edge.device.doctor.diagnosis import Diagnosis, failed
from edge.device.doctor.equipment import EquipmentChecks
from edge.errors import PrataError
from edge.workspace import Workspace
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads import Head


def run_checks(
    names: Iterable[str],
    workspace: Workspace,
    config_path: Path,
    load_config: Callable[[], Config],
    open_head: Callable[[Config], Head],
    root: Path = ROOT,
) -> Iterator[tuple[str, Diagnosis]]:
    """The settings are loaded on demand, so broken ones fail only the checks that need them."""
    config = cache(load_config)
    equipment = cache(lambda: EquipmentChecks(config(), open_head))
    checks: dict[str, Callable[[], Diagnosis]] = {
        "settings": lambda: software.settings(config(), config_path),
        "models": lambda: software.models(workspace, config()),
        "provider": lambda: software.provider(workspace, config()),
        "microphones": lambda: equipment().microphones(),
        "speaker": lambda: equipment().speaker(),
        "broker": lambda: equipment().broker(),
        "head": lambda: equipment().head(),
        "clock": lambda: system.clock(workspace, root),
        "disk": lambda: system.disk(workspace),
        "records": lambda: software.records(workspace),
        "selector": lambda: software.selector(workspace),
        "temperature": lambda: system.temperature(root),
        "updates": lambda: software.updates(workspace),
    }
    for name in names:
        try:
            yield name, checks[name]()
        except (PrataError, BridgeError) as error:
            yield name, failed(str(error))
        except OSError as error:
            yield name, failed(f"{error}; check the permissions and the disk.")
