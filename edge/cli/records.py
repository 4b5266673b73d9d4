import sys
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated

from typer import Argument, Option, Typer

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError

app = Typer(no_args_is_help=True, help="List, export and erase what is kept about lessons.")

_SUFFIXES = ".jsonl", ".csv", ".zip"


@app.command("list")
def list_lessons(as_json: options.Json = False) -> None:
    """The lessons on record, the oldest first."""
    from edge.records.archive import Archive

    archive = Archive()
    headers, seats_by_lesson = archive.headers(), archive.all_seats()
    for header in headers:
        seats = seats_by_lesson.get(header.id, {}).values()
        if as_json:
            emit(
                id=header.id,
                started=header.started.isoformat(),
                strategy=header.strategy,
                simulated=header.simulated,
                learners=[{"code": seat.code, "consent": seat.consent.given} for seat in seats],
            )
        else:
            learners = ", ".join(
                f"{seat.code or 'no code'} ({'+'.join(seat.consent.given) or 'no consent'})"
                for seat in seats
            )
            print(
                f"{header.id}  {header.started.astimezone():%Y-%m-%d %H:%M}  {header.strategy:<12}"
                f"  {learners}{'  simulated' if header.simulated else ''}"
            )
    if not (as_json or headers):
        print("No lesson is on record.", file=sys.stderr)


@app.command()
def export(
    output: Annotated[
        Path, Argument(help="Ends in .jsonl, .csv, or .zip for ELAN files with their sound.")
    ],
    lesson_ids: Annotated[
        list[str] | None, Option("--id", help="Only this lesson. Repeatable. [default: all]")
    ] = None,
) -> None:
    """Write the records to a file. Retention and erasure do not reach such a copy."""
    from edge.records.archive import Archive
    from edge.records.export import write_export

    if (suffix := output.suffix.lower()) not in _SUFFIXES:
        raise PrataError(f"{output.name} names no format; end it in {', '.join(_SUFFIXES)}.")
    if not output.parent.is_dir():
        raise PrataError(f"There is no folder {output.parent}; make it, or choose another.")
    archive = Archive()
    if not (chosen := lesson_ids or archive.ids()):
        raise PrataError("No lesson is on record; hold one with `prata run`.")
    records = map(archive.lesson, dict.fromkeys(chosen)) if lesson_ids else archive.lessons(chosen)
    with NamedTemporaryFile(dir=output.parent, prefix=".", delete=False) as file:
        draft = Path(file.name)
    try:
        with draft.open("wb") as written:
            write_export(archive, records, suffix[1:], written)
        draft.replace(output)
    finally:
        draft.unlink(missing_ok=True)
    print(f"Wrote {_lessons(len(set(chosen)))} to {output}.")


@app.command()
def erase(code: Annotated[str, Argument(help="The learner's code.")]) -> None:
    """Forget a learner for good, and delete the models that have learned from them."""
    from edge.runtime import erasing

    erased = erasing.erase(code)
    if erased.lessons or erased.lines_met:
        print(
            f"Erased {code} from {_lessons(erased.lessons)}, and the {erased.lines_met} lines "
            "that they had met. Exports and backups are yours to delete."
        )
    else:
        print(f"Nothing is kept about {code}.")
    if erased.model_versions:
        print(
            f"Deleted the models that had learned from them: {', '.join(erased.model_versions)}. "
            "Run `prata train` to make a new one, and replace any copy on another robot."
        )


def _lessons(count: int) -> str:
    return "1 lesson" if count == 1 else f"{count} lessons"
