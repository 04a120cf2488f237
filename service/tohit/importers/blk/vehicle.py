"""From the bytes of a `.blk` file to a vehicle with its record."""

import re
from math import ceil

from tohit.battletech.anatomy import TURRETS, Faction, Location
from tohit.battletech.editions import EDITIONS, EditionName
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.sheet import MOST_EQUIPMENT, HeatSinks, RecordSheet
from tohit.battletech.unit.vehicle import VEHICLE_POINTS, Vehicle, VehicleMotive, VehiclePoints
from tohit.core.text import counted, fold, one_line, quoted
from tohit.importers.blk.blocks import Blocks, figure, whole
from tohit.importers.blk.load import Stowage
from tohit.importers.mtf.notes import Notes, refusal
from tohit.importers.mtf.unit import ImportedUnit

_FUSION_ENGINES = (0, 2, 3, 4, 5)
_ARMORS = {
    **dict.fromkeys((0, 1, 5, 6, 9), None),
    2: "Reactive Armor",
    3: "Reflective Armor",
    4: "Hardened Armor",
    8: "Stealth Armor",
    16: "Ferro-Lamellor Armor",
    22: "Stealth Armor",
    23: "Anti-Penetrative Ablation Armor",
    24: "Heat-Dissipating Armor",
    25: "Impact-Resistant Armor",
    26: "Ballistic-Reinforced Armor",
}
_HEAVIEST: dict[VehicleMotive, int] = {"tracked": 100, "wheeled": 80, "hover": 50, "vtol": 30}
_SUPERHEAVY_SIDES = 6
_ARMOR_ORDER: tuple[Location, ...] = ("front", "right", "left", "rear")
_BLOCKS: dict[str, Location] = {
    **{location: location for location in (*_ARMOR_ORDER, "body", "turret", "rotor")},
    "rearturret": "turret",
    "frontturret": "front_turret",
}
_OTHER_KINDS = {
    "infantry": "Conventional infantry need no file: give the unit a `platoon`.",
    "battlearmor": "Battle armor needs no file: give the unit a `squad`.",
}
_CASE = ("CASE", "CASE II")
"""A vehicle has either as its `case`."""


def import_blk(data: bytes, edition: EditionName = "bmr") -> ImportedUnit:
    """Read a ground vehicle or a VTOL. Raises `Invalid`, naming the line, for anything else."""
    blocks, notes = Blocks(data), Notes()
    motive = _motive(blocks)
    tonnage = _tonnage(blocks, motive, notes)
    faction: Faction = (
        "clan" if re.match(r"clan|mixed\W*clan", blocks.need("type").text, re.IGNORECASE) else "inner_sphere"
    )
    armor = _armor(blocks, motive)
    load = _load(blocks, armor, faction, notes)
    engine, jump = blocks.get("engine_type"), blocks.get("jumpingMP")
    vehicle = Vehicle(
        motive,
        VehiclePoints(*map(armor.get, VEHICLE_POINTS)),
        VehiclePoints(*(ceil(tonnage / 10) if each in armor else None for each in VEHICLE_POINTS)),
        fusion=engine is None or whole(engine, "engine_type", 100) in _FUSION_ENGINES,
        case=not load.equipment.keys().isdisjoint(_CASE),
    )
    sheet = RecordSheet(
        heat_sinks=HeatSinks(0),
        walk=whole(blocks.need("cruiseMP"), "cruiseMP", 100),
        jump=whole(jump, "jumpingMP", 100) if jump else 0,
        weapons=tuple(load.weapons),
        ammunition=load.bins(EDITIONS[edition]),
        equipment=tuple(name for name in load.equipment if name not in _CASE)[:MOST_EQUIPMENT],
    )
    name = one_line(" ".join(line.text for line in (blocks.need("Name"), blocks.get("Model")) if line))[:100]
    unit = Unit(name=name, type="vehicle", faction=faction, tonnage=tonnage, sheet=sheet, vehicle=vehicle)
    return ImportedUnit(unit, notes.warnings())


def _motive(blocks: Blocks) -> VehicleMotive:
    kind = blocks.need("UnitType")
    if fold(kind.text) not in ("tank", "vtol"):
        instead = _OTHER_KINDS.get(fold(kind.text), "Only `Tank` and `VTOL` can.")
        raise refusal(
            kind.number, f"a .blk file of the kind {quoted(kind.text)} cannot be imported. {instead}"
        )
    line = blocks.need("motion_type")
    for motive in _HEAVIEST:
        if fold(line.text) == motive:
            return motive
    detail = f"a {quoted(line.text)} vehicle cannot be imported. Tracked, wheeled, hover and VTOL can."
    raise refusal(line.number, detail)


def _tonnage(blocks: Blocks, motive: VehicleMotive, notes: Notes) -> int:
    line = blocks.need("tonnage")
    tons = figure(line, "tonnage", 100_000)
    if not tons:
        raise refusal(line.number, "`<tonnage>` must be more than 0.")
    if tons > _HEAVIEST[motive]:
        has_six_sides = motive != "vtol" and len(blocks.values("armor")) >= _SUPERHEAVY_SIDES
        if has_six_sides or tons > max(_HEAVIEST.values()):
            detail = f"at {tons:g} tons this is a superheavy vehicle, which cannot be imported."
            raise refusal(line.number, detail)
        detail = f"At {tons:g} tons it is a superheavy of its kind, and plays by the standard rules."
        notes.warn(line.number, "unmodelled_construction", detail)
    if tons % 1:
        notes.warn(line.number, "unmodelled_construction", f"Its {tons:g} tons are rounded up.")
    return ceil(tons)


def _armor(blocks: Blocks, motive: VehicleMotive) -> dict[Location, int]:
    first, lines = blocks.need("armor"), blocks.values("armor")
    order: tuple[Location, ...] = (*_ARMOR_ORDER, *(("rotor", "turret") if motive == "vtol" else TURRETS))
    least = len(_ARMOR_ORDER) + (motive == "vtol")
    if not least <= len(lines) <= len(order):
        detail = (
            f"`<armor>` has {counted(len(lines), 'line')}, where this vehicle has {least} to {len(order)}."
        )
        raise refusal(first.number, detail)
    return {location: whole(line, "armor", 2000) for location, line in zip(order, lines, strict=False)}


def _load(blocks: Blocks, armor: dict[Location, int], faction: Faction, notes: Notes) -> Stowage:
    """`armor` says which locations there are."""
    load = Stowage(faction, notes)
    if line := blocks.get("armor_type"):
        code = whole(line, "armor_type", 1000, -1)
        if name := _ARMORS.get(max(code, 0), f"ARMOR TYPE {code}"):
            load.name(name, line, "unmodelled_construction")
    for tag, block in blocks.by_tag.items():
        if not (tag.endswith("equipment") and block.values):
            continue
        location = _BLOCKS.get(tag.removesuffix("equipment"))
        if location is None or location not in (*armor, "body"):
            detail = f"This vehicle has no location for {quoted(block.tag.text)}, which is left out."
            notes.warn(block.tag.number, "inconsistent", detail)
            continue
        for value in block.values:
            load.add(value, location)
    load.attach()
    return load
