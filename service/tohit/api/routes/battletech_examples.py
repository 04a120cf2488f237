"""The longer example bodies of the BattleTech routes."""

WARDEN = {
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

SALVOS = {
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
        "attacker": WARDEN,
        "targets": [
            {
                "unit": {**WARDEN, "id": "rival", "name": "Rival"},
                "range": 3,
                "side": "left",
                "weapons": [{"id": "cannon", "shots": 2}, {"id": "missiles"}, {"name": "Medium Laser"}],
            }
        ],
    },
}

BLOWS = {
    "a kick": {
        "attack": "kick",
        "attacker": {"tonnage": 65, "movement": "walked"},
        "target": {"hexes_moved": 3},
    },
    "a charge in Total Warfare": {
        "edition": "tw",
        "attack": "charge",
        "attacker": {"tonnage": 80, "piloting": 4, "movement": "ran", "hexes_moved": 5},
        "target": WARDEN,
        "side": "left",
    },
    "death from above": {
        "attack": "death_from_above",
        "attacker": {**WARDEN, "movement": "jumped"},
        "target": {"tonnage": 70, "terrain": "heavy_woods"},
        "elevation": -1,
    },
}
