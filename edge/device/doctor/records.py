"""The database of lessons. It is examined as it is: nothing is repaired, and nothing expires."""

from functools import partial

from edge.device.doctor.findings import Diagnosis, ok, warning
from edge.errors import PrataError
from edge.records import recovery
from edge.records.database import is_read_only
from edge.records.health import check_file, health
from edge.workspace import Workspace


def records(workspace: Workspace) -> Diagnosis:
    path = workspace.records
    is_sound, state = recovery.examine(path, check_file, partial(health, path=path))
    told = [*state.about_damage(), *state.about_date()]
    if is_read_only(path):
        told.insert(
            0,
            f"{path} is {'' if is_sound else 'damaged and '}read-only: lessons can be listed and "
            "exported, but none is kept, erased or expires; check its owner, and the card.",
        )
    elif not is_sound:
        told.insert(0, f"{path} is damaged; run `prata records repair`.")
    else:
        return warning(" ".join(told)) if told else ok("They are whole, and expire on time.")
    raise PrataError(" ".join(told))
