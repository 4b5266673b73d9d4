"""Numbers in cells, with whichever marks for decimals and thousands people have used."""

import math
import re
from collections.abc import Iterable

_PADDING = re.compile(r"(?<!\d)['’\s]|\s(?=%)|['’\s](?=\d{3}(?!\d))")
"""What may be struck out of a number. "1 234" is one, and "3 4" is two."""
_DECIMAL = r"[-+]?(?=[D]?\d)(?:[1-9]\d{0,2}(?:[G]\d{3})+|\d*)(?:[D]\d*)?(?:[eE][-+]?\d+)?"
_NUMBER = {
    mark: re.compile(_DECIMAL.replace("D", mark).replace("G", group))
    for mark, group in (".,", ",.")
}


def unpadded(cell: str) -> str:
    return _PADDING.sub("", cell.strip().replace("−", "-"))


def values_by_mark(cell: str) -> dict[str, float]:
    """Its value with each decimal mark that it may have been written with."""
    digits, found = cell.removesuffix("%"), {}
    for mark, pattern in _NUMBER.items():
        if pattern.fullmatch(digits):
            number = float(digits.replace("." if mark == "," else ",", "").replace(",", "."))
            if math.isfinite(number):
                found[mark] = number if digits == cell else number / 100
    return found


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Those of the numbers that can be read in one way only."""
    marked = {cell for cell in cells if "." in cell or "," in cell}
    return {min(found) for found in map(values_by_mark, marked) if len(found) == 1}
