"""`tohit unit`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tohit.battletech import Unit
from tohit.battletech.editions import EDITIONS, EditionName
from tohit.cli.importing import FileImport
from tohit.core.text import unknown
from tohit.importers.mtf import UnitWarning
from tohit.importers.units import import_unit

app = typer.Typer(help="Import BattleTech record sheets.", no_args_is_help=True)


@app.command("import")
def import_units(
    files: Annotated[
        list[Path], typer.Argument(help=".mtf and .blk files, folders of them, or - for standard input.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The JSON file to write or, for several units, their folder."),
    ] = None,
    edition: Annotated[
        str, typer.Option(help="bmr, tw or core: how many precision or armor-piercing rounds a bin holds.")
    ] = "bmr",
) -> None:
    """Turn .mtf and .blk files into units. One unit is printed unless --output is given."""
    if edition not in EDITIONS:
        raise typer.BadParameter(unknown("edition", edition, EDITIONS), param_hint="--edition")
    FileImport("unit", (".mtf", ".blk"), partial(_read, edition)).run(files, output)


def _read(edition: EditionName, data: bytes) -> tuple[Unit, str, tuple[UnitWarning, ...]]:
    imported = import_unit(data, edition)
    return imported.unit, imported.summary, imported.warnings
