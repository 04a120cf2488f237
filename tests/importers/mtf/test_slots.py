import pytest

from tests.importers.mtf.files import codes_of, mtf, read, sheet_of


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("IS Machine Gun Ammo - Half", ("Machine Gun", 100, "standard", None)),
        ("ISMG Ammo (100)", ("Machine Gun", 100, "standard", None)),
        ("IS Ammo MG - Half (omnipod)", ("Machine Gun", 100, "standard", None)),
        ("IS Heavy Machine Gun Ammo - Half", ("Heavy Machine Gun", 50, "standard", None)),
        ("IS LB 10-X Cluster Ammo", ("LB 10-X AC", 10, "cluster", None)),
        ("CLLBXAC20 CL Ammo", ("LB 20-X AC", 5, "cluster", None)),
        ("IS LB 10-X AC Ammo:Shots5#", ("LB 10-X AC", 5, "standard", None)),
        ("Clan Ammo ATM-12 HE", ("ATM 12", 5, "he", None)),
        ("CLATM6 ER Ammo:OMNI", ("ATM 6", 10, "er", None)),
        ("Clan Ammo LRM-15 (Clan) Artemis-capable", ("LRM 15", 8, "artemis", None)),
        ("ISSRM6 Ammo Narc-capable", ("SRM 6", 15, "narc", None)),
        ("Clan Ammo LRM-20 (Clan) Artemis V-capable", ("LRM 20", 6, "special", None)),
        ("IS Ammo SRM-2 Inferno", ("SRM 2", 50, "special", None)),
        ("IS Ammo AC/10 Precision", ("AC/10", 5, "special", None)),
        ("ISiNarc ECM Pods", ("iNarc", 4, "special", None)),
        ("IS Ammo MML-7 LRM Artemis-capable", ("MML 7", 17, "standard", 7)),
        ("ISMML7 SRM Ammo", ("MML 7", 14, "standard", 14)),
        ("IS Ammo LAC/5", ("Light AC/5", 20, "standard", 5)),
        ("CLRotaryAC5 Ammo", ("Clan Rotary AC/5", 20, "standard", 5)),
        ("Clan Ammo iATM-9 ER", ("Improved ATM 9", 7, "standard", 18)),
        ("Clan Ammo LRTorpedo-10", ("LRT 10", 12, "standard", 10)),
        ("Clan Streak LRM 15 Ammo", ("Streak LRM 15", 8, "standard", 15)),
        ("ISArrowIVHomingAmmo", ("Arrow IV", 5, "standard", 20)),
        ("Hyper-Assault Gauss Rifle/30 Ammo", ("HAG/30", 4, "standard", 0)),
        ("ISPlasmaRifleAmmo", ("Plasma Rifle", 10, "standard", 0)),
    ],
)
def test_a_bin(name, expected):
    sheet = sheet_of(lt=[name, "Heat Sink"])
    [ammo] = sheet.ammunition
    assert (ammo.weapon, ammo.shots, ammo.kind, ammo.damage_per_shot) == expected
    assert (ammo.location, ammo.id) == ("left_torso", sheet.slots.left_torso[0].id)
    assert sheet.slots.left_torso[1].kind == "heat_sink"
    assert codes_of(lt=[name]) == ["unmodelled_ammunition"] * (ammo.kind == "special")


def test_unknown_ammunition_keeps_its_slot_with_a_warning():
    unit, [warning] = read(mtf(lt=["Taser Ammo"] * 2))
    assert (unit.sheet.ammunition, unit.sheet.slots.left_torso[1].kind) == ((), "equipment")
    assert warning.code == "unmodelled_ammunition"


def test_a_bin_is_tied_to_a_faction_only_when_both_have_a_launcher_aboard():
    assert sheet_of(lt=["CLSRM2", "ISSRM2 Ammo"]).ammunition[0].tech is None
    assert sheet_of(lt=["CLSRM2", "ISSRM2", "ISSRM2 Ammo"]).ammunition[0].tech == "inner_sphere"


@pytest.mark.parametrize(
    ("name", "base", "parts"),
    [
        ("ISDoubleHeatSink", "Clan", 2),
        ("CLDouble Heat Sink (omnipod)", "Inner Sphere", 3),
        ("Double Heat Sink", "Inner Sphere", 2),
        ("Double Heat Sink", "Clan", 3),
        ("Laser Heat Sink", "Clan", 3),
        ("Improved Jump Jet", "Inner Sphere", 3),
    ],
)
def test_the_slots_of_one_sink_or_jet_share_an_id(name, base, parts):
    slots = sheet_of(fields={"TechBase": base, "Heat Sinks": "13 Double"}, lt=[name] * 6).slots.left_torso[:6]
    assert {slot.kind for slot in slots} == {"jump_jet" if "Jet" in name else "heat_sink"}
    assert len({slot.id for slot in slots}) == parts


@pytest.mark.parametrize(
    "name", ["Endo Steel", "Endo-Steel", "IS Endo Steel", "Clan Ferro-Fibrous", "IS Stealth", "ISCASE", "TSM"]
)
def test_what_cannot_be_hit_is_filler(name):
    assert sheet_of(lt=[name]).slots.left_torso[0].kind == "filler"


def test_case_ii_plays_as_case_and_says_so():
    assert sheet_of(rt=["ISCASEII"]).case == ("right_torso",)
    assert codes_of(rt=["ISCASEII"]) == ["unmodelled_equipment"]


def test_an_arm_has_the_actuators_that_its_slots_show():
    slots = sheet_of(la=["Lower Arm Actuator (ARMORED)", "Hand Actuator"], ra=["Medium Laser"]).slots
    assert [slot.kind for slot in slots.left_arm[:4]] == ["shoulder", "upper_arm", "lower_arm", "hand"]
    assert [slot.kind for slot in slots.right_arm[:4]] == ["shoulder", "upper_arm", "weapon", "empty"]


def test_a_misplaced_actuator_is_reported_and_leaves_a_valid_unit():
    assert codes_of(la=["Upper Arm Actuator", "Foot Actuator"]) == ["inconsistent"] * 2


def test_padding_changes_nothing():
    assert read(mtf(pad=False)).unit == read(mtf()).unit
    assert len(sheet_of().slots.head) == 6
    assert "The left arm lists 2 of its 12 slots" in read(mtf(pad=False)).warnings[0].detail


@pytest.mark.parametrize(
    ("text", "name"),
    [("CLAntiPersonnelPod", "A-Pod"), ("CLAngelECMSuite", "Angel ECM Suite"), ("Claw", "Claws")],
)
def test_a_name_that_only_seems_to_begin_with_a_tech(text, name):
    assert sheet_of(lt=[text]).slots.left_torso[0].name == name


def test_a_weapon_past_the_last_slot_takes_a_free_one_or_is_reported_lost():
    unit, warnings = read(mtf(["Small Laser, Head"], hd=["Small Laser", "Flamer"]))
    assert unit.sheet.slots.head[3].name == "Small Laser"
    assert [weapon.name for weapon in unit.sheet.weapons] == ["Small Laser"]
    assert "'Flamer' is past the 6 slots of the head, and is left out." in [each.detail for each in warnings]
