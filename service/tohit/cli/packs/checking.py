"""`tohit pack check`."""

from pathlib import Path
from typing import Annotated

import typer

from tohit.cli.packs.files import read, say, table_files, warning_line
from tohit.core.errors import Invalid
from tohit.core.text import counted
from tohit.importers.tables import LOCAL, Imported
from tohit.importers.tables.reader import read_tables
from tohit.rolemaster.packs.check import Finding, check


def check_files(
    files: Annotated[list[Path], typer.Argument(help="Packs or table files, or folders of them.")],
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 on any finding.")] = False,
) -> None:
    """Report gaps, overlaps, unreadable cells and likely typos. Exits with 1 if a file cannot be served."""
    paths = table_files(files)
    total = unusable = 0
    for path in paths:
        try:
            lines, is_fatal = _findings(read_tables(read(path), file_name=path.stem, limits=LOCAL))
        except Invalid as refusal:
            lines, is_fatal = [refusal.detail], True
        for line in lines:
            say(f"{path}: {line}")
        total += len(lines)
        unusable += is_fatal
    verdict = f" {counted(unusable, 'file')} cannot be used." if unusable else ""
    say(f"Checked {counted(len(paths), 'file')}: {counted(total, 'finding')}.{verdict}")
    if unusable or (strict and total):
        raise typer.Exit(1)


def _findings(imported: Imported) -> tuple[list[str], bool]:
    """The importer's warnings know the place in the file, so they stand for the findings of their cells."""
    warned = {(each.table, each.row, each.column) for each in imported.warnings}

    def is_news(finding: Finding) -> bool:
        if finding.kind == "missing_table":
            return imported.was_pack
        places = {(finding.table, finding.row, column) for column in (finding.column, None)}
        return finding.kind not in ("unreadable", "missing", "gap", "unknown_type") or not places & warned

    findings = check(imported.pack)
    lines = [*map(warning_line, imported.warnings), *map(str, filter(is_news, findings))]
    return lines, any(finding.fatal for finding in findings)
