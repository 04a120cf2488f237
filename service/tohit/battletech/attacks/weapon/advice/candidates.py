"""The weapons to choose from, and the modes that each can fire in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from tohit.battletech.anatomy import Missiles
from tohit.battletech.attacks.weapon.advice.answers import IdleWeapon
from tohit.battletech.attacks.weapon.arcs import arc_for
from tohit.battletech.attacks.weapon.armory import Armory
from tohit.battletech.attacks.weapon.choice import guns_meant
from tohit.battletech.attacks.weapon.declare import SalvoPlan
from tohit.battletech.attacks.weapon.line import LineOfFire
from tohit.battletech.attacks.weapon.salvo import LEAST_POWER, MOST_POWER, MOST_SHOTS, WeaponChoice
from tohit.battletech.attacks.weapon.shot import ShotPlan
from tohit.battletech.unit.guns import Bin, Gun, load_in
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.families import MACHINE_GUN_ARRAY
from tohit.battletech.weapons.loads import Load
from tohit.battletech.weapons.model import Family
from tohit.core.errors import Invalid

_BOUGHT_SPECIALLY = ("artemis", "narc")
"""The kinds of ammunition that a unit is not taken to carry unless it says so."""

_MISSILES: tuple[Missiles, ...] = ("lrm", "srm")


class Engagement(Struct, frozen=True):
    attacker: UnitState
    target: UnitState
    line: LineOfFire

    def plan(self, weapons: Sequence[WeaponChoice]) -> SalvoPlan:
        line = replace(self.line, weapons=tuple(weapons))
        return SalvoPlan(self.attacker, [(self.target, line)], False, "/targets")


class Mode(Struct, frozen=True):
    choice: WeaponChoice
    alone: ShotPlan
    """The shot, if nothing else is fired."""


class Candidate(Struct, frozen=True):
    """A weapon that can fire."""

    given: ShotPlan
    """Its shot as it is listed, if nothing else is fired."""
    modes: tuple[Mode, ...]
    """Those that it can fire in, the plainest first."""
    guns: Sequence[Gun]
    """Those that it may mean. A name can mean several."""
    pools: list[list[Bin]]
    """The bins that feed it, those with the same load together."""


def candidates(engagement: Engagement, keep_modes: bool) -> tuple[list[Candidate], list[IdleWeapon]]:
    """The weapons that can fire, in the order listed, and those that cannot."""
    attacker, line = engagement.attacker, engagement.line
    armory, ready, idle = Armory(attacker), [], []
    listed: list[tuple[WeaponChoice, Gun | None]] = [(choice, None) for choice in line.weapons]
    for choice, gun in listed or [(_naming(gun), gun) for gun in attacker.sheet.guns if _attacks(gun)]:
        (plain,) = engagement.plan([choice]).shots
        if gun and gun is not plain.gun:
            # Its name has meant a twin.
            own = armory.refusals(gun, arc_for(attacker, gun, line) or line.arc)
            if reasons := attacker.house.refusals(own):
                idle.append(IdleWeapon(choice, reasons))
                continue
        guns = guns_meant(attacker, choice, "")
        pools = _pools(guns, armory)
        given = Mode(choice, plain)
        modes = [given] if keep_modes else _modes(engagement, given, list(pools))
        if allowed := tuple([mode for mode in modes if not mode.alone.reasons]):
            ready.append(Candidate(plain, allowed, guns, list(pools.values())))
        else:
            idle.append(IdleWeapon(choice, plain.reasons))
    if len(ready) > MOST_SHOTS:
        raise Invalid("/targets/0/weapons", f"List the weapons to choose from: {MOST_SHOTS} at most.")
    return ready, idle


def _attacks(gun: Gun) -> bool:
    return gun.model is None or not gun.model.family.defensive


def _naming(gun: Gun) -> WeaponChoice:
    mount = gun.mount
    if mount.id is not None:
        return WeaponChoice(id=mount.id)
    return WeaponChoice(mount.name, location=mount.location, tech=gun.model.tech if gun.model else None)


def _pools(guns: Sequence[Gun], armory: Armory) -> dict[Load, list[Bin]]:
    pools: dict[Load, list[Bin]] = {}
    for model in dict.fromkeys(gun.model for gun in guns if gun.model and not gun.one_shot):
        for stored in armory.left_for(model):
            if stored.shots:
                pools.setdefault(load_in(stored.ammo, model), []).append(stored)
    return pools


def _modes(engagement: Engagement, given: Mode, loads: Sequence[Load]) -> list[Mode]:
    """The choice with each way to fill in what it leaves open."""
    asked, shot = given.choice, given.alone
    if shot.gun.model is None:
        return [given]
    family = shot.gun.model.family
    # An array's `shots` are the guns that it has, and no choice.
    is_burst = asked.shots == 1 and family is not MACHINE_GUN_ARRAY
    bursts = range(1, family.most_shots + 1) if is_burst else (asked.shots,)
    has_power = "power" in family.modes and asked.power is None
    powers = range(LEAST_POWER, MOST_POWER + 1) if has_power else (asked.power,)
    # An aimed shot never hits more often, so it can gain only by keeping clear of cover.
    aims = (None, "center_torso") if shot.landing.legs_covered and not asked.aim_at else (asked.aim_at,)
    loaded = _from_bins(given, loads) if loads else _of_its_own_kinds(asked, family)
    modes = []
    for each, shots, power, aim_at in product(loaded, bursts, powers, aims):
        choice = replace(each, shots=shots, power=power, aim_at=aim_at)
        # A bin may hold what its weapon cannot be told to fire.
        with suppress(Invalid):
            modes.append(given if choice == asked else Mode(choice, engagement.plan([choice]).shots[0]))
    return modes


def _from_bins(given: Mode, loads: Sequence[Load]) -> Iterator[WeaponChoice]:
    wanted = given.alone.wanted
    if len(fitting := sorted(filter(wanted.takes, loads), key=wanted.rank)) > 1:
        for load in fitting:
            kind = None if load.munition else load.kind
            yield replace(given.choice, ammo=kind, munition=load.munition, missiles=load.missiles)
    yield given.choice


def _of_its_own_kinds(asked: WeaponChoice, family: Family) -> Iterator[WeaponChoice]:
    """For a weapon whose ammunition is not listed."""
    kinds: list[str | None] = [asked.ammo]
    if asked.ammo is None and asked.munition is None:
        kinds += [kind for kind in family.ammo_kinds if kind not in ("standard", *_BOUGHT_SPECIALLY)]
    missiles = _MISSILES if "missiles" in family.modes and not asked.missiles else (asked.missiles,)
    for kind, each in product(kinds, missiles):
        yield replace(asked, ammo=kind, missiles=each)
