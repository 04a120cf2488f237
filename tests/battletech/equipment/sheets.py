"""Notes, the faults that players found, and sheets as the first release saved them."""

from tests.battletech.equipment.rows import (
    ARM,
    LEG,
    ammo,
    carrying,
    ends_turn,
    fires,
    gun,
    mech,
    pilots,
    status,
    strikes,
    takes,
)

ODD = "Mirage Projector"
UNKNOWN = mech(head=[ODD], armor={"center_torso": 30})
AC20 = mech(weapons=[gun("AC/20", "right_torso")], turn={"fired": [{"weapon": "AC/20", "id": "w0"}]})
FULL = {"center_torso": [*["heat_sink"] * 6, "filler", "gyro!", "gyro", "heat_sink"]}
AWAKE = {"consciousness.0": 12, "consciousness.1": 12}


def saved(name, location="left_torso", kind="equipment", count=1, **fields):
    """Release 1.0.0 gave a sheet no `equipment`, and these names to its slots."""
    return mech(**{location: [f"{kind}={name}"] * count}, **fields)


def name_only(name, **fields):
    return mech(weapons=[{"name": name, "name_only": True}], **fields)


def explodes(shots, at="center_torso", **fields):
    return mech(ammunition=[ammo("AC/20", shots, id="b")], **{at: ["ammunition:b"]}, **fields)


def on_d6(unit, throws):
    rolls = {"critical.0": 8} | {f"critical.0.slot.0.{key}": roll for key, roll in throws.items()}
    return takes(unit, 1, rolls).under(slots_on_d6=True)


ROWS = {
    **{
        f"unknown equipment is named when it {how}": row.gives(notes=["not_applied"], said=ODD)
        for how, row in {
            "fires": fires("PPC", 4, UNKNOWN),
            "is fired on": fires("PPC", 4, at=UNKNOWN),
            "strikes": strikes("kick", UNKNOWN),
            "is struck": strikes("kick", at=UNKNOWN),
            "takes damage": takes(UNKNOWN, 1),
            "pilots": pilots(UNKNOWN, rolls={"piloting": 12}),
            "ends its turn": ends_turn(UNKNOWN),
            "is looked at": status(UNKNOWN),
        }.items()
    },
    **{
        f"{name} with no slots is named": ask(mech(name, armor={"center_torso": 9})).gives(
            said=f"{name} does nothing"
        )
        for name, ask in {
            "Modular Armor": lambda unit: takes(unit, 1),
            "CASE II": lambda unit: takes(unit, 1),
            "Shield": lambda unit: fires("PPC", 4, unit),
            "Talons": lambda unit: strikes("kick", unit),
            "Actuator Enhancement System": pilots,
        }.items()
    },
    "and not with them": takes(mech(center_torso=["Modular Armor"]), 1).gives(notes=[]),
    "not once it is destroyed": fires("PPC", 4, mech(head=[f"{ODD}!"])).gives(notes=[]),
    "spikes bear on a blow": strikes("kick", at=carrying("Spikes")).gives(said="Spikes"),
    "and not on a shot": fires("PPC", 4, at=carrying("Spikes")).gives(notes=[]),
    "a Blue Shield bears on a shot": fires("PPC", 4, at=carrying("Blue Shield Particle Field Damper")).gives(
        said="Blue Shield"
    ),
    "a searchlight bears on nothing": status(mech("Searchlight", "Lift Hoist", "Cargo (2 tons)")).gives(
        notes=[]
    ),
    **{
        f"it cannot have {how}": fires("PPC", 4, mech(walk=4, jump=0, **fields)).gives(
            notes=["implausible"], to_hit=to_hit
        )
        for how, fields, to_hit in [
            ("jumped with no jets", {"movement": "jumped"}, 7),
            ("moved with no movement", {"hexes_moved": 5}, 4),
            ("walked 5", {"movement": "walked", "hexes_moved": 5}, 5),
            ("run 7", {"movement": "ran", "hexes_moved": 7}, 6),
        ]
    },
    "it can have run 6": fires("PPC", 4, mech(walk=4, movement="ran", hexes_moved=6)).gives(notes=[]),
    "a target needs no movement": fires("PPC", 4, at={"hexes_moved": 5}).gives(notes=[]),
    "a target that cannot have jumped": strikes("kick", at=carrying(jump=0, movement="jumped")).gives(
        notes=["implausible"]
    ),
    "a turn that cannot have been": ends_turn({"hexes_moved": 5}).gives(notes=["implausible"]),
    "a shot notes its target": fires("PPC", 4, at={"id": "a"}).gives({"attacker.turn.primary_target": "a"}),
    **{
        f"a later request at {target}, {arc}": fires(
            "PPC", 4, {"turn": {"primary_target": "a"}}, {"id": target}, arc=arc
        ).gives(to_hit=to_hit)
        for target, arc, to_hit in [("a", "forward", 4), ("b", "forward", 5), ("b", "rear", 6)]
    },
    "a later request with no ids": fires("PPC", 4, {"turn": {"fired": [{"weapon": "AC/5"}]}}).gives(
        to_hit=4, notes=["figure_missing"]
    ),
    "a wrong location fires no gun twice": fires(gun("AC/20", "left_torso"), 3, AC20).gives(
        refused=["already_fired"]
    ),
    "a tank does not fire into its own hex": fires("Medium Laser", 0, {"type": "vehicle"}).gives(
        refused=["own_hex"]
    ),
    "a gun may be split with the head": fires(
        [], 2, mech(weapons=[gun("AC/20", "center_torso", second_location="head")])
    ).gives(to_hit=4),
    **{
        f"no jump {why}": status(mech(jump=5, prone=True, **fields)).gives(jump=0)
        for why, fields in [
            ("with no gyro", {"damage": {"gyro": 2}}),
            ("with no legs", {"structure": {"left_leg": 0, "right_leg": 0}}),
            ("from under water", {"terrain": "water"}),
        ]
    },
    "a 'Mech that is shut down falls when kicked": pilots({"shutdown": True}, "kicked").gives(passed=False),
    "one that has just shut down rolls": pilots({"shutdown": True}, "shutdown", rolls={"piloting": 8}).gives(
        passed=True
    ),
    **{
        f"attempt {attempts + 1} to stand, with {walk} MP": pilots(
            mech(prone=True, walk=walk, turn={"stand_attempts": attempts}), "stand_up"
        ).gives(status=result)
        for walk, attempts, result in [
            (1, 0, "resolved"),
            (1, 1, "not_allowed"),
            (4, 2, "resolved"),
            (4, 3, "not_allowed"),
            (0, 0, "not_allowed"),
        ]
    },
    "an explosion that takes the center torso kills": takes(explodes(5), 1, {"critical.0": 8}).gives(
        pilot=6, destroyed=True
    ),
    "from a side torso too": takes(explodes(5, "left_torso"), 1, {"critical.0": 8}, "left_torso").gives(
        pilot=6
    ),
    "but not behind CASE": takes(
        explodes(5, "left_torso", case=["left_torso"]), 1, {"critical.0": 8} | AWAKE, "left_torso"
    ).gives(pilot=2, destroyed=False),
    "a torso emptied in this phase passes nothing inward": takes(
        mech(left_torso=["heat_sink"], center_torso=["gyro"]),
        [2, 2],
        {"critical.0": 8, "hit.1.critical.0": 8},
        "left_torso",
    ).gives({"unit.damage.gyro": 0}),
    "one emptied earlier does": takes(
        mech(left_torso=["heat_sink!"], center_torso=["gyro"]), 2, {"critical.0": 8}, "left_torso"
    ).gives({"unit.damage.gyro": 1}),
    "the phase's end forgets which": pilots({"turn": {"criticals_in": ["left_torso"]}}, "none").gives(
        {"unit.turn.criticals_in": []}
    ),
    "two d6 are asked for": on_d6(mech(**FULL), {}).gives(
        {"needs.*.notation": ["1d6", "1d6"]}, status="needs_dice"
    ),
    "the upper block": on_d6(mech(**FULL), {"block.0": 3, "row.0": 3}).gives(
        {"unit.sheet.slots.center_torso.2.hit": True}
    ),
    "the lower block, thrown until a slot can be hit": on_d6(
        mech(**FULL), {"block.0": 4, "row.0": 1, "block.1": 6, "row.1": 2, "block.2": 5, "row.2": 3}
    ).gives({"unit.damage.gyro": 2}),
    "one block takes one d6": on_d6(
        mech(center_torso=["filler", "gyro", "engine"]), {"row.0": 6, "row.1": 3}
    ).gives({"unit.damage.engine": 1}),
    "a unit's status changes nothing": status(
        mech(walk=4, heat=13, damage={"sensors": 1}, movement="walked")
    ).gives({"unit.heat": 13}, walk=2, run=3, gunnery=9, heat=4, refused=[]),
    "the status of its weapons": status(
        mech(
            weapons=["AC/5", "SRM 2", {"name": "PPC", "destroyed": True}],
            ammunition=[ammo("AC/5", 7), ammo("AC/5", 20)],
        )
    ).gives(
        {
            "weapons.*.shots_left": [27, 0, None],
            "weapons.*.reasons.*.code": [[], ["no_ammunition"], ["weapon_destroyed"]],
        }
    ),
    "the status of a 'Mech that is shut down": status({"shutdown": True}).gives(
        {"piloting.total": 8}, refused=["shutdown"]
    ),
    "saved: a weapon known by name only": fires({"id": "w0"}, 6, name_only("Light PPC")).gives(hits=[5]),
    "saved: a Clan rotary autocannon": fires({"id": "w0"}, 21, name_only("Clan Rotary AC/5")).gives(
        to_hit=8, hits=[5]
    ),
    "saved: one that is still unknown": fires({"id": "w0"}, 6, name_only("Arrow IV")).gives(
        refused=["unknown_figures"]
    ),
    "saved: an MML's bins": fires(
        {"id": "w0", "missiles": "srm"},
        3,
        name_only(
            "MML 7", ammunition=[ammo("MML 7", 17, damage_per_shot=7), ammo("MML 7", 14, damage_per_shot=14)]
        ),
    ).gives(left=[17, 13]),
    "saved: a targeting computer": fires("PPC", 4, saved("Targeting Computer")).gives(to_hit=3),
    "saved: ECM": fires("ATM 6", 5, at=saved("ECM Suite")).gives(cluster=0),
    "saved: MASC": status(saved("MASC", walk=4, switched_on=["masc"])).gives(run=8),
    "saved: myomer": strikes("kick", saved("Triple Strength Myomer", kind="filler", count=6, heat=9)).gives(
        to_hit=3, damage=20
    ),
    "saved: industrial myomer": strikes(
        "kick", saved("Triple Strength Myomer", kind="filler", count=12)
    ).gives(to_hit=5, damage=20),
    "saved: a vibroblade": strikes("Vibroblade", mech(left_arm=[*ARM, *["Vibroblade"] * 2])).gives(damage=10),
    "saved: a torso cockpit": status(mech(center_torso=["cockpit"])).gives(piloting=6),
    "saved: stealth armor": fires(
        "PPC", 18, at=mech(left_leg=[*LEG, "filler=Armor"], head=["ECM Suite"], switched_on=["stealth"])
    ).gives(to_hit=10),
    "saved: other special armor": takes(saved("Armor", kind="filler", armor={"center_torso": 9}), 5).gives(
        armor=4, said="special armor"
    ),
}
