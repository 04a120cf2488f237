"""`tohit pack export`."""

from pathlib import Path
from typing import Annotated

import typer

from tohit.cli.packs.files import fail, read, say, write
from tohit.core.errors import Invalid
from tohit.importers.tables import LOCAL, export_workbook, import_tables
from tohit.importers.tables.report import contents
from tohit.rolemaster.packs.demo import demo_pack
from tohit.rolemaster.packs.format import Pack


def export_pack(
    pack: Annotated[Path, typer.Argument(help="A pack file, or `demo` for the built-in pack.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The workbook. Default: the pack file's name, as .xlsx."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over an existing workbook.")] = False,
) -> None:
    """Write a pack as a workbook, to edit and import again."""
    tables = _load(pack)
    output = output or pack.with_suffix(".xlsx")
    if output.suffix.lower() != ".xlsx":
        fail(f"--output: the workbook is xlsx, so {output} must end in .xlsx.")
    if output.exists() and not replace:
        fail(f"{output} exists, and may hold your edits. Use --replace to write over it.")
    write(output, export_workbook(tables))
    say(f"Wrote {contents(tables)} to {output}.")


def _load(path: Path) -> Pack:
    if str(path) == "demo" and not path.is_file():
        return demo_pack()
    try:
        imported = import_tables(read(path), file_name=path.stem, limits=LOCAL)
    except Invalid as refusal:
        fail(f"{path}: {refusal.detail}")
    if not imported.was_pack:
        fail(f"{path} is not a pack. Make one of it with `tohit pack import`.")
    return imported.pack
