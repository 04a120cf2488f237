"""The BattleTech rulebook."""

from tohit.core.rules import Rulebook

RULES = Rulebook("bt", "BattleTech reference sheet (Master Rules, Revised)")
