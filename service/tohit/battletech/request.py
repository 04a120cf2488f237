"""What every BattleTech request has."""

from functools import lru_cache

from tohit.battletech.editions import EDITIONS, EditionName, Ruleset
from tohit.battletech.piloting.causes import check_causes
from tohit.battletech.rules import RULES
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.state import UnitState
from tohit.core.house import IgnoreList
from tohit.core.values import Input


class InEdition(Input, frozen=True, kw_only=True):
    """The base of every request."""

    edition: EditionName = "bmr"
    """`bmr`: the Master Rules, Revised. `tw`: Total Warfare. `core`: the Core Rules of 2026 (provisional)."""


class WithUnits(InEdition, frozen=True, kw_only=True):
    """The base of a request that holds units."""

    ignore: IgnoreList = ()
    """The codes of items to drop and of refusals to lift, for every unit in the request."""

    slots_on_d6: bool = False
    """Place critical hits as a table does: a d6 for the block of six slots and a d6 for the row, thrown
    again until they name a slot that can be hit. By default it is one die, with a side for each such slot."""

    def admit(self, unit: Unit, at: str) -> UnitState:
        """Check the unit at the pointer `at`, and put it in play under this request's rules."""
        state = UnitState.of(unit, _ruleset(self.edition, self.ignore, self.slots_on_d6), at)
        if unit.turn is not None:
            check_causes(unit.turn.piloting_owed, f"{at}/turn/piloting_owed")
        return state


@lru_cache(maxsize=64)
def _ruleset(edition: EditionName, ignore: tuple[str, ...], slots_on_d6: bool) -> Ruleset:
    RULES.check_ignore(ignore, "/ignore")
    return Ruleset(EDITIONS[edition], ignore, slots_on_d6)
