"""How much of a file is read."""

from typing import NamedTuple

from tohit.core.errors import Invalid

MEGABYTE = 1024 * 1024
_USUAL_ENTRY = 200
_SPLIT = "Split it into several files."


class TooLarge(Invalid):
    """A file past a limit in bytes."""


class Limits(NamedTuple):
    file_bytes: int
    unpacked_bytes: int
    cells: int
    rows: int
    entries: int
    """Of critical and fumble tables, which cost far more to read than other cells."""

    def check_file(self, size: int) -> None:
        if size > self.file_bytes:
            raise TooLarge("", f"The file is larger than the limit of {self.file_bytes // MEGABYTE} MB.")

    def check_unpacked(self, size: int) -> None:
        if size > self.unpacked_bytes:
            limit = self.unpacked_bytes // MEGABYTE
            raise TooLarge("", f"The file unpacks to more than the limit of {limit} MB.")

    def check_cells(self, count: int, advice: str = _SPLIT) -> None:
        if count > self.cells:
            raise Invalid("", f"The file spans more than the limit of {self.cells:,} cells. {advice}")

    def check_rows(self, count: int) -> None:
        if count > self.rows:
            raise Invalid("", f"The file has more than the limit of {self.rows:,} rows. {_SPLIT}")

    def check_entries(self, count: int, characters: int) -> None:
        if max(count, characters // _USUAL_ENTRY) > self.entries:
            limit = f"{self.entries:,} entries, or {self.entries * _USUAL_ENTRY:,} characters"
            raise Invalid("", f"The file's criticals and fumbles pass the limit of {limit}. {_SPLIT}")


UPLOAD = Limits(4 * MEGABYTE, 32 * MEGABYTE, 300_000, 20_000, 5000)
"""For a server: room for 70 full attack tables in one file."""
LOCAL = Limits(32 * MEGABYTE, 256 * MEGABYTE, 5_000_000, 500_000, 100_000)
"""For a file on one's own disk."""
