"""BattleTech combat."""

from tohit import battletech as bt
from tohit.api.context import Context
from tohit.api.operation import Routes
from tohit.core.dice import DiceOptions
from tohit.core.values import Input

routes = Routes("/v1/battletech", "BattleTech")

_LIGHT_PREVIEW_SHOTS = 16

_WARDEN = {
    "id": "warden",
    "name": "Warden",
    "tonnage": 50,
    "movement": "walked",
    "hexes_moved": 3,
    "sheet": {
        "armor": {
            "head": 9,
            "center_torso": 22,
            "center_torso_rear": 7,
            "left_torso": 4,
            "right_torso": 17,
            "left_arm": 14,
            "right_arm": 14,
            "left_leg": 20,
            "right_leg": 20,
        },
        "heat_sinks": {"count": 10},
        "walk": 5,
        "jump": 5,
        "weapons": [
            {"id": "cannon", "name": "Ultra AC/5", "location": "right_arm"},
            {"id": "missiles", "name": "SRM 4", "location": "left_torso"},
            {"id": "laser", "name": "Medium Laser", "location": "head"},
        ],
        "ammunition": [
            {"id": "shells", "weapon": "Ultra AC/5", "shots": 20, "location": "right_torso"},
            {"id": "reloads", "weapon": "SRM 4", "shots": 25, "location": "left_torso"},
        ],
        "case": ["left_torso"],
        "slots": {
            "left_torso": [
                {"kind": "weapon", "id": "missiles"},
                {"kind": "ammunition", "id": "reloads"},
                {"kind": "heat_sink"},
                {"kind": "filler", "name": "CASE"},
            ]
        },
    },
}

_SALVOS = {
    "one laser": {
        "attacker": {"gunnery": 4, "movement": "ran"},
        "targets": [{"unit": {"hexes_moved": 5}, "range": 7, "weapons": [{"name": "Medium Laser"}]}],
    },
    "two targets in Total Warfare": {
        "edition": "tw",
        "attacker": {"faction": "clan", "movement": "walked", "heat": 9},
        "targets": [
            {
                "unit": {"terrain": "light_woods", "hexes_moved": 4},
                "range": 9,
                "partial_cover": True,
                "weapons": [{"name": "LRM 15", "artemis": True}, {"name": "LB 10-X AC", "ammo": "cluster"}],
            },
            {
                "unit": {"type": "vehicle"},
                "range": 3,
                "arc": "right",
                "weapons": [{"name": "Streak SRM 4", "location": "right_arm"}],
            },
        ],
    },
    "record sheets": {
        "attacker": _WARDEN,
        "targets": [
            {
                "unit": {**_WARDEN, "id": "rival", "name": "Rival"},
                "range": 3,
                "side": "left",
                "weapons": [{"id": "cannon", "shots": 2}, {"id": "missiles"}, {"name": "Medium Laser"}],
            }
        ],
    },
}


class SalvoRequest(bt.Salvo, frozen=True):
    """All that one unit fires in a phase."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from. A preview rolls none."""


@routes.post("/weapon-attacks", examples=_SALVOS)
def resolve_battletech_weapon_attack(request: SalvoRequest, context: Context) -> bt.SalvoOutcome:
    """Fire weapons.

    Rolls each shot, its missile hits and its locations. With record sheets it spends ammunition and, unless
    `apply_damage` is false, marks the hits on the targets.

    Dice keys: `shot.{target}.{weapon}`, then that key + `.cluster` (and `.cluster.1` for a second column)
    and `.location.{n}`. A hit on a sheet rolls under its location's key, as `damage` describes. Indexes count
    from 0, refused shots included.
    """
    return bt.resolve_salvo(request, context.dice(request.dice))


def _is_large(request: SalvoRequest) -> bool:
    on_sheet = len(request.attacker.sheet.weapons) if request.attacker.sheet else 0
    return sum(len(target.weapons) or on_sheet for target in request.targets) > _LIGHT_PREVIEW_SHOTS


@routes.post("/weapon-attacks/preview", examples=_SALVOS, heavy=_is_large)
def preview_battletech_weapon_attack(request: SalvoRequest, context: Context) -> bt.SalvoPreview:
    """Preview weapon fire.

    Rolls nothing. Gives each shot's numbers, the exact odds of the damage on each target, and the heat that
    the salvo would leave.
    """
    return bt.preview_salvo(request)


class DamageRequest(bt.IncomingDamage, frozen=True):
    """Hits to mark on a 'Mech."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post(
    "/damage",
    examples={
        "through an arm": {
            "unit": {"tonnage": 50, "sheet": {"armor": {"left_arm": 6, "left_torso": 20}}},
            "hits": [{"location": "left_arm", "damage": 25}],
        },
        "near the ammunition": {
            "unit": _WARDEN,
            "hits": [{"location": "left_torso", "damage": 10}, {"location": "head", "damage": 5}],
        },
    },
)
def apply_battletech_damage(request: DamageRequest, context: Context) -> bt.DamageOutcome:
    """Mark hits on a record sheet.

    Armor, structure, critical hits, explosions and the pilot, in order. Piloting rolls that the hits call
    for are noted in the unit's `turn`.

    Dice keys: `hit.{n}` + `.critical.{k}` for that hit's checks, each + `.slot.{m}` for its critical hits;
    `hit.{n}` + `.consciousness.{k}`. A slot is rolled on one die with a side for each slot that can be hit.
    """
    return bt.resolve_damage(request, context.dice(request.dice))


class MissileHitsRequest(bt.MissileHitsRoll, frozen=True):
    """A roll on the missile hits table."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post(
    "/missile-hits", examples={"LRM 15": {"launched": 15}, "with Artemis": {"launched": 6, "modifier": 2}}
)
def roll_battletech_missile_hits(request: MissileHitsRequest, context: Context) -> bt.MissileHitsOutcome:
    """Roll on the missile hits table.

    Dice keys: `cluster`, and `cluster.1` for the second roll of 30 or 40 missiles in the Master Rules.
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
