"""Tables as people save them, and CSV in which their words stay words."""

from edge.spreadsheets.reading import read_table
from edge.spreadsheets.table import Table, column_key
from edge.spreadsheets.writing import write_csv

__all__ = ["Table", "column_key", "read_table", "write_csv"]
