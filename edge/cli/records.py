import sys
from collections.abc import Iterable
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError
from edge.text import counted
from edge.workspace import Workspace

app = Typer(no_args_is_help=True, help="List, export and erase what is kept about lessons.")

_SUFFIXES = "jsonl", "csv", "zip"
_DAY = ["%Y-%m-%d"]


@app.command("list")
def list_lessons(
    code: Annotated[str, Option(help="Only this learner's, or this lesson's id.")] = "",
    date: Annotated[datetime | None, Option(formats=_DAY, help="Only this day's.")] = None,
    as_json: options.Json = False,
) -> None:
    """The lessons on record, the oldest first."""
    from edge.records.archive import LessonQuery, open_archive

    archive = open_archive(Workspace.from_environment())
    lessons, state = archive.latest(sys.maxsize, 0, LessonQuery(code, date)), archive.health()
    for header, seats in reversed(lessons):
        lost = state.damaged.get(header.id)
        if as_json:
            emit(
                id=header.id,
                started=header.started.isoformat(),
                strategy=header.strategy,
                activity=header.activity,
                simulated=header.simulated,
                learners=[{"code": s.code, "consent": s.consent.given} for s in seats.values()],
                damaged=lost.split(", ") if lost else [],
            )
        else:
            learners = ", ".join(
                f"{seat.code or 'no code'} ({'+'.join(seat.consent.given) or 'no consent'})"
                for seat in seats.values()
            )
            manner = header.followed_strategy or header.activity
            print(
                f"{header.id}  {header.started.astimezone():%Y-%m-%d %H:%M}  {manner:<12}  "
                f"{learners}{'  simulated' if header.simulated else ''}"
                f"{f'  damaged: {lost}' if lost else ''}"
            )
    if not (as_json or lessons):
        _tell(["No lesson matches." if code or date else "No lesson is on record."])
    _tell([*state.about_damage(), *state.about_date()])


@app.command()
def export(
    output: Annotated[
        Path,
        Argument(
            help="Ends in .jsonl, .csv, or .zip for ELAN files with their sound. "
            "A folder gets all three, named by date and lesson."
        ),
    ],
    lesson_ids: Annotated[
        list[str] | None, Option("--id", help="Only this lesson. Repeatable. [default: all]")
    ] = None,
) -> None:
    """Write the records to a file. Retention and erasure do not reach such a copy."""
    from edge.atomic import replacing
    from edge.records.archive import open_archive
    from edge.records.export import export_name, write_export

    def write(path: Path, ids: list[str]) -> None:
        with replacing(path, mode=0o600) as draft, draft.open("wb") as written:
            write_export(archive, archive.lessons(ids), path.suffix[1:].lower(), written)
        print(f"Wrote {_lessons(len(ids))} to {path}.")

    if not output.is_dir() and output.suffix[1:].lower() not in _SUFFIXES:
        raise PrataError(f"{output.name} names no format; end it in .{', .'.join(_SUFFIXES)}.")
    if not output.parent.is_dir():
        raise PrataError(f"There is no folder {output.parent}; make it, or choose another.")
    archive = open_archive(Workspace.from_environment())
    wanted: list[str | None] = [*dict.fromkeys(lesson_ids)] if lesson_ids else [None]
    for each in wanted:
        archive.check(each)
    if not (chosen := [each for each in wanted if each] or archive.ids()):
        raise PrataError("No lesson is on record; hold one with `prata run`.")
    if output.is_dir():
        for each, suffix in product(wanted, _SUFFIXES):
            write(output / export_name(archive, each, suffix), [each] if each else chosen)
    else:
        write(output, chosen)


@app.command()
def erase(code: Annotated[str, Argument(help="The learner's code.")]) -> None:
    """Forget a learner for good, and delete the models that have learned from them."""
    from edge.records.archive import open_archive
    from edge.runtime import erasing

    if not code.strip():  # An erasure of anyone also takes those whose codes were lost.
        raise PrataError("The code is empty; `prata records list` has the learners' codes.")
    workspace = Workspace.from_environment()
    has_lost_codes = open_archive(workspace).health().has_lost_codes
    erased = erasing.erase(workspace, code)
    if erased.lessons or erased.lines_met:
        met = f", and {counted(erased.lines_met, 'line')} that they had met"
        print(
            f"Erased {code} from {_lessons(erased.lessons)}{met if erased.lines_met else ''}. "
            "Exports and backups are yours to delete."
        )
    else:
        print(f"Nothing is kept about {code}.")
    if has_lost_codes:
        print("That counts the learners whose codes were lost to damage, who may have been them.")
    if erased.model_versions:
        print(
            f"Deleted the models that had learned from them: {', '.join(erased.model_versions)}. "
            "Run `prata train` to make a new one, and replace any copy on another robot."
        )


@app.command()
def confirm_date(
    today: Annotated[datetime, Argument(formats=_DAY, help="Today's date, by a calendar.")],
) -> None:
    """Confirm that the clock is right after it has jumped, and delete what has expired."""
    from edge.records.archive import open_archive
    from edge.selection.selector_store import SelectorStore

    archive = open_archive(Workspace.from_environment())
    clock = datetime.fromtimestamp(archive.health().calendar.clock_s)
    if clock.date() != today.date():
        raise PrataError(
            f"The clock says {clock:%F}, not {today:%F}, so nothing is deleted. If the clock is "
            f"wrong, run `sudo date -s '{today:%F} hh:mm'` first."
        )
    deleted = archive.confirm_date(clock)
    SelectorStore(Workspace.from_environment()).expire()
    print(f"The date is confirmed. Deleted {_lessons(deleted)} that had expired.")


@app.command()
def repair() -> None:
    """Look for damage in the database, and keep all that can still be read."""
    from edge.records.archive import open_archive

    archive = open_archive(Workspace.from_environment())
    archive.repair()
    state = archive.health()
    _tell(state.about_damage())
    if state.is_unrepaired:
        raise PrataError(
            f"{archive.path} cannot be repaired on a full or read-only disk; export the lessons, "
            "and free some space or copy it to another disk."
        )
    print(f"The database is sound, and holds {_lessons(archive.count())}.")


def _tell(sentences: Iterable[str]) -> None:
    for sentence in sentences:
        print(sentence, file=sys.stderr)


def _lessons(count: int) -> str:
    return counted(count, "lesson")
