"""Every route under `/v1`."""

from tohit.api.operations.operation import Operation
from tohit.api.routes import (
    battletech,
    battletech_game,
    battletech_map,
    battletech_units,
    general,
    rolemaster,
    rolemaster_import,
    rolemaster_packs,
)

OPERATIONS: tuple[Operation, ...] = tuple(
    operation
    for module in (
        general,
        rolemaster,
        rolemaster_packs,
        rolemaster_import,
        battletech,
        battletech_game,
        battletech_units,
        battletech_map,
    )
    for operation in module.routes.operations
)
