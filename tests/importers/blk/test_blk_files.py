import json

import msgspec
import pytest
from typer.testing import CliRunner

from tohit import battletech as bt
from tohit.cli import app
from tohit.core.errors import Invalid
from tohit.importers.units import import_unit

ROUTE = "/v1/battletech/units/import"
BLOCKS = {
    "BlockVersion": "1",
    "UnitType": "Tank",
    "Name": "Dray",
    "Model": "(Scout)",
    "type": "IS Level 2",
    "motion_type": "Wheeled",
    "cruiseMP": "6",
    "engine_type": "1",
    "armor": "20\n15\n14\n10\n18",
    "Body Equipment": "IS Ammo SRM-4\nIS Machine Gun Ammo - Half\nISCASE",
    "Front Equipment": "Machine Gun",
    "Right Equipment": "",
    "Turret Equipment": "SRM 4:OMNI\nMedium Laser\nMedium Laser",
    "history": "Built for the <b>marsh</b> roads.",
    "tonnage": "35.0",
}
VTOL = {"UnitType": "VTOL", "motion_type": "VTOL", "tonnage": "21", "Turret Equipment": None}


def blk(changes=None):
    """A block that is given as None is left out."""
    blocks = {tag: value for tag, value in (BLOCKS | (changes or {})).items() if value is not None}
    return "#a comment\n" + "".join(f"<{tag}>\n{value}\n</{tag}>\n\n" for tag, value in blocks.items())


def read(changes=None):
    unit, warnings = import_unit(blk(changes).encode())
    bt.check_unit(msgspec.json.decode(msgspec.json.encode(unit), type=bt.Unit))
    return unit, [warning.code for warning in warnings]


def points(each):
    return {name: value for name, value in msgspec.structs.asdict(each).items() if value is not None}


def mounts(unit):
    return [(weapon.name, weapon.location) for weapon in unit.sheet.weapons]


def test_a_tank():
    unit, warnings = read()
    vehicle = unit.vehicle
    assert (unit.name, unit.type, unit.tonnage, unit.sheet.walk, warnings) == (
        "Dray (Scout)",
        "vehicle",
        35,
        6,
        [],
    )
    assert (vehicle.motive, vehicle.fusion, vehicle.case) == ("wheeled", False, True)
    assert points(vehicle.armor) == {"front": 20, "right": 15, "left": 14, "rear": 10, "turret": 18}
    assert points(vehicle.structure) == dict.fromkeys(points(vehicle.armor), 4)
    assert mounts(unit) == [("Machine Gun", "front"), ("SRM 4", "turret"), *[("Medium Laser", "turret")] * 2]
    assert [(each.weapon, each.shots) for each in unit.sheet.ammunition] == [
        ("SRM 4", 25),
        ("Machine Gun", 100),
    ]


@pytest.mark.parametrize(
    "data",
    [
        blk().replace("\n", "\r\n").encode(),
        blk().replace("\n", " \t\n").encode("utf-8-sig"),
        blk().replace("\n", "\r\n").encode("utf-16"),
        blk().replace("marsh", "märsh").encode("cp1252"),
        blk()
        .replace("<armor>", "<Armor>")
        .replace("cruiseMP", "CRUISEMP")
        .replace("Wheeled", "WHEELED")
        .encode(),
        blk().replace("Equipment>", "equipment>").replace("UnitType", "unittype").encode(),
        blk({"BlockVersion": None, "barrating": "10"}).encode(),
    ],
    ids=range(7),
)
def test_however_it_is_saved_it_reads_the_same(data):
    assert import_unit(data).unit == read()[0]


def test_of_two_turrets_the_rear_one_is_first():
    guns = {"Turret Equipment": None, "Rear Turret Equipment": "PPC", "Front Turret Equipment": "Flamer"}
    unit, _ = read({"armor": "4\n4\n4\n4\n5\n6", **guns})
    assert (unit.vehicle.armor.turret, unit.vehicle.armor.front_turret) == (5, 6)
    assert mounts(unit)[1:] == [("PPC", "turret"), ("Flamer", "front_turret")]


@pytest.mark.parametrize(("armor", "turret"), [("4\n4\n4\n4\n2", None), ("4\n4\n4\n4\n2\n7", 7)])
def test_a_vtols_fifth_line_is_its_rotor(armor, turret):
    vehicle = read(VTOL | {"armor": armor})[0].vehicle
    assert (vehicle.armor.rotor, vehicle.armor.turret, vehicle.structure.rotor) == (2, turret, 3)


def test_engines():
    fusion = [code for code in range(12) if read({"engine_type": code})[0].vehicle.fusion]
    assert fusion == [0, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("changes", "equipment", "warnings"),
    [
        ({"armor_type": 1}, (), []),
        ({"armor_type": 4}, ("Hardened Armor",), []),
        ({"armor_type": 22}, ("Stealth Armor",), []),
        ({"armor_type": 26}, ("Ballistic-Reinforced Armor",), []),
        ({"armor_type": 7}, ("ARMOR TYPE 7",), ["unmodelled_construction"]),
        ({"Right Equipment": "Cargo:SIZE:2.5"}, ("Cargo",), []),
        ({"Right Equipment": "Flamer(ST)"}, ("Sponson Turret",), ["unmodelled_equipment"]),
        ({"Right Equipment": "ISModularArmor"}, ("Vehicular Modular Armor",), ["unmodelled_equipment"]),
        ({"Right Equipment": "Zither Rack"}, ("ZITHER RACK",), ["unmodelled_equipment"]),
        ({"Rotor Equipment": "PPC"}, (), ["inconsistent"]),
        ({"tonnage": "4.5"}, (), ["unmodelled_construction"]),
        (VTOL | {"tonnage": "60"}, (), ["unmodelled_construction"]),
    ],
)
def test_what_else_it_holds(changes, equipment, warnings):
    unit, found = read(changes)
    assert (unit.sheet.equipment, found) == (equipment, warnings)


@pytest.mark.parametrize(
    ("level", "faction"),
    [("Clan Level 2", "clan"), ("Mixed (Clan Chassis)", "clan"), ("Mixed (IS Chassis)", "inner_sphere")],
)
def test_technology(level, faction):
    assert read({"type": level})[0].faction == faction


def test_a_turret_that_has_no_line_of_armor_is_not_there():
    unit, warnings = read({"armor": "4\n4\n4\n4"})
    assert (unit.vehicle.armor.turret, mounts(unit)) == (None, [("Machine Gun", "front")])
    assert set(warnings) == {"inconsistent"}


def test_artemis_serves_a_launcher_in_its_location():
    unit, _ = read({"Front Equipment": "LRM 5", "Turret Equipment": "LRM 10\nISArtemisIV\nLRM 10"})
    assert [weapon.artemis for weapon in unit.sheet.weapons] == [False, True, False]


def test_a_file_that_is_cut_at_any_line_is_refused_with_a_line():
    lines = blk().strip().splitlines(keepends=True)
    for count in range(1, len(lines)):
        with pytest.raises(Invalid) as refusal:
            import_unit("".join(lines[:count]).encode())
        assert refusal.value.detail.startswith("Line "), count


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        *(
            ({tag: None}, f"<{tag}>")
            for tag in ("UnitType", "Name", "type", "motion_type", "cruiseMP", "armor", "tonnage")
        ),
        ({"cruiseMP": ""}, "<cruiseMP>"),
        ({"cruiseMP": "4.5"}, "Line 27: `<cruiseMP>`"),
        ({"tonnage": "heavy"}, "<tonnage>"),
        ({"tonnage": "0"}, "<tonnage>"),
        ({"armor": "4\n4\n4"}, "3 lines"),
        ({"armor": "4\n4\n-4\n4"}, "<armor>"),
        *(
            ({"UnitType": kind}, kind)
            for kind in ("Infantry", "BattleArmor", "ProtoMech", "SupportTank", "Aero")
        ),
        *(({"motion_type": kind}, kind) for kind in ("WiGE", "Naval", "Hydrofoil", "Submarine")),
        ({"tonnage": "90", "armor": "4\n4\n4\n4\n4\n4"}, "superheavy"),
        ({"tonnage": "150", "motion_type": "Tracked"}, "superheavy"),
        ({"Front Equipment": "PPC\n" * 1000}, "more than a record sheet holds"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(client, changes, words):
    response = client.post(ROUTE, content=blk(changes))
    assert response.status_code == 422
    assert words in response.json()["errors"][0]["detail"]


def test_the_command_takes_a_file_or_a_folder(client, tmp_path):
    (tmp_path / "dray.BLK").write_text(blk())
    unit = client.post(ROUTE, content=blk()).json()["unit"]
    assert json.loads(CliRunner().invoke(app, ["unit", "import", str(tmp_path / "dray.BLK")]).stdout) == unit
    assert (
        CliRunner().invoke(app, ["unit", "import", str(tmp_path), "-o", str(tmp_path / "out")]).exit_code == 0
    )
    assert json.loads((tmp_path / "out/dray.json").read_text()) == unit


@pytest.mark.parametrize(
    ("weapon", "line", "name"),
    [
        ("PPC", "ISPPCCapacitor", "PPC Capacitor"),
        ("MRM 10", "ISApollo", "Apollo Fire Control"),
        ("LRM 5", "CLArtemisV", "Artemis V"),
    ],
)
def test_an_attachment_serves_the_one_weapon_above_it(weapon, line, name):
    unit, _ = read({"Front Equipment": weapon, "Turret Equipment": f"{weapon}\n{weapon}\n{line}"})
    assert unit.sheet.equipment == (f"{name} ({unit.sheet.weapons[2].id})",)


def test_an_attachment_with_no_weapon_is_left_out():
    unit, warnings = read({"Front Equipment": "Machine Gun\nISApollo"})
    assert (unit.sheet.equipment, warnings) == ((), ["inconsistent"])
