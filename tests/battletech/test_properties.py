"""What holds for any request. `post` itself checks that every breakdown adds up."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.battletech.builders import API, DAMAGE, EVERY_EDITION, FIRE, HEAT, PILOTING, STRIKE, shots, trooper
from tests.support import objects_in
from tohit import battletech as bt
from tohit.battletech.anatomy import LOCATIONS
from tohit.battletech.attacks.physical.kinds import KINDS
from tohit.battletech.piloting.causes import CAUSES
from tohit.battletech.stock import stock_units
from tohit.battletech.unit.system import SYSTEMS
from tohit.battletech.weapons.table import WEAPONS

SHEETED = [trooper(), *(msgspec.json.decode(msgspec.json.encode(unit)) for unit in stock_units())]
EQUIPMENT = sorted((each for each in SYSTEMS if each.names()), key=lambda each: each.name)
SIDES = st.sampled_from(["front", "left", "right", "rear"])
COMMON = {"edition": st.sampled_from(EVERY_EDITION), "dice": st.builds(dict, seed=st.text(max_size=6))}

situations = st.fixed_dictionaries(
    {"id": st.none()},
    optional={
        "movement": st.sampled_from(["walked", "ran", "jumped"]),
        "hexes_moved": st.integers(0, 6),
        "heat": st.integers(0, 60),
        "gunnery": st.integers(0, 5),
        "prone": st.booleans(),
        "terrain": st.sampled_from(["light_woods", "water"]),
        "pilot": st.builds(dict, hits=st.integers(0, 5)),
    },
)


@st.composite
def refitted(draw):
    """The trooper, perhaps as a quad, with any equipment in its right leg, its left torso or no slot."""
    unit = trooper()
    sheet, slots = unit["sheet"], unit["sheet"]["slots"]
    fitted = draw(st.lists(st.sampled_from(EQUIPMENT), min_size=2, max_size=6))
    own = [{"kind": each.slot_kind, "name": each.name} for each in fitted]
    slots["right_leg"] += own[:2]
    slots["left_torso"] += own[2:4]
    sheet["equipment"] = [each.name for each in fitted[4:]]
    sheet["armored_slots"] = draw(st.sampled_from([[], [{"location": "left_leg", "number": 1}]]))
    sheet["ammunition"][1] |= draw(st.sampled_from([{}, {"kind": "special", "munition": "inferno"}]))
    if draw(st.booleans()):
        sheet["chassis"] = "quad"
        for leg in ("left_arm", "right_arm"):
            slots[leg] = [*slots["left_leg"][:4], *slots[leg][4:6]]
    return unit | {"switched_on": sorted({each.switch for each in fitted if each.switch})}


mechs = st.builds(dict.__or__, st.sampled_from(SHEETED) | refitted(), situations)
bare = st.builds(dict, tonnage=st.just(35), type=st.sampled_from(["mech", "vehicle", "battle_armor"]))
units = mechs | st.builds(dict.__or__, bare, situations)
weapons = st.lists(
    st.builds(dict, name=st.sampled_from([model.name for model in WEAPONS])), min_size=1, max_size=4
)


def target(weapons):
    return st.builds(
        dict, unit=units, range=st.integers(1, 9), side=SIDES, partial_cover=st.booleans(), weapons=weapons
    )


salvos = st.builds(
    dict,
    attacker=units,
    targets=st.lists(target(weapons), min_size=1, max_size=2),
    apply_damage=st.booleans(),
    **COMMON,
) | st.builds(dict, attacker=mechs, targets=st.lists(target(st.just([])), min_size=1, max_size=1), **COMMON)
blows = st.builds(
    dict,
    attack=st.sampled_from(list(KINDS)),
    attacker=units,
    target=units,
    side=SIDES,
    elevation=st.sampled_from([0, 0, 1, -1]),
    **COMMON,
) | st.builds(
    dict,
    attack=st.just("weapon"),
    weapon=st.sampled_from(["Mace", "Lance", "Claws", "Flail", "Chain Whip", "Large Vibroblade"]),
    attacker=bare,
    target=units,
    **COMMON,
)
hits = st.builds(
    dict,
    location=st.sampled_from(LOCATIONS),
    damage=st.integers(0, 45),
    rear=st.booleans(),
    critical_check=st.booleans(),
    kind=st.sampled_from([None, "energy", "ballistic", "missile", "physical", "fall"]),
    effect=st.sampled_from([None, None, "lance", "armor_piercing_20", "re_engineered"]),
)
damages = st.builds(
    dict, unit=mechs, hits=st.lists(hits, min_size=1, max_size=12), slots_on_d6=st.booleans(), **COMMON
)
requests = st.one_of(
    st.tuples(st.just(FIRE), salvos),
    st.tuples(st.just(STRIKE), blows),
    st.tuples(st.just(DAMAGE), damages),
    st.tuples(st.just(f"{API}/boost-rolls"), st.builds(dict, unit=refitted(), **COMMON)),
    st.tuples(st.just(HEAT), st.builds(dict, unit=units, **COMMON)),
    st.tuples(
        st.just(PILOTING),
        st.builds(
            dict,
            unit=units,
            causes=st.lists(st.sampled_from(sorted(CAUSES.keys() - {"held_fall"})), max_size=3),
            **COMMON,
        ),
    ),
)


PLAIN_ARMOR, ARMOR_EVENTS = ("bt.armor-and-structure", "bt.explosion"), ("armor_damage", "explosion")


def units_in(value):
    return [each for each in objects_in(value) if "stuck_in_swamp" in each]


def without_dice(answer):
    return {name: value for name, value in answer.items() if name not in ("seed", "rolls")}


@settings(max_examples=120)
@given(requests)
def test_an_answers_rolls_replay_it_and_its_units_are_valid_requests(post, request):
    path, body = request
    answer = post(path, body)
    replayed = post(path, body | {"dice": {"rolls": answer["rolls"], "missing": "ask"}})
    assert without_dice(replayed) == without_dice(answer)
    for unit in units_in(answer):
        bt.check_unit(msgspec.convert(unit, bt.Unit))
        post(HEAT, {"unit": unit})
        assert post(f"{API}/unit-status", {"unit": unit})["unit"] == unit


@settings(max_examples=50)
@given(requests)
def test_asking_for_each_roll_ends_the_same_and_changes_nothing_until_then(post, request):
    path, body = request
    whole = post(path, body)
    by_key, rolls, before = {roll["key"]: roll for roll in whole["rolls"]}, [], None
    while (answer := post(path, body | {"dice": {"rolls": rolls, "missing": "ask"}}))[
        "status"
    ] == "needs_dice":
        before = before or units_in(answer)
        assert units_in(answer) == before
        rolls += [by_key[need["key"]] for need in answer["needs"]]
    assert without_dice(answer) == without_dice(whole)


@settings(max_examples=50)
@given(salvos)
def test_a_salvos_preview_equals_its_roll(post, body):
    rolled, preview = post(FIRE, body), post(f"{FIRE}/preview", body)
    assert rolled["status"] == preview["status"]
    for index, target in enumerate(preview["targets"]):
        for shot, foreseen in zip(shots(rolled, index), target["shots"], strict=True):
            for field in ("status", "weapon", "to_hit", "damage", "cluster_modifier", "reasons", "notes"):
                assert shot[field] == foreseen[field]
        dealt = sum(hit["damage"] for shot in shots(rolled, index) for hit in shot["hits"])
        assert dealt in [each["value"] for each in target["odds"]["damage"]]


@settings(max_examples=50)
@given(blows)
def test_a_physical_preview_equals_its_roll(post, body):
    rolled, preview = post(STRIKE, body), post(f"{STRIKE}/preview", body)
    for field in ("status", "to_hit", "damage", "attacker_damage", "location_table", "notes"):
        assert rolled[field] == preview[field]
    assert sum(hit["damage"] for hit in rolled["hits"]) in [
        each["value"] for each in preview["odds"]["damage"]
    ]


@settings(max_examples=160)
@given(damages)
def test_every_point_of_damage_is_accounted_for(post, body):
    answer = post(DAMAGE, body)

    def points(*kinds, at=None):
        events = [event for event in answer["events"] if event["kind"] in kinds]
        return sum(event["damage"] for event in events if at in (None, event["location"]))

    dealt = sum(hit["damage"] for hit in body["hits"]) + points("explosion", "pierced")
    assert dealt == points("armor_damage", "structure_damage", "damage_discarded")

    lost = [event["location"] for event in answer["events"] if event["kind"] == "location_destroyed"]
    assert len(lost) == len(set(lost))
    sheet = answer["unit"]["sheet"]
    is_plain = all(
        event["rule"] in PLAIN_ARMOR for event in answer["events"] if event["kind"] in ARMOR_EVENTS
    )
    for face, before in body["unit"]["sheet"]["armor"].items():
        assert 0 <= sheet["armor"][face] <= before
        if not is_plain:
            continue
        left = before - points("armor_damage", at=face)
        assert left >= 0
        assert sheet["armor"][face] == (0 if face.removesuffix("_rear") in lost else left)
    assert sorted(lost) == sorted(at for at, left in (sheet["structure"] or {}).items() if left == 0)
