"""Remakes one file of models/weights. The README there says what each recipe needs."""

import logging
import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from pkgutil import resolve_name

from edge.errors import PrataError
from edge.extras import require_extra
from models.recipes import RECIPES_DIR

RECIPES = {
    "acts": "acts:train_acts",
    "confidence": "confidence:train_confidence",
    "end-of-turn-cues": "end_of_turn:train_cues",
    "end-of-turn-words": "end_of_turn:train_words",
    "repair": "repair:train_repair",
    "search": "search:train_search",
    "word-ranks": "word_ranks:train_word_ranks",
    "wordlist": "wordlist:train_wordlist",
}
_NEED_PYTORCH = "acts", "end-of-turn-words"


def main() -> None:
    parser = ArgumentParser("python -m models.recipes", description=__doc__)
    parser.add_argument("recipe", choices=RECIPES)
    parser.add_argument(
        "--data",
        type=Path,
        default=os.environ.get("PRATA_TEST_DATA", "../shared/data"),
        help="the folder of public text and speech",
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=RECIPES_DIR.parent / "weights",
        help="the folder to write in (default: this checkout's models/weights)",
    )
    options = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("models").setLevel(logging.INFO)
    try:
        if options.recipe in _NEED_PYTORCH:
            require_extra("train")
        options.out.mkdir(parents=True, exist_ok=True)
        recipe = resolve_name(f"models.recipes.{RECIPES[options.recipe]}")
        print(f"Wrote {recipe(options.data, options.out)}.")
    except (PrataError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
