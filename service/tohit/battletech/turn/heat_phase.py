"""The `heat` action, which ends a turn."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tohit.battletech.attacks.weapon.choice import check_choice, guns_meant
from tohit.battletech.attacks.weapon.salvo import WeaponChoice
from tohit.battletech.attacks.weapon.shot import systems_in_every_shot, systems_serving
from tohit.battletech.contradictions import contradiction
from tohit.battletech.heat.effects import explosion_number
from tohit.battletech.heat.scale import SHUTDOWN_NUMBERS, heat_to_hit
from tohit.battletech.movement.points import heat_penalty, jumping_mp, running_mp, walking_mp
from tohit.battletech.piloting.causes import OwedRoll, owed_roll
from tohit.battletech.request import WithUnits
from tohit.battletech.rolls import on_scale
from tohit.battletech.rules import Remark
from tohit.battletech.turn.end_of_turn import EndOfTurn
from tohit.battletech.turn.unjamming import clearings
from tohit.battletech.unit.events import UnitEvent
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.model import MOST_FIRED, FiredWeapon, Heat, Unit
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.needs import RollNeeded, Unfinished
from tohit.core.outcome import Rolled, Variants
from tohit.core.text import quoted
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
    """The ids of the jammed Rotary autocannons that it spent the turn clearing. A vehicle may instead name
    one weapon that a critical hit jammed, or `turret` or `front_turret`."""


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
_OUTCOME = Variants[HeatOutcome](HeatResolved, HeatNeedsDice)


def resolve_heat(request: HeatPhase, dice: Dice) -> HeatOutcome:
    state = request.admit(request.unit, "/unit")
    if request.weapons is not None:
        state.turn.fired, state.turn.failed_locks = tuple(_as_fired(state, request.weapons)), ()
    ending = EndOfTurn(state, clearings(state, request.unjam, "/unjam"))
    unit, stop = request.unit, None
    try:
        ending.play(dice)
        unit, summary, effects = state.written(), ending.summary(), _effects(state)
    except Unfinished as waiting:
        stop, summary = waiting, waiting.summary
        effects = _effects(UnitState.of(replace(unit, heat=state.heat), state.ruleset))
    answer = _HeatAnswer(
        summary=summary,
        heat=ending.heat,
        effects=effects,
        unit=unit,
        events=tuple(state.events),
        piloting_rolls=tuple(owed_roll("unit", cause, state.edition) for cause in ending.owed),
        notes=tuple(dict.fromkeys(ending.notes)),
        **dice.receipt(),
    )
    return _OUTCOME.of(answer, stop=stop)


def _as_fired(unit: UnitState, sources: Sequence[HeatSource]) -> Iterator[FiredWeapon]:
    used: set[Gun] = set()
    for index, source in enumerate(sources):
        at = f"/weapons/{index}"
        if source.name is not None and source.weapon is not None:
            raise contradiction("The weapon is named twice.", f"{at}/weapon", f"{at}/name")
        name = source.name or source.weapon
        if source.heat is not None:
            yield FiredWeapon(name or source.id or "Weapon", source.location, source.heat, source.id)
            continue
        gun = min(guns_meant(unit, replace(source, name=name), at), key=used.__contains__)
        used.add(gun)
        if gun.model is None:
            raise Invalid(
                f"{at}/heat", f"The figures of {quoted(gun.mount.name)} are not known: give its `heat`."
            )
        check_choice(source, gun.model, at)
        heat = gun.model.heat * source.shots
        for system in systems_serving(gun.model.family) + systems_in_every_shot(unit):
            if system.heat_dice:
                raise Invalid(
                    f"{at}/heat", f"The heat of {quoted(gun.model.name)} is rolled: give its `heat`."
                )
            heat = system.shot_heat(unit, gun, source, heat)
        yield FiredWeapon(gun.model.name, source.location, heat, gun.mount.id)


def _effects(unit: UnitState) -> HeatEffects:
    return HeatEffects(
        to_hit=unit.house.sum(heat_to_hit(unit.heat)),
        walk_penalty=heat_penalty(unit),
        avoid_shutdown_on=on_scale(SHUTDOWN_NUMBERS, unit.heat),
        avoid_explosion_on=explosion_number(unit),
        walk=walking_mp(unit),
        run=running_mp(unit),
        jump=jumping_mp(unit),
    )
