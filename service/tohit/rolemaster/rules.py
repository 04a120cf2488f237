"""The Rolemaster rulebook."""

from tohit.core.rules import Rulebook

RULES = Rulebook("rm", "Rolemaster combat quick reference (Arms Law & Claw Law)")
