"""The trained model that chooses the lines. It is examined as it is, so nothing expires."""

from edge.device.doctor.findings import Diagnosis, ok, warning
from edge.errors import PrataError
from edge.selection.bundle import load_bundle
from edge.selection.selector_store import SelectorStore
from edge.text import counted


def selector(store: SelectorStore) -> Diagnosis:
    if not (folder := store.folder_in_use()):
        return ok("No trained model is in use, so lessons follow their priors.")
    try:
        held = load_bundle(folder).manifest
    except PrataError as error:
        return warning(f"Lessons follow their priors. {error}")
    is_update = folder == store.shipped_folder()
    return ok(
        f"Lessons use {held.version}{' from an update' * is_update}, "
        f"trained {held.trained.astimezone():%F} on {counted(held.decisions, 'choice')}"
        f"{' by a simulated wizard' * held.simulated}."
    )
