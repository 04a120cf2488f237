"""Short ways to write BattleTech requests."""

import copy

API = "/v1/battletech"
FIRE = f"{API}/weapon-attacks"
STRIKE = f"{API}/physical-attacks"
DAMAGE = f"{API}/damage"
PILOTING = f"{API}/piloting-rolls"
HEAT = f"{API}/heat"
EDITIONS = ("bmr", "tw")
EVERY_EDITION = (*EDITIONS, "core")


def salvo(weapons="Medium Laser", distance=3, attacker=None, unit=None, top=None, **target):
    """One target. `top` holds the request's own fields, and the other keywords are the target's."""
    weapons = weapons if isinstance(weapons, list) else [weapons]
    weapons = [{"name": each} if isinstance(each, str) else each for each in weapons]
    target = {"unit": unit or {}, "range": distance, "weapons": weapons, **target}
    return {"attacker": attacker or {}, "targets": [target], **(top or {})}


def blow(attack, attacker=None, target=None, **more):
    """A physical attack between two 'Mechs of 50 tons, unless they say otherwise."""
    units = {"attacker": {"tonnage": 50, **(attacker or {})}, "target": {"tonnage": 50, **(target or {})}}
    return {"attack": attack, **units, **more}


def shots(answer, target=0):
    return answer["targets"][target]["shots"]


def codes(entries):
    return [entry["code"] for entry in entries]


def kinds(answer):
    return [event["kind"] for event in answer["events"]]


def pointers(problem):
    return {error["pointer"] for error in problem["errors"]}


def landed(hits):
    return [(hit["location"], hit["damage"]) for hit in hits]


def _slots(*names):
    return [dict(zip(("kind", "id"), name.split(":"), strict=False)) for name in names]


_LEG = ("hip", "upper_leg", "lower_leg", "foot")
_TROOPER = {
    "id": "trooper",
    "tonnage": 50,
    "sheet": {
        "armor": {
            "head": 9,
            "center_torso": 20,
            "center_torso_rear": 6,
            "left_torso": 15,
            "left_torso_rear": 5,
            "right_torso": 15,
            "right_torso_rear": 5,
            "left_arm": 10,
            "right_arm": 10,
            "left_leg": 16,
            "right_leg": 16,
        },
        "heat_sinks": {"count": 12, "double": True},
        "walk": 5,
        "jump": 2,
        "weapons": [
            {"id": "gauss", "name": "Gauss Rifle", "location": "right_arm"},
            {"id": "srm", "name": "SRM 4", "location": "left_torso", "artemis": True},
            {"id": "fist", "name": "Medium Laser", "location": "left_arm"},
            {"id": "tail", "name": "Medium Laser", "location": "center_torso", "rear": True},
            {"id": "nose", "name": "Medium Laser", "location": "head"},
        ],
        "ammunition": [
            {"id": "slugs", "weapon": "Gauss Rifle", "shots": 8, "location": "right_torso"},
            {"id": "reloads", "weapon": "SRM 4", "shots": 3, "location": "left_torso", "kind": "artemis"},
        ],
        "slots": {
            "head": _slots("life_support", "sensors", "cockpit", "weapon:nose", "sensors", "life_support"),
            "center_torso": _slots(*["engine"] * 3, *["gyro"] * 4, *["engine"] * 3, "weapon:tail", "filler"),
            "left_torso": _slots("weapon:srm", "filler", "ammunition:reloads", "artemis:srm", "jump_jet"),
            "right_torso": _slots(*["engine"] * 2, *["heat_sink:sink"] * 3, "ammunition:slugs", "equipment"),
            "left_arm": _slots("shoulder", "upper_arm", "lower_arm", "hand", "weapon:fist", "hatchet"),
            "right_arm": _slots("shoulder", "upper_arm", *["weapon:gauss"] * 7, "empty"),
            "left_leg": _slots(*_LEG, "jump_jet"),
            "right_leg": _slots(*_LEG),
        },
    },
}


def trooper(armor=None, structure=None, sheet=None, hit=(), **fields):
    """A 50-ton 'Mech with a full sheet: structure 16 center, 12 sides and legs, 8 arms.

    `hit` lists slots as (location, index). Its right arm has no lower actuator or hand.
    """
    unit = copy.deepcopy(_TROOPER) | fields
    unit["sheet"]["armor"] |= armor or {}
    unit["sheet"] |= {"structure": structure, **(sheet or {})}
    for location, index in hit:
        unit["sheet"]["slots"][location][index]["hit"] = True
    return unit


def armed(*weapons, ammunition=None, **fields):
    """A unit whose sheet has only weapons, with the ids w0, w1, ..."""
    mounts = [{"name": each} if isinstance(each, str) else each for each in weapons]
    mounts = [{"id": f"w{index}", **mount} for index, mount in enumerate(mounts)]
    return {"sheet": {"weapons": mounts, "ammunition": ammunition}, **fields}
