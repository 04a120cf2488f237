"""The heat phase, which ends a turn."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tohit.battletech import heat_effects, mobility
from tohit.battletech.causes import OwedRoll, owed_roll
from tohit.battletech.condition import Condition, cannot_act, condition_of
from tohit.battletech.damage import highlights
from tohit.battletech.editions import EDITIONS
from tohit.battletech.falls import settle
from tohit.battletech.firing.armory import Armory, ammo_asked
from tohit.battletech.firing.salvo import WeaponChoice
from tohit.battletech.heat_scale import (
    EXPLOSION_NUMBERS,
    SHUTDOWN_NUMBERS,
    fired_heat,
    heat_after_turn,
    on_scale,
    weapon_heat,
)
from tohit.battletech.ledger import Ledger, UnitEvent
from tohit.battletech.modifiers import HEAT_TO_HIT, heat_modifier
from tohit.battletech.pilot import try_to_wake
from tohit.battletech.request import WithUnits
from tohit.battletech.rules import NOT_APPLIED, Remark, remark
from tohit.battletech.unit import MOST_FIRED, MOST_HEAT, Heat, Turn, Unit
from tohit.battletech.validation import check_unique, contradiction
from tohit.battletech.weapons import model_of
from tohit.core.breakdown import Breakdown, Item
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.house import HouseRules
from tohit.core.needs import RollNeeded, Unfinished, each
from tohit.core.outcome import Rolled
from tohit.core.text import counted, one_line, quoted
from tohit.core.values import Id, Name, Output


class HeatSource(WeaponChoice, frozen=True):
    """A weapon that was fired: as an attack takes it, or as `turn.fired` lists it."""

    weapon: Name | None = None
    """Another word for `name`."""
    heat: Heat | None = None
    """The heat that it made in all, in place of the catalogue's figure."""


class HeatPhase(WithUnits, frozen=True):
    """The end of one unit's turn."""

    unit: Unit = Unit()
    """Whose turn ends."""
    weapons: Annotated[tuple[HeatSource, ...], Meta(max_length=MOST_FIRED)] | None = None
    """The weapons that it fired, in place of `turn.fired`."""
    unjam: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    """The ids of the jammed Rotary autocannons that it spent the turn clearing."""


class HeatEffects(Output, frozen=True):
    """What the new heat means for the next turn."""

    to_hit: Breakdown
    """What it adds to weapon attacks."""
    walk_penalty: Breakdown
    """What it does to walking MP: 0 or less."""
    avoid_shutdown_on: int | None
    """The least 2d6 that avoids shutdown. Null below heat 14, and 13 when shutdown is certain."""
    avoid_explosion_on: int | None
    """The least 2d6 that avoids an ammunition explosion. Null below heat 19."""
    walk: Breakdown | None
    """Walking MP after heat and damage. Null if the sheet gives none."""
    run: Breakdown | None
    """Running MP, likewise."""
    jump: Breakdown | None
    """Jumping MP, likewise."""


class _HeatAnswer(Rolled, frozen=True):
    heat: Breakdown
    """The new heat, starting from the heat carried."""
    effects: HeatEffects
    """Its effects."""
    unit: Unit
    """The unit, ready for the next turn. Unchanged while dice are wanted."""
    events: tuple[UnitEvent, ...]
    """Shutdown, restart, explosions, the pilot and jams, as far as they are known."""
    piloting_rolls: tuple[OwedRoll, ...]
    """The rolls that the turn ends with. `turn` is dropped, so send their causes to `piloting-rolls`."""
    notes: tuple[Remark, ...]
    """What we leave to the table."""


class HeatResolved(_HeatAnswer, frozen=True, tag="resolved"):
    """The turn is over."""


class HeatNeedsDice(_HeatAnswer, frozen=True, tag="needs_dice"):
    """Dice are wanted from the caller."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


HeatOutcome = HeatResolved | HeatNeedsDice


def resolve_heat(request: HeatPhase, dice: Dice) -> HeatOutcome:
    unit = request.unit
    house = request.admit(unit, "/unit")
    condition = condition_of(unit)
    weapons = fired_heat(unit, "/unit") if request.weapons is None else list(_listed_heat(request, condition))
    heat = heat_after_turn(unit, condition, weapons, house, EDITIONS[request.edition])
    heated = replace(unit, heat=min(heat.total, MOST_HEAT))
    new_phase = Turn(piloting_owed=unit.noted.piloting_owed, knocked_out=unit.noted.knocked_out)
    ledger = Ledger(replace(heated, turn=new_phase), dice, unit.id)
    try:
        _roll(request, ledger, condition)
    except Unfinished as stop:
        return HeatNeedsDice(
            summary=stop.summary,
            heat=heat,
            effects=_effects(heated, house),
            unit=unit,
            events=tuple(ledger.events),
            piloting_rolls=(),
            notes=tuple(_notes(heated)),
            needs=stop.rolls,
            **dice.receipt(),
        )
    owed = (
        ledger.unit.noted.piloting_owed if ledger.unit.is_standing_mech and not ledger.unit.destroyed else ()
    )
    return HeatResolved(
        summary=_summary(ledger, len(owed)),
        heat=heat,
        effects=_effects(ledger.unit, house),
        unit=_next_turn(ledger.unit, unit.noted),
        events=tuple(ledger.events),
        piloting_rolls=tuple(owed_roll("unit", cause) for cause in owed),
        notes=tuple(_notes(heated)),
        **dice.receipt(),
    )


def _listed_heat(request: HeatPhase, condition: Condition) -> Iterator[Item]:
    armory = Armory(request.unit, condition)
    for index, source in enumerate(request.weapons or ()):
        at = f"/weapons/{index}"
        if source.name is not None and source.weapon is not None:
            raise contradiction("The weapon is named twice.", f"{at}/weapon", f"{at}/name")
        name = source.name or source.weapon
        if source.heat is not None:
            yield weapon_heat(name or source.id or "Weapon", source.location, source.heat)
            continue
        gun = armory.candidates(replace(source, name=name), at)[0]
        if gun.model is None:
            raise Invalid(
                f"{at}/heat", f"The figures of {quoted(gun.mount.name)} are not known: give its `heat`."
            )
        ammo_asked(source, gun.model, at)
        yield weapon_heat(gun.model.name, source.location, gun.model.heat * source.shots)


def _roll(request: HeatPhase, ledger: Ledger, condition: Condition) -> None:
    steps: list[Callable[[], None]] = []
    if request.unit.type == "mech":
        steps += [
            partial(heat_effects.check_reactor, ledger),
            partial(heat_effects.check_ammunition, ledger, condition),
        ]
    hindrance = _hindrance(request, condition)
    for number, index in enumerate(_jammed(request)):
        steps.append(partial(heat_effects.unjam, ledger, index, f"unjam.{number}", hindrance))
    if condition.destroyed:
        return
    if (held := request.unit.noted.held_fall) is not None:
        settle(ledger, held)
    each(lambda step: step(), steps)
    heat_effects.check_life_support(ledger, condition)
    try_to_wake(ledger)


def _jammed(request: HeatPhase) -> Iterator[int]:
    """Where on the sheet the weapons of `unjam` are."""
    check_unique(request.unjam, "/unjam/{}", "id")
    weapons = request.unit.sheet.weapons if request.unit.sheet else ()
    places = {weapon.id: index for index, weapon in enumerate(weapons) if weapon.jammed}
    for number, wanted in enumerate(request.unjam):
        model = model_of(weapons[places[wanted]], request.unit.faction) if wanted in places else None
        if model is None or not model.family.can_unjam:
            raise Invalid(f"/unjam/{number}", f"The sheet has no jammed Rotary autocannon {quoted(wanted)}.")
        yield places[wanted]


def _hindrance(request: HeatPhase, condition: Condition) -> str | None:
    """Why the unit cannot have spent its turn clearing a jam."""
    unit = request.unit
    if reason := next(cannot_act(unit, condition), None):
        return reason.label.lower()
    if unit.movement in ("ran", "jumped"):
        return f"the unit {unit.movement}"
    used = unit.noted.weapons_used if request.weapons is None else request.weapons
    return "the unit fired" if used else None


def _effects(unit: Unit, house: HouseRules) -> HeatEffects:
    condition = condition_of(unit)
    walk = mobility.walking(unit, condition, house)
    return HeatEffects(
        to_hit=house.sum([HEAT_TO_HIT.item(heat_modifier(unit.heat), f"Heat {unit.heat}")]),
        walk_penalty=mobility.heat_penalty(unit.heat, house),
        avoid_shutdown_on=on_scale(SHUTDOWN_NUMBERS, unit.heat),
        avoid_explosion_on=on_scale(EXPLOSION_NUMBERS, unit.heat),
        walk=walk,
        run=mobility.running(walk, condition, house),
        jump=mobility.jumping(unit, condition, house),
    )


def _notes(unit: Unit) -> Iterator[Remark]:
    if unit.type != "mech":
        return
    if unit.water_depth:
        yield remark(NOT_APPLIED, "The extra cooling of heat sinks under water is not applied")
    if on_scale(EXPLOSION_NUMBERS, unit.heat) and (unit.sheet is None or unit.sheet.ammunition is None):
        yield remark(NOT_APPLIED, "No ammunition is listed, so no explosion was rolled for")


def _next_turn(unit: Unit, ended: Turn) -> Unit:
    modifiers = [
        modifier if modifier.rounds is None else replace(modifier, rounds=modifier.rounds - 1)
        for modifier in unit.modifiers
        if modifier.rounds != 1
    ]
    pods = tuple(dict.fromkeys(unit.pods + ended.pods))
    return replace(
        unit,
        turn=None,
        movement=None,
        hexes_moved=None,
        skidding=False,
        pods=pods,
        modifiers=tuple(modifiers),
    )


def _summary(ledger: Ledger, owed: int) -> str:
    changes = ("shutdown", "restarted", "still_shut_down", "pilot_woke", "unjammed", "explosion_unplaced")
    told = "".join(f" {event.summary}" for event in ledger.events if event.kind in changes)
    rolls = f" It owes {counted(owed, 'piloting roll')}." if owed else ""
    ends = f"{ledger.unit.called('The unit')} ends the turn at heat {ledger.unit.heat}."
    return one_line(ends + told + highlights(ledger.events) + rolls)
