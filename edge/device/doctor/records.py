"""The database of lessons. It is examined as it is: nothing is repaired, and nothing expires."""

from functools import partial

from edge.device.doctor.findings import Diagnosis, ok, warning
from edge.errors import PrataError
from edge.records import access
from edge.records.condition import check_file, condition
from edge.records.database import is_read_only
from edge.workspace import Workspace


def records(workspace: Workspace) -> Diagnosis:
    path = workspace.records
    is_sound, state = access.examine(path, check_file, partial(condition, path=path))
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
