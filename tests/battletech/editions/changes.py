"""What the Core Rules change: a request, what is read of its answer, and that under each edition.

The results are those of the Master Rules, Total Warfare and the Core Rules, worked by hand.
"""

from tests.battletech.builders import API, FIRE
from tests.battletech.equipment.rows import (
    AMS,
    ARM,
    CT,
    ECM,
    LEG,
    PLATOON,
    TANK,
    Row,
    ammo,
    boosts,
    carrying,
    ends_turn,
    fires,
    gun,
    mech,
    pilots,
    quad,
    status,
    strikes,
    takes,
)
from tests.battletech.map import scenes
from tests.battletech.map.scenes import at, board, water
from tests.battletech.vehicles.garage import tank
from tests.support import given


def previewed(row):
    return Row(f"{row.path}/preview", {key: value for key, value in row.body.items() if key != "dice"})


def locates(roll, **fields):
    return Row(f"{API}/hit-locations", {"table": "punch", "dice": given({"location": roll}), **fields})


def moves(steps, hexes=None, unit=None):
    order = {"jump_to": {"hex": steps}} if isinstance(steps, str) else {"steps": steps}
    return Row(f"{API}/moves/preview", {"board": board(hexes), "unit": unit or scenes.mech(), **order})


def on_board(weapon, others, hexes=None, by=None, **line):
    """At range 16, due north."""
    target = {"unit": at("0602", team="blue"), "weapons": [weapon], **line}
    attacker = at("0618", team="red", **(by or {}))
    body = {"board": board(hexes, 20, 20), "attacker": attacker, "targets": [target], "others": others}
    return Row(FIRE, body | {"dice": {"seed": "s"}})


def rolling(row):
    """The dice that the row does not give are rolled."""
    row.body["dice"]["missing"] = "roll"
    return row


def bursts(shots, at="left_torso", equipment=(), weapon="AC/20", **fields):
    """A bin of a 100-ton 'Mech is hit: structure 31 center, 21 sides, 17 arms. No check that follows hits."""
    armor = {at: 15, "center_torso_rear": 9, "left_torso_rear": 12}
    slots = {at: ["ammunition:b", *(f"filler={each}" for each in equipment)]}
    unit = mech(tonnage=100, armor=armor, ammunition=[ammo(weapon, shots, id="b")], **slots, **fields)
    rolls = {"critical.0": 8, **{f"critical.{n}": 2 for n in (1, 2, 3)}}
    return rolling(takes(unit, 0, rolls, at, critical_check=True))


def struck(slots, at="right_arm", count=1, rolls=None, **fields):
    """Critical hits on the first slots that are open."""
    picks = {f"critical.0.slot.{n}": 1 for n in range(count)}
    rolls = {"critical.0": 6 + 2 * count, "critical.1": 2, "critical.2": 2, **picks, **(rolls or {})}
    return rolling(takes(mech(tonnage=100, **{at: slots}, **fields), 0, rolls, at, critical_check=True))


def hurt(**damage):
    return {"damage": damage}


def without(*lost, **fields):
    return mech(structure=dict.fromkeys(lost, 0), **fields)


def lame(*lost, **fields):
    return scenes.mech(sheet={"structure": dict.fromkeys(lost, 0)}, **fields)


def worn(switch, step):
    return {"switched_on": [switch], "tallies": [{"name": switch, "count": step}]}


def falls(roll=1, levels=0, **unit):
    return pilots({"tonnage": 50, **unit}, "fall", rolls={"fall.facing": roll}).under(levels=levels)


def charges(hexes, tons=50):
    return strikes("charge", {"movement": "ran", "hexes_moved": hexes, "tonnage": tons})


def aims(roll):
    return fires({"name": "PPC", "aim_at": "left_arm"}, 4, at={"immobile": True}, rolls={"aim.0": roll, **CT})


def jammer(number):
    return at(number, team="blue", **ECM)


SHOT, PODDED = "targets.0.shots.0", {"pods": ["narc"]}
ULTRA, HOMING = {"name": "Ultra AC/10", "shots": 2}, {"name": "SRM 6", "ammo": "narc"}
GUIDED, ARTEMIS = {"name": "LRM 10", "munition": "semi_guided"}, {"name": "LRM 10", "artemis": True}
PIERCING = {"name": "AC/10", "munition": "armor_piercing"}
TAGGED = {"turn": {"tagged": True}}
ONE_ARM = without("left_arm", prone=True, weapons=[gun("PPC", "head"), gun("PPC", "right_arm")])
TWO_TARGETS = [{"range": 1, "arc": arc, "weapons": [{"name": "Small Laser"}]} for arc in ("forward", "rear")]
SLAVE, MASTER = carrying("C3i"), at("0703", team="red", **carrying("C3i"))
SPENT_ONCE = AMS | {"turn": {"fired": [{"weapon": "AMS", "id": "w0"}]}}
SPENT_TWICE = AMS | {"turn": {"fired": [{"weapon": "AMS", "id": "w0"}] * 2}}
JAMMED = {"weapons": [gun("Rotary AC/5", "right_arm", jammed=True)]}
ARRAY = {"name": "Machine Gun Array", "shots": 4}
CHARGED = {"weapons": [gun("PPC", "right_arm", charged=True)]}
HEAVY = "Heavy-Duty Gyro"
REAR, AHEAD, LEGS = "unit.sheet.armor.left_torso_rear", ["forward"], ("left_leg", "right_leg")
CAUSES, SKID = "piloting_rolls.*.cause", [*AHEAD * 5, "right", *AHEAD]
JUMPED = {"movement": "jumped", "hexes_moved": 2}

BLOWS = {
    "a punch": (strikes("punch"), "to_hit", 4, 5, 4),
    "a kick": (strikes("kick", {"piloting": 3}), "to_hit", 3, 1, 2),
    "a punch roll of 1": (locates(1), "location", "left_arm", "left_arm", "right_arm"),
    "of 4, from behind": (locates(4, side="rear"), "location", "right_torso", "right_torso", "left_torso"),
    "of 5, behind a quad": (
        locates(5, side="rear", chassis="quad"),
        "location",
        "right_leg",
        "right_leg",
        "left_leg",
    ),
    "of 1, from the left": (locates(1, side="left"), "location", *["left_torso"] * 3),
    "a punch lands by it": (
        strikes("punch", rolls={"location.0": 2}),
        "places",
        ["left_torso"],
        ["left_torso"],
        ["right_torso"],
    ),
    "a charge of 2 hexes": (charges(2, 70), "damage", 14, 14, 14),
    "of 4": (charges(4), "damage", 20, 20, 20),
    "of 5": (charges(5), "damage", 25, 25, 30),
    "of 9, by 35 tons": (charges(9, 35), "damage", 32, 32, 28),
    "a club hit": (strikes("club"), CAUSES, [], [], ["clubbed"]),
    "a hatchet hit": (strikes("hatchet"), CAUSES, [], [], []),
    "landing a death from above": (strikes("death_from_above", JUMPED), "owed", [2, 4], [2, 4], [2, 2]),
    "and its roll": (pilots({}, "made_death_from_above"), "target", 9, 9, 7),
    "a mule kick": (strikes("kick", quad(), behind=True), "to_hit", 4, 4, 4),
    "a quad's kick ahead": (strikes("kick", quad()), "to_hit", 3, 3, 4),
    "claws": (strikes("Claws"), "to_hit", 6, 6, 5),
    "a missed mace": (strikes("Mace", roll=2), "owed", [2], [2], []),
    "a lance": (strikes("Lance"), "to_hit", 6, 6, 5),
    "a lance on a 9": (
        strikes("Lance", at=mech(armor={"center_torso": 20}), rolls=CT | {"location.0.lance": 9}),
        "target.sheet.structure.center_torso",
        16,
        16,
        15,
    ),
    **{
        f"a punch with a shield of {slots} slots": (
            strikes("punch", mech(right_arm=[*ARM, *["Shield"] * slots])),
            "damage",
            5,
            5,
            damage,
        )
        for slots, damage in ((3, 6), (5, 7), (7, 8))
    },
}

FIRING = {
    "a second target behind": (
        fires("PPC").under(targets=TWO_TARGETS),
        "targets.1.shots.0.to_hit.total",
        6,
        6,
        5,
    ),
    "a lower arm hit": (fires(gun("PPC", "left_arm"), 4, hurt(left_arm=["lower_arm"])), "to_hit", 5, 5, 4),
    "an upper arm hit": (fires(gun("PPC", "left_arm"), 4, hurt(left_arm=["upper_arm"])), "to_hit", 5, 5, 5),
    "prone with one arm": (fires({"id": "w0"}, 4, ONE_ARM), "refused", ["prone_fire"], ["prone_fire"], []),
    "it leans on that arm": (fires({"id": "w1"}, 4, ONE_ARM), "refused", *[["prone_fire"]] * 3),
    "prone with none": (
        fires("PPC", 4, without("left_arm", "right_arm", prone=True)),
        "refused",
        *[["prone_fire"]] * 3,
    ),
    "a target with no legs": (fires("PPC", 4, at=without(*LEGS, prone=True)), "to_hit", 5, 5, 1),
    "a target that skids": (fires("PPC", 4, at={"skidding": True}), "to_hit", 6, 6, 4),
    "an attacker that skids": (fires("PPC", 4, {"skidding": True}), "to_hit", 4, 5, 4),
    "the spotter's cover": (fires("LRM 5", 7, indirect={}, partial_cover=True), "to_hit", 8, 6, 5),
    "stops no leg hit": (
        fires("Thunderbolt 5", 6, indirect={}, partial_cover=True, rolls={"location.0": 5}),
        "hits",
        [5],
        [0],
        [5],
    ),
    "water still covers": (fires("LRM 5", 7, at={"terrain": "water"}, indirect={}), "to_hit", 7, 6, 6),
    "an aim of 4": (aims(4), "places", ["center_torso"], ["center_torso"], ["left_arm"]),
    "an aim of 3": (aims(3), "places", *[["center_torso"]] * 3),
    "its odds": (
        previewed(aims(3)),
        "targets.0.odds.by_location.left_arm",
        *[10 * (16 / 36 + 20 / 36 * 5 / 36)] * 2,
        10 * (1 / 2 + 1 / 2 * 5 / 36),
    ),
}

WEAPONS = {
    "an Ultra on a 2": (fires(ULTRA, roll=2), "jammed", True, True, False),
    "its odds of that": (previewed(fires(ULTRA)), f"{SHOT}.odds.jam", 1 / 36, 1 / 36, 0),
    "a Rotary on a 2": (fires({"name": "Rotary AC/5", "shots": 2}, roll=2), "jammed", True, True, True),
    "clearing it after firing": (
        ends_turn(mech(**JAMMED, turn={"fired": [{"weapon": "PPC"}]}), {"unjam.0": 12}, unjam=["w0"]),
        "unit.sheet.weapons.0.jammed",
        True,
        True,
        False,
    ),
    "after running": (
        ends_turn(mech(**JAMMED, movement="ran"), unjam=["w0"]),
        "unit.sheet.weapons.0.jammed",
        True,
        True,
        True,
    ),
    "ATM groups": (fires("ATM 6", 5, rolls={"cluster": 12}), "hits", [5, 5, 2], [5, 5, 2], [6, 6]),
    "an MRM": (fires("MRM 10"), "to_hit", 5, 5, 4),
    "its cluster roll": (fires("MRM 10"), "cluster", 0, 0, -1),
    "with Apollo": (fires("MRM 10", by=carrying("Apollo", weapons=["MRM 10"])), "to_hit", 4, 4, 4),
    "and that roll": (fires("MRM 10", by=carrying("Apollo", weapons=["MRM 10"])), "cluster", -1, -1, 0),
    "homing on a Narc pod": (fires(HOMING, at=PODDED), "to_hit", 4, 4, 3),
    "on both kinds of pod": (fires(HOMING, at={"pods": ["narc", "inarc"]}), "to_hit", 3, 3, 3),
    "on a pod in ECM": (fires(HOMING, at=ECM | PODDED), "to_hit", 4, 4, 4),
    "a flamer": (fires("Flamer", 1), "heated", 0, 0, 2),
    "told to heat, its damage": (fires({"name": "Flamer", "deal_heat": True}, 1), "hits", [], [], [2]),
    "at a tank": (fires({"name": "Flamer", "deal_heat": True}, 1, at=TANK), "hits", [], [], [2]),
    "at a platoon": (fires("Flamer", 1, at=PLATOON), "heated", 0, 0, 0),
    "a Heavy Gauss on the move": (
        fires("Heavy Gauss Rifle", 6, {"movement": "walked"}),
        "attacker.turn.piloting_owed",
        ["recoil"],
        ["recoil"],
        [],
    ),
    "an array": (fires(ARRAY, 1), "cluster", 0, 0, 2),
    "a Thunderbolt up close": (fires("Thunderbolt 10"), "damage", 5, 5, 10),
    "a capacitor on a 2": (
        fires("PPC", 4, mech("PPC Capacitor", **CHARGED), roll=2),
        "attacker.sheet.weapons.0.destroyed",
        True,
        True,
        False,
    ),
    "a gun behind a shield": (fires(gun("PPC", "left_arm"), 4, mech(left_arm=["Shield"])), "to_hit", 5, 5, 4),
    "armor-piercing rounds": (fires(PIERCING), "to_hit", 5, 5, 4),
    "their check of 9": (
        rolling(takes(mech(armor={"center_torso": 20}), 10, {"critical.0": 9}, effect="armor_piercing_10")),
        "events",
        *[["armor_damage", "critical_check"]] * 2,
        ["armor_damage", "critical_check", "critical_unplaced"],
    ),
    "semi-guided at a runner": (fires(GUIDED, 7, at=TAGGED | {"hexes_moved": 7}), "to_hit", 4, 4, 7),
    "through 3 of woods": (
        fires(GUIDED, 7, at=TAGGED | {"terrain": "heavy_woods"}, intervening={"light_woods": 1}),
        "to_hit",
        7,
        7,
        5,
    ),
    "through 1": (fires(GUIDED, 7, at=TAGGED | {"terrain": "light_woods"}), "to_hit", 5, 5, 4),
    "over cover": (fires(GUIDED, 7, at=TAGGED, partial_cover=True), "to_hit", 7, 5, 4),
    "indirectly": (fires(GUIDED, 7, at=TAGGED, indirect={}), "to_hit", 4, 4, 5),
    "their roll with a TAG": (fires(GUIDED, 7, at=TAGGED), "cluster", 0, 0, 2),
    "and without": (fires(GUIDED, 7), "cluster", 0, 0, -1),
}

DEFENSES = {
    "three flights at one system": (
        fires(["LRM 5", "LRM 15", "LRM 10"], 7, at=AMS),
        "targets.0.shots.*.cluster_modifier.total",
        [0, 0, 0],
        [0, -4, 0],
        [0, -4, -4],
    ),
    "the shots that it spends": (
        fires(["LRM 5"] * 3, 7, at=AMS),
        "targets.0.unit.sheet.ammunition.0.shots",
        12,
        11,
        10,
    ),
    "after it has fired once": (fires("LRM 5", 7, at=SPENT_ONCE), "cluster", 0, 0, -4),
    "and twice": (fires("LRM 5", 7, at=SPENT_TWICE), "cluster", 0, 0, 0),
    "a flight that rolls 5": (fires("LRM 10", 7, at=AMS, rolls={"cluster": 5}), "missiles", 6, 3, 0),
    "that rolls 6": (fires("LRM 10", 7, at=AMS, rolls={"cluster": 6}), "missiles", 6, 3, 3),
    "the odds of no damage": (
        previewed(fires("LRM 10", 7, at=AMS)),
        "targets.0.odds.damage.0.probability",
        3 / 36,
        3 / 36,
        3 / 36 + 33 / 36 * 10 / 36,
    ),
    "a single missile on 4": (
        fires("Thunderbolt 5", 6, at=AMS, rolls={"anti_missile": 4}),
        "hits",
        [5],
        [5],
        [],
    ),
    "on 3": (fires("Thunderbolt 5", 6, at=AMS, rolls={"anti_missile": 3}), "hits", [5], [], [5]),
    "ECM on the line": (fires(ARTEMIS, 7, ecm_on_line=True), "cluster", 0, 0, 2),
    "which is noted": (fires(ARTEMIS, 7, ecm_on_line=True), "notes", [], [], ["ecm"]),
    "ECM on the attacker": (fires(ARTEMIS, 7, ecm_on_attacker=True), "cluster", 0, 0, 0),
    "ECM on the target": (fires(ARTEMIS, 7, ecm_on_target=True), "cluster", 0, 0, 0),
    "ECM 8 hexes from each end": (on_board(ARTEMIS, [jammer("0610")]), "cluster", 0, 0, 2),
    "ECM 6 from the attacker": (on_board(ARTEMIS, [jammer("0612")]), "cluster", 0, 0, 0),
    "a Watchdog 5 from the target": (
        on_board(ARTEMIS, [at("1102", team="blue", **carrying("Watchdog CEWS"))]),
        "cluster",
        2,
        2,
        0,
    ),
    "C3 from long to short, in ECM": (fires("PPC", 18, SLAVE, ECM, c3_range=2), "to_hit", 8, 8, 6),
    "from medium": (fires("PPC", 12, SLAVE, ECM, c3_range=2), "to_hit", 6, 6, 5),
    "with the attacker in ECM": (
        fires("PPC", 18, SLAVE, c3_range=2, ecm_on_attacker=True),
        "to_hit",
        8,
        8,
        6,
    ),
    "a link past ECM": (on_board({"name": "PPC"}, [MASTER, jammer("0610")], by=SLAVE), "to_hit", 8, 8, 4),
    "a link from inside it": (
        on_board({"name": "PPC"}, [MASTER, jammer("0619")], by=SLAVE),
        "to_hit",
        8,
        8,
        6,
    ),
    "a clear friend as near as a jammed one": (
        on_board({"name": "PPC"}, [MASTER, at("0608", team="red", **SLAVE), jammer("1301")], by=SLAVE),
        "to_hit",
        4,
        4,
        4,
    ),
    "a friend that does not see": (
        on_board({"name": "PPC"}, [at("1002", team="red", **SLAVE)], {"0802": 5}, SLAVE),
        "to_hit",
        8,
        8,
        8,
    ),
}

DAMAGE = {
    "100 in a side torso": (bursts(5), "structure", 0, 0, 1),
    "its rear armor": (bursts(5), REAR, 0, 0, 0),
    "its front armor": (bursts(5), "armor", 0, 0, 15),
    "the center torso": (bursts(5), "unit.sheet.structure.center_torso", 0, 0, 31),
    "what counts toward a fall": (bursts(2), "unit.turn.phase_damage", 40, 40, 32),
    "20 leaves the armor": (bursts(1), REAR, 12, 12, 12),
    "40 in an arm of 17": (bursts(2, "left_arm"), "unit.sheet.structure.left_torso", 0, 0, 18),
    "takes the armor where it ends": (bursts(2, "left_arm"), REAR, 0, 0, 0),
    "100 in CASE": (bursts(5, case=["left_torso"]), "structure", 0, 0, 11),
    "takes 10 of the rear armor": (bursts(5, case=["left_torso"]), REAR, 0, 0, 2),
    "15 in CASE takes 5": (bursts(3, weapon="AC/5", case=["left_torso"]), REAR, 12, 12, 7),
    "100 in CASE II": (bursts(5, equipment=["CASE II"]), "structure", 20, 20, 20),
    "its rear armor then": (bursts(5, equipment=["CASE II"]), REAR, 0, 0, 2),
    "an arm's armor of 15": (bursts(5, "left_arm", ["CASE II"]), "armor", 7, 7, 5),
    "the pilot's hits": (bursts(1), "pilot", 2, 2, 1),
    "a Gauss rifle of 7 slots": (
        struck(["weapon:w0"], "left_torso", weapons=[gun("Gauss Rifle", "left_torso")]),
        "structure",
        1,
        1,
        7,
    ),
    "a charged PPC of 3, and its capacitor": (
        struck(["weapon:w0", "PPC Capacitor"], **CHARGED),
        "structure",
        2,
        2,
        9,
    ),
    "an M-pod": (struck(["weapon:w0"], weapons=[gun("M-Pod", "right_arm")]), "structure", 12, 12, 17),
    "a jammed Rotary, hit twice": (struck(["weapon:w0"] * 2, count=2, **JAMMED), "structure", 12, 12, 17),
    **{
        f"{name} after {count}": (
            struck(["weapon:w0"] * 4, count=count, weapons=[gun(name, "right_arm")]),
            "unit.sheet.weapons.0.destroyed",
            True,
            True,
            is_destroyed,
        )
        for name, count, is_destroyed in [
            ("AC/5", 1, False),
            ("LB 10-X AC", 1, False),
            ("Ultra AC/5", 1, False),
            ("AC/5", 2, True),
            ("PPC", 1, True),
        ]
    },
    "an autocannon that was hit before": (
        struck(
            ["weapon:w0"],
            weapons=[gun("AC/5", "right_arm")],
            tallies=[{"name": "autocannon_hit_0", "count": 1}],
        ),
        "unit.sheet.weapons.0.destroyed",
        True,
        True,
        True,
    ),
    **{
        f"life support at heat {heat}": (
            ends_turn({"heat": heat + 10, **hurt(life_support=1)}),
            "pilot",
            old,
            old,
            new,
        )
        for heat, old, new in ((9, 0, 0), (10, 0, 1), (19, 1, 1), (20, 1, 2), (26, 2, 2))
    },
    **{
        f"two head hits, and rolls of {first} and {second}": (
            takes(
                mech(armor={"head": 9}),
                [1, 1],
                {"consciousness.0": first, "hit.1.consciousness.0": second},
                "head",
            ),
            "unit.pilot.conscious",
            old,
            old,
            new,
        )
        for first, second, old, new in ((4, 12, True, False), (5, 2, False, True))
    },
    "two hits at once, and a first roll of 4": (
        ends_turn(
            {"heat": 36, **hurt(life_support=1)},
            {"life_support.consciousness.0": 4, "life_support.consciousness.1": 12},
        ),
        "unit.pilot.conscious",
        True,
        True,
        False,
    ),
}

PILOTING = {
    "a gyro hit": (status(hurt(gyro=1)), "piloting", 8, 8, 7),
    "named as a cause": (pilots({}, "gyro_hit"), "target", 8, 8, 7),
    **{
        f"{hits} to a heavy-duty gyro": (status(mech(HEAVY, **hurt(gyro=hits))), "piloting", old, old, new)
        for hits, old, new in ((1, 6, 6), (2, 8, 7), (3, 11, 8))
    },
    **{
        f"its hit number {hits + 1}": (
            struck(["gyro"], "center_torso", damage={"gyro": hits}, equipment=[HEAVY]),
            "owed",
            old,
            old,
            new,
        )
        for hits, old, new in (
            (0, ["gyro_hit"], []),
            (2, ["gyro_destroyed"], []),
            (3, ["gyro_destroyed"], ["gyro_destroyed"]),
        )
    },
    "landing on it": (
        moves("0609", unit=scenes.mech(jump=3, sheet={"equipment": [HEAVY]}, **hurt(gyro=1))),
        "piloting_rolls.*.target.total",
        [],
        [],
        [7],
    ),
    "a hip hit": (status(hurt(left_leg=["hip"])), "piloting", 7, 7, 6),
    "with the rest of that leg": (status(hurt(left_leg=LEG)), "piloting", 7, 7, 8),
    "a foot hit": (status(hurt(left_leg=["foot"])), "piloting", 6, 6, 5),
    "and its roll": (struck(["foot"], "left_leg"), "owed", ["leg_actuator_hit"], ["leg_actuator_hit"], []),
    "two hits in one leg": (
        struck(LEG, "left_leg", 2),
        "owed",
        *[["hip_hit", "leg_actuator_hit"]] * 2,
        ["hip_hit"],
    ),
    "one in each": (
        struck(LEG, "left_leg", turn={"piloting_owed": ["hip_hit"], "noted": ["right_leg_owes_a_roll"]}),
        "owed",
        *[["hip_hit", "hip_hit"]] * 3,
    ),
    "one in a later phase": (
        struck(LEG, "left_leg", turn={"noted": ["left_leg_owes_a_roll"]}),
        "owed",
        *[["hip_hit"]] * 3,
    ),
    "a lost leg": (status(without("left_leg")), "piloting", 10, 10, 9),
    **{
        f"a quad on {4 - len(lost)} legs": (status(quad(lost=lost)), "piloting", old, old, new)
        for lost, old, new in ((LEGS[:1], 5, 6), (LEGS, 10, 7), ((*LEGS, "left_arm"), 15, 9))
    },
    "standing up": (pilots({"prone": True}, "stand_up"), "target", 5, 5, 4),
    "on a board": (
        moves(["stand_up"], unit=scenes.mech(prone=True)),
        "piloting_rolls.0.target.total",
        5,
        5,
        4,
    ),
    "its heat": (ends_turn({"heat": 10, "turn": {"stand_attempts": 2}}), "heat", 2, 2, 0),
    "a fall on a 1": (falls(1), "fall.side", "front", "front", "rear"),
    "on a 4": (falls(4), "fall.side", "rear", "rear", "front"),
    "the turn on a 3": (falls(3), "fall.hexsides_turned", 2, 2, 0),
    "the pilot's roll, with damage": (
        falls(**hurt(gyro=1, left_leg=["hip"])),
        "fall.pilot_target.total",
        10,
        10,
        5,
    ),
    "from 2 levels": (falls(levels=2), "fall.pilot_target.total", 6, 6, 7),
    "shut down, with a skill of 2": (falls(shutdown=True, piloting=2), "fall.pilot_hurt", True, True, False),
    "a fall of 5 in water": (falls(terrain="water"), "fall.damage.total", 3, 3, 2),
}

MOVEMENT = {
    "a hip hit": (status(mech(walk=6, **hurt(left_leg=["hip"]))), "walk", 3, 3, 5),
    "with a foot": (status(mech(walk=6, **hurt(left_leg=["hip", "foot"]))), "walk", 3, 3, 4),
    "two hips": (status(mech(walk=6, **hurt(left_leg=["hip"], right_leg=["hip"]))), "walk", 0, 0, 4),
    "more actuators than MP": (status(mech(walk=2, **hurt(left_leg=LEG[1:]))), "walk", 0, 0, 1),
    "and heat after them": (status(mech(walk=2, heat=5, **hurt(left_leg=LEG[1:]))), "walk", 0, 0, 0),
    "running on one leg": (status(without("left_leg", walk=6)), "run", 1, 1, 2),
    "a step on it": (moves(AHEAD, unit=lame("left_leg")), CAUSES, [], [], ["walked_damaged"]),
    "a turn on it": (moves(["left"], unit=lame("left_leg")), CAUSES, [], [], []),
    "two steps on it": (
        moves(AHEAD * 2, unit=lame("left_leg")),
        "status",
        "not_allowed",
        "not_allowed",
        "resolved",
    ),
    "with no legs": (
        moves(["left"], unit=lame(*LEGS, prone=True)),
        "reasons.0.code",
        "too_far",
        "too_far",
        "cannot_move",
    ),
    **{
        f"a quad on {4 - len(lost)} legs": (status(quad(lost=lost, walk=6)), "walk", old, old, new)
        for lost, old, new in ((LEGS[:1], 5, 5), (LEGS, 1, 4), ((*LEGS, "left_arm"), 0, 1))
    },
    "turning on pavement": (
        moves(SKID, {"0605": "pavement"}, scenes.mech(walk=5)),
        CAUSES,
        ["skid"],
        ["skid"],
        [],
    ),
    "in a tank": (
        moves(SKID, {"0605": "pavement"}, tank(walk=5, **at("0610"))),
        CAUSES,
        ["skid"],
        ["skid"],
        [],
    ),
    "walking into water": (
        moves(AHEAD, {"0609": water(1)}),
        CAUSES,
        ["entering_water"],
        ["entering_water"],
        [],
    ),
    "running into it": (
        moves(AHEAD * 3, {"0607": water(1)}),
        "status",
        "not_allowed",
        "not_allowed",
        "resolved",
    ),
    "and that roll": (moves(AHEAD * 3, {"0607": water(1)}), "piloting_rolls.*.target.total", [4], [4], [5]),
    "depth 2, and its two levels": (moves(AHEAD, {"0609": water(2)}), "mp.total", 6, 6, 5),
    "a level backward": (
        moves(["backward"], {"0611": 1}),
        "status",
        "not_allowed",
        "not_allowed",
        "resolved",
    ),
    "with a hip hit": (
        moves(["backward"], {"0611": 1}, scenes.mech(**hurt(left_leg=["hip"]))),
        "reasons.*.code",
        *[["too_steep"]] * 3,
    ),
    "two levels forward with it": (
        moves(AHEAD, {"0609": 2}, scenes.mech(**hurt(left_leg=["hip"]))),
        "status",
        "resolved",
        "resolved",
        "not_allowed",
    ),
    **{
        f"MASC after {step} turns": (rolling(boosts(worn("masc", step))), "needed", old, old, new)
        for step, old, new in ((2, 7, 7), (3, 11, 10), (4, 13, 11), (5, 13, 11))
    },
    "a supercharger after 3": (rolling(boosts(worn("supercharger", 3))), "needed", 11, 11, 10),
    "radical heat sinks after 5": (ends_turn(worn("radical_heat_sinks", 5)), "events.0.needed", 13, 13, 11),
    "a MASC failure": (
        rolling(
            boosts(
                mech("MASC", switched_on=["masc"], left_leg=["hip"], right_leg=["hip"]),
                {"masc": 2, "masc.leg": 2, "masc.critical": 8},
            )
        ),
        "unit.damage.left_leg",
        ["hip"],
        ["hip"],
        [],
    ),
    "and a check of 12 on the right leg": (
        rolling(
            boosts(
                mech("MASC", switched_on=["masc"], left_leg=LEG, right_leg=LEG),
                {"masc": 2, "masc.leg": 2, "masc.critical": 12, "masc.right_leg": 2}
                | {f"masc.critical.slot.{n}": 1 for n in range(3)},
            )
        ),
        "unit.damage.right_leg",
        ["hip"],
        ["upper_leg"],
        LEG[:3],
    ),
}

LEFT_OUT = {
    name: (row, "notes" if row.path == FIRE else "notes.*.code", old, old, [*old, "not_applied"])
    for name, (row, old) in {
        "reactive armor": (takes(mech("Reactive Armor", armor={"center_torso": 9}), 1, kind="energy"), []),
        "a bombast laser": (fires("Bombast Laser"), []),
        "an accidental fall": (strikes("accidental_fall", elevation=-2), ["not_applied"]),
        "a quad's hip": (status(quad(**hurt(left_leg=["hip"]))), []),
        "a climb on pavement": (
            moves(AHEAD, {"0610": "pavement", "0609": {"terrain": "pavement", "level": 1}}),
            [],
        ),
        "a run with two faults": (moves(AHEAD * 4, unit=scenes.mech(**hurt(gyro=1, left_leg=["hip"]))), []),
    }.items()
}

CHANGES = {
    f"{part}: {name}": change
    for part, changes in {
        "blows": BLOWS,
        "firing": FIRING,
        "weapons": WEAPONS,
        "defenses": DEFENSES,
        "damage": DAMAGE,
        "piloting": PILOTING,
        "movement": MOVEMENT,
        "left out": LEFT_OUT,
    }.items()
    for name, change in changes.items()
}
