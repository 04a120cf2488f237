"""BattleTech combat."""
