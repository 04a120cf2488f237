"""The base of a piece of equipment. Each room defines the hooks through which one takes part in its rules."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import ClassVar, get_args

from tohit.battletech.anatomy import Topic
from tohit.battletech.editions.edition import Edition
from tohit.battletech.unit.sheet import SlotKind
from tohit.battletech.weapons.model import Family
from tohit.core.text import fold, fold_name

SYSTEMS: "list[System]" = []
"""One of each, in the order of the modules of `equipment`."""


class System:
    """A piece of equipment. Defining a subclass with a `name` is all that it takes to put one in play.

    It holds no state: that is the unit's.
    """

    name: str
    spellings: tuple[str, ...] = ()
    """A unit has it if a slot or the sheet's `equipment` gives its `name` or one of these, in any case or
    spacing, and with or without a faction in front."""
    mounted_as: ClassVar[tuple[Family, ...]] = ()
    """Or if it has a weapon of one of these families."""
    switch: ClassVar[str | None] = None
    """Its name in `switched_on`, if it works only while it is there."""
    slot_kind: SlotKind = "equipment"
    needs_power: ClassVar[bool] = False
    spare_hits: ClassVar[Mapping[SlotKind, int]] = {}
    """How many more hits than usual the unit's sensors can take."""
    not_applied: tuple[Topic, ...] = ()
    """The answers that it would change by a rule that we leave to the table."""

    needs_slots: ClassVar[tuple[Topic, ...]] = ()
    """The answers that it changes only if slots say where it is."""

    def names(self) -> tuple[str, ...]:
        """What a sheet may call it."""
        return self.name, *self.spellings

    def hits_that_count(self, kind: SlotKind, hits: int, edition: Edition) -> int:
        """What so many hits to the unit's gyro or sensors would be to standard ones."""
        return hits - self.spare_hits.get(kind, 0)

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            put_in_play(cls())


class Named(System):
    """Equipment of which we know no more than its name, and the answers that it would change."""

    def __init__(
        self, name: str, *spellings: str, not_applied: tuple[Topic, ...] = (), kind: SlotKind = "equipment"
    ) -> None:
        self.name, self.spellings, self.not_applied, self.slot_kind = name, spellings, not_applied, kind


class BuiltIn(System):
    """Rules that come with a chassis, whose `built_in` names it. No sheet can."""

    def names(self) -> tuple[str, ...]:
        return ()


@cache
def built_in(names: tuple[str, ...]) -> Mapping[System, tuple[()]]:
    known: dict[str, System] = {each.name: each for each in SYSTEMS if isinstance(each, BuiltIn)}
    return {known[name]: () for name in names}


_BY_NAME: dict[str, System] = {}
SWITCHES: dict[str, System] = {}
_FACTIONS = ("", "is", "clan", "cl", "innersphere")


def put_in_play(system: System) -> None:
    SYSTEMS.append(system)
    _BY_NAME.update(dict.fromkeys(map(fold, system.names()), system))
    if system.switch:
        SWITCHES.setdefault(system.switch, system)


def system_named(name: str) -> System | None:
    """What follows a bracket, as in `Cargo (2 tons)`, is only a size."""
    names = (
        fold_name(each).removeprefix(faction)
        for each in (name, name.partition("(")[0])
        for faction in _FACTIONS
    )
    return next(filter(None, map(_BY_NAME.get, names)), None)


@lru_cache(maxsize=256)
def any_system_named(name: str) -> System:
    """One that is not known may bear on anything."""
    return system_named(name) or Named(name, not_applied=get_args(Topic))
