"""Importing Rolemaster tables."""

from tohit.api.http.problems import Problem
from tohit.api.operations.context import Context
from tohit.api.operations.operation import Routes
from tohit.core.outcome import Outcome
from tohit.core.rules import RULES_VERSION
from tohit.core.text import one_line
from tohit.importers.tables import TableImport, TableWarning, TooLarge, import_tables
from tohit.importers.tables.report import summary
from tohit.rolemaster.packs.contents import PackSummary, summarize
from tohit.rolemaster.packs.format import Pack
from tohit.rolemaster.packs.review import shortfalls

routes = Routes("/v1/rolemaster", "Rolemaster packs")

_EXAMPLE = b"""\
name: cudgel
default type: krush
fumble range: 01-03
Roll,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20
01-60,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
61-110,9A,9A,8A,8A,7A,7A,6A,6A,5,5,5,4,4,4,3,3,2,2,1,1
111-150,21D,20D,19D,18D,17C,16C,15C,14C,13C,12B,11B,10B,9B,9B,8A,8A,7A,6A,5A,4A
"""


class ImportedPack(Outcome, frozen=True, tag="resolved"):
    """The tables of a file, as a pack."""

    pack: Pack
    """Send it as a request's `pack`, or save it in the server's directory of packs."""
    warnings: tuple[TableWarning, ...]
    """What could not be read, or was read on an assumption: at most 500. Then what would spoil play, such as
    a weapon that can never fumble."""
    contents: PackSummary
    """Its tables, as `GET /v1/rolemaster/packs` lists those of a loaded pack."""


@routes.upload("/packs/import", file=_EXAMPLE)
def import_rolemaster_tables(query: TableImport, file: bytes, context: Context) -> ImportedPack:
    """Turn a file of tables into a pack.

    The body is the file's bytes: CSV, TSV, aligned text, xlsx, ods or JSON, with attack, critical, fumble,
    spell, maneuver or armor tables. Format and layout are told from the content. Nothing is stored.

    A cell that cannot be read is a warning, and never becomes a miss. A file with no table, or with over
    300,000 cells, 20,000 rows or 5,000 critical and fumble entries, is a 422. One of over 4 MB, or that
    unpacks to over 32 MB, is a 413.
    """
    try:
        imported = import_tables(file, query)
    except TooLarge as refusal:
        raise Problem.single(413, "", refusal.detail) from None
    lacking = shortfalls(imported.pack, is_whole=False)
    warnings = (
        *imported.warnings,
        *(TableWarning(name, None, None, each.detail) for each in lacking for name in each.tables),
    )
    told = one_line(summary(imported.pack, len(warnings)))
    return ImportedPack(told, RULES_VERSION, imported.pack, warnings, summarize(imported.pack, default=False))
