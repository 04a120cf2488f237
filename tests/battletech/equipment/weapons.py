"""The later weapons. Gunnery is 4, and a cluster roll of 7 strikes with about three fifths."""

from tests.battletech.equipment.rows import (
    AMS,
    CT,
    DOWN,
    ECM,
    TANK,
    ammo,
    carrying,
    ends_turn,
    fires,
    gun,
    mech,
    takes,
)

SEVEN = {"cluster": 7}
MML = mech(weapons=["MML 7"], ammunition=[ammo("MML 7", 17), ammo("MML 7", 14, missiles="srm")])
LRMS, SRMS = ({"name": "MML 7", "missiles": kind} for kind in ("lrm", "srm"))
CLAN = {"faction": "clan", "gunnery": 4}
INDIRECT = {"indirect": {}}


def capacitor(charged=True, **fields):
    weapons = [gun("PPC", "right_torso", charged=charged)]
    return mech(weapons=weapons, right_torso=["weapon:w0", "PPC Capacitor"], **fields)


def array(broken=(), shots=100):
    names = ["Heavy Machine Gun Array", *["Heavy Machine Gun"] * 4]
    weapons = [gun(name, "left_torso", destroyed=index in broken) for index, name in enumerate(names)]
    return mech(weapons=weapons, ammunition=[ammo("Heavy Machine Gun", shots)])


def guided(launcher, *slots, kind="standard"):
    bins = [ammo(launcher, 6, kind=kind)]
    return mech(
        weapons=[gun(launcher, "left_torso")], left_torso=["weapon:w0", *slots], ammunition=bins, **CLAN
    )


FIFTH = guided("LRM 20", "Artemis V", "Artemis V", kind="artemis")
ARRAY = "Heavy Machine Gun Array"
CHARGED = "unit.sheet.weapons.0.charged"
WET = {"terrain": "water", "depth": 2}

ROWS = {
    "an MML's LRMs": fires(LRMS, 4, MML, rolls=SEVEN).gives(to_hit=7, hits=[4], left=[16, 14]),
    "an MML's SRMs": fires(SRMS, 4, MML, rolls=SEVEN).gives(to_hit=6, hits=[2] * 4, left=[17, 13]),
    "an MML's LRMs land in fives": fires(LRMS, 21, rolls={"cluster": 12}).gives(to_hit=8, hits=[5, 2]),
    "an MML's SRMs reach 9": fires(SRMS, 10).gives(refused=["out_of_range"]),
    "an MML's LRMs fire indirectly": fires(LRMS, 7, **INDIRECT).gives(to_hit=5, refused=[]),
    "an MML's SRMs do not": fires(SRMS, **INDIRECT).gives(refused=["direct_fire_only"]),
    "an MML takes SRMs up close": fires("MML 7", 3, MML).gives(left=[17, 13]),
    "an MML takes LRMs further off": fires("MML 7", 7, MML).gives(left=[16, 14]),
    "an MML with no such bin": fires(SRMS, 3, mech(weapons=["MML 7"], ammunition=[ammo("MML 7", 3)])).gives(
        refused=["no_ammunition"]
    ),
    "an MML with Artemis": fires(SRMS | {"artemis": True}).gives(cluster=2),
    "an MML homes on a Narc pod": fires(LRMS | {"ammo": "narc"}, 7, at={"pods": ["narc"]}).gives(cluster=2),
    "only an MML has a choice of missiles": fires({"name": "LRM 5", "missiles": "srm"}).is_refused_at(
        "/targets/0/weapons/0/missiles"
    ),
    **{
        f"{name} at {distance}": fires(name, distance).gives(to_hit=to_hit, hits=[damage])
        for name, distance, to_hit, damage in [
            ("Snub-Nose PPC", 9, 4, 10),
            ("Snub-Nose PPC", 10, 6, 8),
            ("Snub-Nose PPC", 14, 8, 5),
            ("Medium VSP Laser", 2, 1, 9),
            ("Medium VSP Laser", 5, 4, 7),
            ("Medium VSP Laser", 9, 7, 5),
            ("Thunderbolt 15", 4, 6, 7),
            ("Thunderbolt 15", 5, 5, 7),
            ("Thunderbolt 15", 6, 4, 15),
            ("Improved Heavy Gauss Rifle", 19, 8, 22),
            ("Heavy Rifle", 3, 4, 6),
        ]
    },
    "variable damage goes by the attacker's own range": fires("Snub-Nose PPC", 14, c3_range=1).gives(
        to_hit=4, hits=[5]
    ),
    "a HAG at short range": fires("HAG/20", 5, rolls=SEVEN).gives(cluster=2, hits=[5, 5, 5, 1]),
    "a HAG at medium range": fires("HAG/30", 9, rolls=SEVEN).gives(cluster=0, missiles=18),
    "a HAG at long range": fires("HAG/20", 17, rolls={"cluster": 6}).gives(cluster=-2, hits=[5, 4]),
    "no AMS meets a HAG": fires("HAG/40", 9, at=AMS).gives(
        {"targets.0.unit.sheet.ammunition.0.shots": 12}, cluster=0
    ),
    "a plasma rifle on a 'Mech": fires("Plasma Rifle", rolls={"heat": 4}).gives(hits=[10], heated=4),
    "a plasma rifle on a tank": fires("Plasma Rifle", at=TANK, rolls={"damage": 7}).gives(hits=[5, 5, 5, 2]),
    "a plasma cannon on a 'Mech": fires("Plasma Cannon", rolls={"heat": 11}).gives(hits=[], heated=11),
    "a plasma cannon on a tank": fires("Plasma Cannon", at=TANK, rolls={"damage": 13}).gives(hits=[5, 5, 3]),
    **{
        f"cover stops the heat of a {name}": fires(weapon, rolls={"location.0": 5}, partial_cover=True).gives(
            events=["heat_stopped"]
        )
        for name, weapon in [
            ("plasma cannon", "Plasma Cannon"),
            ("plasma rifle", "Plasma Rifle"),
            ("flamer", {"name": "Flamer", "deal_heat": True}),
        ]
    },
    "an ER flamer's heat": fires({"name": "ER Flamer", "deal_heat": True}).gives(hits=[], heated=1),
    "a heavy flamer's heat": fires({"name": "Heavy Flamer", "deal_heat": True}).gives(hits=[], heated=4),
    "15 heat from outside at most": ends_turn({"turn": {"external_heat": 17}}).gives(heat=5),
    "a capacitor charges": ends_turn(capacitor(False, heat=10, switched_on=["ppc_capacitor"])).gives(
        {CHARGED: True}, heat=5
    ),
    "a capacitor that is off does not": ends_turn(capacitor(False, heat=10)).gives({CHARGED: False}, heat=0),
    "nor one whose PPC fired": ends_turn(
        capacitor(False, switched_on=["ppc_capacitor"], turn={"fired": [{"weapon": "PPC", "id": "w0"}]})
    ).gives({CHARGED: False}, heat=0),
    "a capacitor holds its charge": ends_turn(capacitor(heat=10)).gives({CHARGED: True}, heat=5),
    "a charged shot": fires("PPC", 4, capacitor()).gives(
        {"attacker.sheet.weapons.0.charged": False}, hits=[15], heat=15
    ),
    "a charged miss": fires("PPC", 4, capacitor(), roll=3).gives(
        {"attacker.sheet.weapons.0.charged": False, "attacker.sheet.weapons.0.destroyed": False}, heat=15
    ),
    "a charged shot rolls 2": fires("PPC", 4, capacitor(), DOWN, 2).gives(
        {"attacker.sheet.weapons.0.destroyed": True}, hit=True
    ),
    "only a PPC holds a charge": ends_turn(mech(weapons=[{"name": "AC/5", "charged": True}])).is_refused_at(
        "/unit/sheet/weapons/0/charged"
    ),
    "a Streak LRM hits": fires("Streak LRM 15", 1).gives(to_hit=4, hits=[5, 5, 5], heat=5),
    "a Streak LRM misses": fires(
        "Streak LRM 15", 1, mech(weapons=["Streak LRM 15"], ammunition=[ammo("Streak LRM 15", 8)]), roll=3
    ).gives(heat=0, left=[8]),
    "a Streak LRM is not fired indirectly": fires("Streak LRM 5", **INDIRECT).gives(
        refused=["direct_fire_only"]
    ),
    "a Streak LRM meets an AMS": fires("Streak LRM 10", at=AMS).gives(hits=[5, 1]),
    **{
        f"a laser AMS of the {faction}": fires(
            "LRM 10", 7, at=carrying(weapons=["Laser AMS"], ammunition=[], faction=faction)
        ).gives({"targets.0.unit.turn.fired.*.heat": [heat]}, cluster=-4)
        for faction, heat in [("inner_sphere", 7), ("clan", 5)]
    },
    "an AMS takes the heavier flight": fires(["SRM 2", "LRM 20"], 7, at=AMS).gives(
        {"targets.0.shots.*.cluster_modifier.total": [0, -4]}
    ),
    "an array of four": fires(ARRAY, 1, array(), rolls=SEVEN | CT).gives(
        hits=[3] * 3, places=["center_torso"] * 3, left=[96]
    ),
    "an array rolls on its working guns": fires(ARRAY, 1, array([1]), rolls={"cluster": 12}).gives(
        hits=[3] * 3, left=[97]
    ),
    "an array with two rounds": fires(ARRAY, 1, array(shots=2), rolls={"cluster": 12}).gives(
        hits=[3] * 2, left=[0]
    ),
    "an array with no guns": fires(ARRAY, 1, array([1, 2, 3, 4])).gives(refused=["nothing_linked"]),
    "an array fires for its guns": fires([], 1, array()).gives(fired=["w0"]),
    "the guns of a broken array fire singly": fires([], 1, array([0])).gives(fired=["w1", "w2", "w3", "w4"]),
    "a linked gun does not fire again": fires([ARRAY, {"id": "w1"}], 1, array()).gives(
        {"targets.0.shots.1.reasons.*.code": ["already_fired"]}
    ),
    "a Thunderbolt fires indirectly": fires("Thunderbolt 20", 6, **INDIRECT).gives(to_hit=5, hits=[20]),
    "a Thunderbolt is shot down": fires("Thunderbolt 10", 6, at=AMS, rolls={"anti_missile": 3}).gives(
        {"targets.0.unit.sheet.ammunition.0.shots": 11}, hits=[]
    ),
    "a Thunderbolt gets through": fires("Thunderbolt 10", 6, at=AMS, rolls={"anti_missile": 4}).gives(
        hits=[10]
    ),
    "a Clan rotary autocannon": fires(
        {"name": "Rotary AC/5", "shots": 6}, 7, CLAN, roll=4, rolls=SEVEN
    ).gives(hits=[5] * 4, heat=6, jammed=True),
    "Artemis V": fires("LRM 20", 10, FIFTH, rolls={"cluster": 6}).gives(to_hit=5, missiles=16),
    "Artemis V in ECM": fires("LRM 20", 10, FIFTH, ECM, rolls={"cluster": 6}).gives(to_hit=6, missiles=12),
    "Artemis V fired indirectly": fires("LRM 20", 10, FIFTH, **INDIRECT).gives(to_hit=7, cluster=0),
    "Artemis V with plain missiles": fires("LRM 20", 10, guided("LRM 20", "Artemis V", "Artemis V")).gives(
        to_hit=6, cluster=0
    ),
    "Artemis V that is hit": fires(
        "LRM 20", 10, guided("LRM 20", "Artemis V", "Artemis V!", kind="artemis")
    ).gives(to_hit=6, cluster=0),
    "an extended LRM inside its minimum": fires("Extended LRM 15", 8, rolls=SEVEN).gives(
        to_hit=7, missiles=5
    ),
    "an extended LRM at its minimum": fires("Extended LRM 20", 10, rolls={"cluster": 12}).gives(
        to_hit=5, missiles=10
    ),
    "an extended LRM past it": fires("Extended LRM 15", 11, at={"pods": ["narc"]}, rolls=SEVEN).gives(
        to_hit=4, hits=[5, 4]
    ),
    "Apollo, in ECM": fires("MRM 10", 3, guided("MRM 10", "Apollo"), ECM).gives(to_hit=4, cluster=-1),
    **{
        f"of three MRMs, {listed} serves {served}": fires(
            [{"id": f"w{n}"} for n in range(3)], 3, carrying(*listed, weapons=["MRM 10"] * 3)
        ).gives({"targets.0.shots.*.to_hit.total": [4 if n in served else 5 for n in range(3)]})
        for listed, served in [(["Apollo"], [0]), (["Apollo (w2)"], [2]), (["Apollo", "Apollo (w2)"], [0, 2])]
    },
    "one listed capacitor charges one PPC": ends_turn(
        carrying("PPC Capacitor (w1)", weapons=["PPC"] * 2, switched_on=["ppc_capacitor"])
    ).gives({"unit.sheet.weapons.*.charged": [False, True]}),
    "Apollo that is hit": fires("MRM 10", 3, guided("MRM 10", "Apollo!")).gives(to_hit=5, cluster=0),
    "an improved ATM locks": fires("Improved ATM 9", 5).gives(hits=[5, 5, 5, 3]),
    "an improved ATM misses": fires({"name": "Improved ATM 3", "ammo": "he"}, roll=3).gives(damage=9, heat=0),
    "an improved ATM fired indirectly": fires("Improved ATM 9", 5, rolls=SEVEN, **INDIRECT).gives(
        cluster=0, missiles=5
    ),
    "an improved heavy Gauss recoils": fires("Improved Heavy Gauss Rifle", 5, {"movement": "walked"}).gives(
        {"attacker.turn.piloting_owed": ["recoil"]}
    ),
    "but not at a standstill": fires("Improved Heavy Gauss Rifle", 5).gives(
        {"attacker.turn.piloting_owed": []}
    ),
    "a Silver Bullet": fires("Silver Bullet Gauss Rifle", rolls=SEVEN).gives(to_hit=3, hits=[1] * 9),
    **{
        f"a bombast laser at {power}": fires({"name": "Bombast Laser", "power": power}).gives(
            to_hit=to_hit, hits=[power], heat=power
        )
        for power, to_hit in [(7, 4), (8, 5), (9, 5), (10, 6), (11, 6), (12, 7)]
    },
    "a bombast laser in the heat phase": ends_turn(
        {"heat": 10}, weapons=[{"name": "Bombast Laser", "power": 7}]
    ).gives(heat=7),
    "a charged PPC in the heat phase": ends_turn(capacitor(), weapons=[{"name": "PPC"}]).gives(
        {CHARGED: False}, heat=5
    ),
    "a prototype laser in the heat phase": ends_turn(
        {}, weapons=[{"name": "Prototype ER Large Laser"}]
    ).is_refused_at("/weapons/0/heat"),
    "only a bombast laser has a power": fires({"name": "PPC", "power": 9}).is_refused_at(
        "/targets/0/weapons/0/power"
    ),
    "a prototype laser runs hot": fires("Prototype ER Large Laser", roll=3, rolls={"heat": 5}).gives(heat=17),
    "a Clan prototype does not": fires("Prototype ER Medium Laser").gives(heat=5, notes=[]),
    **{
        f"a {name} rolls {roll}": fires(name, at=DOWN, roll=roll).gives(jammed=roll == 2)
        for name in ("Prototype LB 10-X AC", "Prototype Gauss Rifle", "Prototype AC/10")
        for roll in (2, 3)
    },
    "a prototype Streak": fires("Prototype Streak SRM 6", rolls={"cluster": 5}).gives(cluster=4, missiles=5),
    "a prototype rocket": fires("Prototype Rocket Launcher 10", rolls={"cluster": 5}).gives(
        cluster=-1, missiles=4
    ),
    "a hyper-velocity gun bursts": fires(
        "HVAC/2", 4, mech(weapons=[gun("HVAC/2", "left_arm")]), roll=2, rolls={"explosion.critical.0": 2}
    ).gives({"attacker.sheet.structure.left_arm": 6, "attacker.pilot.hits": 2}),
    "a mortar fired directly": fires("'Mech Mortar 8", 7, rolls=SEVEN).gives(to_hit=7, hits=[2] * 5),
    "a mortar fired indirectly": fires("'Mech Mortar 8", 7, **INDIRECT).gives(to_hit=5),
    **{
        f"an M-pod at {distance}": fires("M-Pod", distance, rolls={"cluster": 12}).gives(hits=[1] * pellets)
        for distance, pellets in [(1, 15), (2, 10), (3, 5)]
    },
    "a rifle on commercial armor": fires("Heavy Rifle", at=carrying("Commercial Armor")).gives(hits=[9]),
    "a torpedo on land": fires("SRT 4").gives(refused=["torpedo_out_of_water"]),
    "a torpedo in water": fires("SRT 4", 3, WET, WET).gives(refused=[], notes=["not_applied"]),
    "a laser insulator": fires(
        "Medium Laser", 3, mech(weapons=[gun("Medium Laser", "head")], head=["weapon:w0", "Laser Insulator"])
    ).gives(heat=2),
    "a rack of any size": fires(
        {
            "name": "Zap",
            "figures": {"damage": 1, "rack_size": 7, "short_range": 3, "medium_range": 6, "long_range": 9},
        },
        rolls=SEVEN,
    ).gives(missiles=4),
    **{
        f"what a {name} does is left to the table": fires(name, 1).gives(notes=["not_applied"])
        for name in ("TSEMP Cannon", "Taser", "Fluid Gun", "Nail Gun")
    },
}


def bursts(damage, **fields):
    """The first slot of a 100-ton 'Mech's center torso is hit through its armor."""
    unit = mech(tonnage=100, armor={"center_torso": 9}, **fields)
    rolls = {"critical.0": 8}
    if damage:
        rolls |= {"critical.1": 2, "consciousness.0": 12, "consciousness.1": 12}
    if len(fields["center_torso"]) > 1:
        rolls["critical.0.slot.0"] = 1
    return takes(unit, 0, rolls, critical_check=True).gives(
        armor=9, structure=31 - damage, pilot=2 * bool(damage)
    )


SHOTS = [
    ("Light AC/5", {}, 5), ("LB 10-X AC", {"kind": "cluster"}, 10), ("ProtoMech AC/8", {}, 8),
    ("HVAC/10", {}, 10), ("Extended LRM 15", {}, 15), ("Streak LRM 10", {}, 10), ("MRM 20", {}, 20),
    ("MML 7", {}, 7), ("MML 7", {"missiles": "srm"}, 14), ("Streak SRM 6", {}, 12),
    ("'Mech Mortar 4", {}, 8), ("ATM 6", {"kind": "er"}, 6), ("Improved ATM 9", {}, 18),
    ("Improved ATM 9", {"kind": "he"}, 27), ("Thunderbolt 15", {}, 15), ("Light Machine Gun", {}, 1),
    ("Heavy Machine Gun", {}, 3), ("AMS", {}, 2), ("Flamer (Vehicle)", {}, 2), ("Heavy Flamer", {}, 2),
    ("Narc", {}, 2), ("Narc", {"munition": "explosive"}, 4), ("iNarc", {}, 3),
    ("iNarc", {"munition": "explosive"}, 6), ("AP Gauss Rifle", {}, 0), ("HAG/20", {}, 0),
    ("Magshot", {}, 0), ("Silver Bullet Gauss Rifle", {}, 0), ("Plasma Rifle", {}, 0),
    ("Plasma Cannon", {}, 0),
]  # fmt: skip
GUNS = {
    "AP Gauss Rifle": 3, "Magshot": 3, "HAG/20": 10, "HAG/30": 15, "HAG/40": 20, "Light Gauss Rifle": 16,
    "Silver Bullet Gauss Rifle": 20, "Heavy Gauss Rifle": 25, "Improved Heavy Gauss Rifle": 30,
    "Improved Heavy Small Laser": 3, "Improved Heavy Medium Laser": 5, "Improved Heavy Large Laser": 8,
    "M-Pod": 5, "B-Pod": 2, "TSEMP Cannon": 10, "Taser": 6, "HVAC/5": 5, "Rotary AC/5": 0, "Plasma Rifle": 0,
}  # fmt: skip
for _weapon, _load, _damage in SHOTS:
    ROWS[f"a shot of {_weapon} {list(_load.values())} explodes"] = bursts(
        _damage, ammunition=[ammo(_weapon, 1, id="b", **_load)], center_torso=["ammunition:b"]
    )
for _weapon, _damage in GUNS.items():
    ROWS[f"a {_weapon} is hit"] = bursts(_damage, weapons=[_weapon], center_torso=["weapon:w0"])

PPC = gun("PPC", "center_torso", charged=True)
COOKED = [ammo("MML 7", 17), ammo("MML 7", 2, missiles="srm"), ammo("MML 7", 14, missiles="srm")]
ROWS |= {
    "a jammed rotary is hit": bursts(
        5, weapons=[{"name": "Rotary AC/5", "jammed": True}], center_torso=["weapon:w0"]
    ),
    "a charged PPC is hit": bursts(15, weapons=[PPC], center_torso=["weapon:w0", "PPC Capacitor"]),
    "a charged capacitor is hit": bursts(15, weapons=[PPC], center_torso=["PPC Capacitor", "weapon:w0"]),
    "an empty capacitor is hit": bursts(
        0, weapons=[PPC | {"charged": False}], center_torso=["PPC Capacitor", "weapon:w0"]
    ),
    "a coolant pod is hit": bursts(10, center_torso=["Coolant Pod"]),
    "a weapon explodes once": bursts(
        0, weapons=["HAG/20"], center_torso=["weapon:w0", "weapon:w0", "weapon:w0!"]
    ),
    "heat sets off the worst shot, in the fullest bin": ends_turn(
        mech(heat=29, ammunition=COOKED), {"explosion": 3, "shutdown": 12}
    ).gives({"unit.sheet.ammunition.*.shots": [17, 2, 0], "events.2.damage": 196}),
    "heat sets off no Gauss rifle": ends_turn(
        mech(heat=29, weapons=["HAG/20"], ammunition=[ammo("HAG/20", 6)]), {"shutdown": 12}
    ).gives(events=["shutdown_avoided"]),
}
