"""BattleTech record sheets: imported and ready-made."""

from tohit.api.operation import Routes

routes = Routes("/v1/battletech", "BattleTech units")
