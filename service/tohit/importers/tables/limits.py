"""How much of a file is read."""

from typing import NamedTuple

from tohit.core.errors import Invalid

MEGABYTE = 1024 * 1024


class TooLarge(Invalid):
    """A file past a limit in bytes."""


class Limits(NamedTuple):
    file_bytes: int
    unpacked_bytes: int
    cells: int

    def check_file(self, size: int) -> None:
        if size > self.file_bytes:
            raise TooLarge("", f"The file is larger than the limit of {self.file_bytes // MEGABYTE} MB.")

    def check_unpacked(self, size: int) -> None:
        if size > self.unpacked_bytes:
            limit = self.unpacked_bytes // MEGABYTE
            raise TooLarge("", f"The file unpacks to more than the limit of {limit} MB.")

    def check_cells(self, count: int, advice: str = "Split it into several files.") -> None:
        if count > self.cells:
            raise Invalid("", f"The file spans more than the limit of {self.cells:,} cells. {advice}")


UPLOAD = Limits(4 * MEGABYTE, 32 * MEGABYTE, 300_000)
"""For a server: room for 70 full attack tables in one file."""
LOCAL = Limits(32 * MEGABYTE, 256 * MEGABYTE, 5_000_000)
"""For a file on one's own disk."""
