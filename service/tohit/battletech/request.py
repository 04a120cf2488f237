"""What every BattleTech request has."""

from tohit.battletech.causes import check_causes
from tohit.battletech.editions import EditionName
from tohit.battletech.rules import RULES
from tohit.battletech.unit import Unit
from tohit.battletech.validation import check_unit
from tohit.core.house import HouseRules, IgnoreList
from tohit.core.values import Input

_BY_THE_BOOK = HouseRules()


class InEdition(Input, frozen=True, kw_only=True):
    """The base of every request."""

    edition: EditionName = "bmr"
    """`bmr` for the Master Rules, Revised, or `tw` for Total Warfare."""


class WithUnits(InEdition, frozen=True, kw_only=True):
    """The base of a request that holds units."""

    ignore: IgnoreList = ()
    """The codes of items to drop and of refusals to lift, for every unit in the request."""

    def admit(self, unit: Unit, at: str) -> HouseRules:
        """Check the unit at the pointer `at`, and give its house rules together with the request's."""
        check_unit(unit, at)
        if unit.turn is not None:
            check_causes(unit.turn.piloting_owed, f"{at}/turn/piloting_owed")
        if not (self.ignore or unit.ignore or unit.modifiers):
            return _BY_THE_BOOK
        RULES.check_ignore(self.ignore, "/ignore")
        return HouseRules((*self.ignore, *unit.ignore), unit.modifiers)
