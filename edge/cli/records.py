from typing import Annotated

from typer import Argument, Typer

app = Typer(help="Manage what is kept about learners.")


@app.command()
def erase(code: Annotated[str, Argument(help="The learner's code.")]) -> None:
    """Forget a learner for good."""
    from edge.records.history import forget

    lines = forget(code)
    print(
        f"Erased the {lines} lines that {code} had met."
        if lines
        else f"Nothing is kept about {code}."
    )
