"""BattleTech combat."""

from tohit.api.operation import Routes

routes = Routes("/v1/battletech", "BattleTech")
