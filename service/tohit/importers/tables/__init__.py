"""Rolemaster tables from the files that game masters keep them in, and back to a workbook.

`sources` reduces each format to sheets of text, `layouts` finds the tables on a sheet, and `kinds` reads
their cells, with `effects` for what a critical does.
"""

from tohit.importers.tables.export import export_workbook
from tohit.importers.tables.facts import TableImport
from tohit.importers.tables.limits import LOCAL, UPLOAD, Limits, TooLarge
from tohit.importers.tables.notes import TableWarning
from tohit.importers.tables.reader import Imported, import_tables

__all__ = [
    "LOCAL",
    "UPLOAD",
    "Imported",
    "Limits",
    "TableImport",
    "TableWarning",
    "TooLarge",
    "export_workbook",
    "import_tables",
]
