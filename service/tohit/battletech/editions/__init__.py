"""The editions, each a patch on another, and the ruleset that carries one to every rule."""

from typing import Literal

from msgspec import Struct

from tohit.battletech.editions.bmr import MASTER_RULES
from tohit.battletech.editions.core import CORE_RULES
from tohit.battletech.editions.edition import Edition
from tohit.battletech.editions.tw import TOTAL_WARFARE

EditionName = Literal["bmr", "tw", "core"]

EDITIONS: dict[EditionName, Edition] = {"bmr": MASTER_RULES, "tw": TOTAL_WARFARE, "core": CORE_RULES}
DEFAULT_EDITION = MASTER_RULES


class Ruleset(Struct, frozen=True, gc=False):
    """What a whole request is played under. Every unit's state carries it."""

    edition: Edition
    ignore: tuple[str, ...] = ()
    slots_on_d6: bool = False
