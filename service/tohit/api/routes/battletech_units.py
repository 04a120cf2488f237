"""BattleTech record sheets: imported and ready-made."""

from tohit.api.context import Context
from tohit.api.operation import Routes
from tohit.battletech.stock import stock_units
from tohit.battletech.unit import Unit
from tohit.core.values import Input, Output

routes = Routes("/v1/battletech", "BattleTech units")


class UnitsQuery(Input, frozen=True):
    pass


class UnitList(Output, frozen=True):
    """The ready 'Mechs."""

    units: tuple[Unit, ...]
    """Each is undamaged, has a full record sheet, and can be sent to any route as it is."""


@routes.get("/units")
def list_battletech_units(query: UnitsQuery, context: Context) -> UnitList:
    """List the ready 'Mechs.

    They are tohit's own designs, from light to assault. To field two of one design, give each its own `id`.
    """
    return UnitList(stock_units())
