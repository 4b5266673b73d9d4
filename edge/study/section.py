"""A section of a report: its tables, and what to collect for those that have no data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from edge.study.tables import ReportTable


@dataclass(frozen=True)
class MissingData:
    """Takes the place of a table that has no data, and says what to collect."""

    title: str
    collect: str


Block: TypeAlias = ReportTable | MissingData


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    lead: str
    blocks: Sequence[Block]

    @property
    def tables(self) -> list[ReportTable]:
        return [block for block in self.blocks if isinstance(block, ReportTable)]

    @property
    def gaps(self) -> list[MissingData]:
        return [block for block in self.blocks if isinstance(block, MissingData)]
