from typing import Annotated

from typer import Argument, Typer

app = Typer(no_args_is_help=True, help="Manage what is kept about learners.")


@app.command()
def erase(code: Annotated[str, Argument(help="The learner's code.")]) -> None:
    """Forget a learner for good."""
    from edge.records.archive import Archive

    lines = Archive().erase(code).lines_met
    print(
        f"Erased the {lines} lines that {code} had met."
        if lines
        else f"Nothing is kept about {code}."
    )
