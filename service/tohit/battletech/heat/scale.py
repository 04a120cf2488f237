"""The thresholds of the heat scale."""

from functools import lru_cache

from tohit.battletech.rolls import on_scale
from tohit.battletech.rules import RULES
from tohit.core.breakdown import Item

CERTAIN_SHUTDOWN_FROM = 30
SHUTDOWN_NUMBERS = ((CERTAIN_SHUTDOWN_FROM, 13), (26, 10), (22, 8), (18, 6), (14, 4))
EXPLOSION_NUMBERS = ((28, 8), (23, 6), (19, 4))
INFERNO_NUMBERS = ((28, 12), (23, 10), (19, 8), (14, 6), (10, 4))
TO_HIT_MODIFIERS = ((24, 4), (17, 3), (13, 2), (8, 1))

HEAT_TO_HIT = RULES.declare(
    "modifier",
    "heat",
    "Heat",
    "+1, +2, +3 and +4 to weapon attacks from heat 8, 13, 17 and 24.",
    sheet=("Weapon attacks: heat",),
)


@lru_cache(maxsize=64)
def heat_to_hit(heat: int) -> tuple[Item, ...]:
    modifier = on_scale(TO_HIT_MODIFIERS, heat)
    return (HEAT_TO_HIT.item(modifier, f"Heat {heat}"),) if modifier else ()
