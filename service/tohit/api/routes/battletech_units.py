"""BattleTech record sheets: imported and ready-made."""

from typing import Literal

from tohit.api.operations.context import Context
from tohit.api.operations.operation import Routes
from tohit.battletech.editions import EditionName
from tohit.battletech.stock import stock_units
from tohit.battletech.stock_troops import stock_troops
from tohit.battletech.unit.model import Unit
from tohit.core.outcome import Outcome
from tohit.core.rules import RULES_VERSION
from tohit.core.values import Input, Output
from tohit.importers.mtf import UnitWarning
from tohit.importers.mtf.example import EXAMPLE
from tohit.importers.units import import_unit

routes = Routes("/v1/battletech", "BattleTech units")


class UnitsQuery(Input, frozen=True):
    edition: EditionName = "bmr"
    """The edition that it will be played in, which settles how many precision or armor-piercing rounds a bin
    holds."""


class ReadyUnitsQuery(Input, frozen=True):
    type: Literal["mech", "vehicle", "infantry", "battle_armor", "all"] = "mech"
    """Which to list."""


class UnitList(Output, frozen=True):
    """The ready units."""

    units: tuple[Unit, ...]
    """Each is undamaged, has a full record sheet, and can be sent to any route as it is."""


@routes.get("/units")
def list_battletech_units(query: ReadyUnitsQuery, context: Context) -> UnitList:
    """List the ready units.

    They are tohit's own designs: 'Mechs from light to assault, a tank, a VTOL, a platoon and a squad. To
    field two of one design, give each its own `id`.
    """
    return UnitList(
        tuple(unit for unit in (*stock_units(), *stock_troops()) if query.type in (unit.type, "all"))
    )


class UnitImportResolved(Outcome, frozen=True, tag="resolved"):
    """A unit read from a file."""

    unit: Unit
    """The unit, undamaged, with its record sheet. Add its `id` and its pilot's skills."""
    warnings: tuple[UnitWarning, ...]
    """What the sheet does not carry as the file has it, in the order of the file."""


@routes.upload("/units/import", file=EXAMPLE.encode())
def import_battletech_unit(query: UnitsQuery, file: bytes, context: Context) -> UnitImportResolved:
    """Import a 'Mech from an .mtf file, or a vehicle from a .blk file.

    The body is the file's bytes, in any generation of MegaMek's format. Equipment whose rules are not
    applied stays on the sheet and gets a warning. Bipeds and quads, and tracked, wheeled, hover and VTOL
    combat vehicles are read. A superheavy, any other kind, and a file that is cut short is a 422 that names
    the line.
    """
    imported = import_unit(file, query.edition)
    return UnitImportResolved(imported.summary, RULES_VERSION, imported.unit, imported.warnings)
