from pathlib import Path
from typing import Annotated

from typer import Option, Typer

app = Typer(
    no_args_is_help=True,
    help='Make the small weights in models/weights again. Needs the "train" extra.',
)

Data = Annotated[
    Path, Option(envvar="PRATA_TEST_DATA", help="The folder of public text and speech.")
]
_DATA = Path("../shared/data")


@app.command()
def word_ranks(data: Data = _DATA) -> None:
    """The order of the commonest words."""
    from edge.training.word_ranks import train_word_ranks

    print(f"Wrote {train_word_ranks(data)}.")


@app.command()
def acts(data: Data = _DATA) -> None:
    """The classifier of requests and questions."""
    from edge.training.acts import train_acts

    print(f"Wrote {train_acts(data)}.")


@app.command()
def completeness(data: Data = _DATA) -> None:
    """The model of whether a sentence is over."""
    from edge.training.completeness import train_cues, train_words

    print(f"Wrote {train_words(data)} and {train_cues(data)}.")
