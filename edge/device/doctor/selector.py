"""The trained model that chooses the lines. It is examined as it is, so nothing expires."""

from edge.device.doctor.findings import Finding, ok, warning
from edge.errors import PrataError
from edge.selection import shelf
from edge.selection.bundle import load_bundle
from edge.training import counted


def selector() -> Finding:
    if not (folder := shelf.folder_in_use()):
        return ok("No trained model is in use, so lessons follow their priors.")
    try:
        held = load_bundle(folder).manifest
    except PrataError as error:
        return warning(f"Lessons follow their priors. {error}")
    return ok(
        f"Lessons use {held.version}{' from an update' * (folder == shelf.shipped_folder())}, "
        f"trained {held.trained.astimezone():%F} on {counted(held.decisions, 'choice')}"
        f"{' by a simulated wizard' * held.simulated}."
    )
