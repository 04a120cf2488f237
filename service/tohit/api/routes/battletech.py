"""BattleTech combat."""

from tohit import battletech as bt
from tohit.api.operations.context import Context
from tohit.api.operations.operation import Routes
from tohit.api.routes.battletech_examples import BLOWS, SALVOS, WARDEN
from tohit.core.dice import DiceOptions
from tohit.core.values import Input

routes = Routes("/v1/battletech", "BattleTech")


class SalvoRequest(bt.Salvo, frozen=True):
    """All that one unit fires in a phase."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from. A preview rolls none."""


@routes.post("/weapon-attacks", examples=SALVOS)
def resolve_battletech_weapon_attack(request: SalvoRequest, context: Context) -> bt.SalvoOutcome:
    """Fire weapons.

    Rolls each shot, its missile hits and its locations. With record sheets it spends ammunition and, unless
    `apply_damage` is false, marks the hits on the targets.

    Dice keys: `shot.{target}.{weapon}`, then that key + `.cluster` (and `.cluster.1` for a second column)
    and `.location.{n}`; for some weapons `.aim.{n}`, `.heat`, `.damage` and `.anti_missile`. A hit on a sheet
    rolls under its location's key, as `damage` describes. Indexes count from 0, refused shots included.
    """
    return bt.resolve_salvo(request, context.dice(request.dice))


@routes.post("/weapon-attacks/preview", examples=SALVOS)
def preview_battletech_weapon_attack(request: SalvoRequest, context: Context) -> bt.SalvoPreview:
    """Preview weapon fire.

    Rolls nothing. Gives each shot's numbers, the exact odds of the damage on each target, and the heat that
    the salvo would leave.
    """
    return bt.preview_salvo(request)


class FireAdviceRequest(bt.FireQuestion, frozen=True):
    """One attacker, one target, and the heat that it will put up with."""

    dice: DiceOptions = DiceOptions()
    """Advice rolls none. It is taken so that an attack's body can be sent as it is."""


@routes.post(
    "/fire-advice",
    examples={"a hot 'Mech": {"attacker": {**WARDEN, "heat": 9}, "targets": [{"range": 3}], "most_heat": 5}},
)
def advise_battletech_fire(request: FireAdviceRequest, context: Context) -> bt.FireAdviceOutcome:
    """Ask what to fire.

    Rolls nothing. For each heat that the turn could end on, gives the weapons and modes with the most
    expected damage, and the risk of a shutdown and of an ammunition explosion.
    """
    return bt.advise_fire(request)


class PhysicalAttackRequest(bt.PhysicalAttack, frozen=True):
    """One physical attack."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from. A preview rolls none."""


@routes.post("/physical-attacks", examples=BLOWS)
def resolve_battletech_physical_attack(
    request: PhysicalAttackRequest, context: Context
) -> bt.PhysicalAttackOutcome:
    """Make a physical attack.

    Rolls the attack and the damage to both sides, and notes the piloting rolls that follow.

    Dice keys: `attack`; `location.{n}` on the target and `attacker.location.{n}` on the attacker; if the
    attacker falls, the `fall` keys of `piloting-rolls`. A hit on a sheet rolls under its location's key, as
    `damage` describes. A held attack leaves `fall.pilot` to `piloting-rolls`.
    """
    return bt.resolve_physical_attack(request, context.dice(request.dice))


@routes.post("/physical-attacks/preview", examples=BLOWS)
def preview_battletech_physical_attack(
    request: PhysicalAttackRequest, context: Context
) -> bt.PhysicalAttackPreview:
    """Preview a physical attack.

    Rolls nothing. Gives the number, the damage to both sides, and the exact odds.
    """
    return bt.preview_physical_attack(request)


class DamageRequest(bt.IncomingDamage, frozen=True):
    """Hits to mark on a unit."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post(
    "/damage",
    examples={
        "through an arm": {
            "unit": {"tonnage": 50, "sheet": {"armor": {"left_arm": 6, "left_torso": 20}}},
            "hits": [{"location": "left_arm", "damage": 25}],
        },
        "a tank's tracks": {
            "edition": "tw",
            "unit": {
                "type": "vehicle",
                "tonnage": 50,
                "vehicle": {"motive": "tracked", "armor": {"left": 18}},
            },
            "hits": [{"location": "left", "damage": 20, "motive": "roll"}],
        },
        "near the ammunition": {
            "unit": WARDEN,
            "hits": [{"location": "left_torso", "damage": 10}, {"location": "head", "damage": 5}],
        },
    },
)
def apply_battletech_damage(request: DamageRequest, context: Context) -> bt.DamageOutcome:
    """Mark hits on a record sheet.

    Armor, structure, critical hits, explosions and the pilot, in order. Piloting rolls that the hits call
    for are noted in the unit's `turn`.

    Dice keys: `hit.{n}` + `.critical.{k}` for that hit's checks, each + `.slot.{m}` for its critical hits;
    `hit.{n}` + `.consciousness.{k}`. A slot is rolled on one die with a side for each slot that can be hit;
    with `slots_on_d6`, on that key + `.block.{try}` and `.row.{try}`.

    On a vehicle, `hit.{n}` + `.motive` and `.critical.{k}`, and that + `.weapon`; a VTOL that comes down adds
    `.landing.{k}`, or `.crash.facing` and `.crash.location.{m}`. On a squad, `hit.{n}.trooper` if the hit
    names no living trooper. A location that has to be rolled again adds `.again.{try}`.
    """
    return bt.resolve_damage(request, context.dice(request.dice))


class PilotingRollsRequest(bt.PilotingRolls, frozen=True):
    """The piloting rolls of one unit."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post(
    "/piloting-rolls",
    examples={
        "a damaged gyro": {"unit": {"tonnage": 50, "damage": {"gyro": 1}}},
        "the rolls owed": {
            "unit": {**WARDEN, "turn": {"phase_damage": 24, "piloting_owed": ["heavy_damage", "charged"]}}
        },
        "standing up": {"unit": {**WARDEN, "prone": True}, "causes": ["stand_up"]},
    },
)
def resolve_battletech_piloting_rolls(request: PilotingRollsRequest, context: Context) -> bt.PilotingOutcome:
    """Make piloting rolls.

    Rolls until one fails, resolves the fall, and ends the unit's phase. The cause `stand_up` gets a prone
    'Mech back on its feet.

    Dice keys: `piloting`, `piloting.1`, ...; in a fall `fall.facing`, `fall.location.{n}` and `fall.pilot`.
    The last two lead on to the keys that `damage` describes.
    """
    return bt.resolve_piloting_rolls(request, context.dice(request.dice))


class HeatRequest(bt.HeatPhase, frozen=True):
    """The end of one unit's turn."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post(
    "/heat",
    examples={
        "two weapons": {
            "unit": {"heat": 4, "movement": "ran"},
            "weapons": [{"name": "PPC"}, {"name": "Medium Laser"}],
        },
        "running hot": {"unit": {**WARDEN, "heat": 27, "turn": {"fired": [{"weapon": "SRM 4", "heat": 3}]}}},
    },
)
def resolve_battletech_heat(request: HeatRequest, context: Context) -> bt.HeatOutcome:
    """Work out heat, and end the turn.

    Adds up the turn's heat, then rolls for shutdown or restart, ammunition, jams and an unconscious pilot.
    The unit comes back without `turn`, `movement`, `hexes_moved` and `skidding`.

    Dice keys: `shutdown` or `restart`, `explosion`, `unjam.{n}`, `life_support.consciousness.{k}` and `wake`.
    With some equipment, `inferno`, `radical_heat_sinks` and `jolted.location`. `explosion`, `inferno` and
    `jolted` lead on to the keys that `damage` describes.
    """
    return bt.resolve_heat(request, context.dice(request.dice))


class BoostRequest(bt.BoostRolls, frozen=True):
    """The rolls before a run with MASC or a supercharger."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post("/boost-rolls", examples={"MASC": {"unit": {"switched_on": ["masc"], "sheet": {"walk": 4}}}})
def resolve_battletech_boost_rolls(request: BoostRequest, context: Context) -> bt.BoostOutcome:
    """Roll for MASC and a supercharger.

    Send it before a run that needs their MP. A move on a board makes these rolls itself.

    Dice keys: `masc` and `supercharger`; after a failure, `masc.{leg}` and `supercharger.engine`. In the Core
    Rules, MASC's are `masc.leg`, `masc.critical` and `masc.critical.slot.{n}`.
    """
    return bt.resolve_boost_rolls(request, context.dice(request.dice))


@routes.post(
    "/unit-status",
    examples={"hot and limping": {"unit": {**WARDEN, "heat": 9, "damage": {"left_leg": ["foot"]}}}},
)
def get_battletech_unit_status(request: bt.UnitStatusQuery, context: Context) -> bt.UnitStatus:
    """See what a unit can do now.

    Its MP, its piloting and gunnery, and which of its weapons and systems work. Nothing changes.
    """
    return bt.unit_status(request)


class MissileHitsRequest(bt.MissileHitsRoll, frozen=True):
    """A roll on the missile hits table."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post(
    "/missile-hits", examples={"LRM 15": {"launched": 15}, "with Artemis": {"launched": 6, "modifier": 2}}
)
def roll_battletech_missile_hits(request: MissileHitsRequest, context: Context) -> bt.MissileHitsOutcome:
    """Roll on the missile hits table.

    Dice keys: `cluster`, and `cluster.1`, ... if the missiles need more than one column.
    """
    return bt.resolve_missile_hits(request, context.dice(request.dice))


class HitLocationRequest(bt.HitLocationRoll, frozen=True):
    """A roll on a location table."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post("/hit-locations", examples={"from the front": {}, "a punch": {"table": "punch", "side": "left"}})
def roll_battletech_hit_location(request: HitLocationRequest, context: Context) -> bt.HitLocationOutcome:
    """Roll a hit location.

    Dice key: `location`, 2d6 on the hit table and 1d6 on the others.
    """
    return bt.resolve_hit_location(request, context.dice(request.dice))


class CriticalCheckRequest(bt.CriticalCheckRoll, frozen=True):
    """A roll on the table that determines critical hits."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post("/critical-checks", examples={"an arm": {"location": "left_arm"}})
def roll_battletech_critical_check(
    request: CriticalCheckRequest, context: Context
) -> bt.CriticalCheckOutcome:
    """Roll to determine critical hits.

    Dice key: `critical`.
    """
    return bt.resolve_critical_check(request, context.dice(request.dice))


class WeaponsQuery(Input, frozen=True):
    edition: bt.EditionName = "bmr"
    """The edition whose figures to list."""


@routes.get("/weapons")
def list_battletech_weapons(query: WeaponsQuery, context: Context) -> bt.WeaponCatalogue:
    """List the weapons.

    Every weapon that a `name` can mean, with its figures and its other spellings.
    """
    return bt.weapon_catalogue(query.edition)
