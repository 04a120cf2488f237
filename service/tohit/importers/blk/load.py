"""What a vehicle's equipment blocks hold: weapons, ammunition and the rest."""

import re

from msgspec.structs import replace

from tohit.battletech.anatomy import Faction, Location
from tohit.battletech.editions.edition import Edition
from tohit.battletech.equipment.attachments import Attachment
from tohit.battletech.unit.guns import model_of
from tohit.battletech.unit.part_ids import PartIds
from tohit.battletech.unit.sheet import MOST_BINS, MOST_EQUIPMENT, MOST_WEAPONS, AmmoBin, MountedWeapon
from tohit.battletech.unit.system import system_named
from tohit.importers.mtf.ammunition import Rounds, bins_of, is_ammunition
from tohit.importers.mtf.arms import Arm, warn_of_weapon
from tohit.importers.mtf.document import Line
from tohit.importers.mtf.fittings import ARTEMIS_SLOT, unknown_fitting
from tohit.importers.mtf.labels import Label, read_label
from tohit.importers.mtf.notes import Notes, refusal, warn_if_not_applied
from tohit.importers.mtf.slots import content_of

_SIDE_MOUNTS = {"(st)": "Sponson Turret", "(pt)": "Pintle Turret"}
_SIDE_MOUNT = re.compile(r"\((st|pt)\)", re.IGNORECASE)
_ARTEMIS = "Artemis IV"
_TOO_MUCH = "this is more than a record sheet holds."
_NO_EQUIPMENT = ("heat_sink", "jump_jet", "empty")
"""The file gives the jumping MP, and a vehicle has no heat."""
_NEEDS_SLOTS = {"Modular Armor": "Vehicular Modular Armor"}
"""Its rules go by a 'Mech's slots. Under another name, answers say that they are not applied."""


class Stowage:
    def __init__(self, faction: Faction, notes: Notes) -> None:
        self._faction, self._notes, self._ids = faction, notes, PartIds()
        self.weapons: list[MountedWeapon] = []
        self.equipment: dict[str, None] = {}
        self._tons: list[tuple[int, Label, Rounds]] = []
        self._attachments: list[tuple[Line, Location, Attachment, int]] = []
        """Each with the number of weapons before it."""

    def add(self, line: Line, location: Location) -> None:
        if mount := _SIDE_MOUNT.search(line.text):
            self.name(_SIDE_MOUNTS[mount[0].lower()], line)
        label = read_label(_SIDE_MOUNT.sub("", line.text))
        content = content_of(label, self._faction) or unknown_fitting(label.text)
        if isinstance(content, Arm):
            self._mount(content, label, line, location)
        elif isinstance(content, Rounds):
            self._tons.append((line.number, label, content))
        elif isinstance(
            system := system_named(_ARTEMIS if content == ARTEMIS_SLOT else content.name or ""), Attachment
        ):
            self._attachments.append((line, location, system, len(self.weapons)))
        elif content.kind not in _NO_EQUIPMENT:
            code = "unmodelled_ammunition" if is_ammunition(label) else "unmodelled_equipment"
            name = content.name or label.text.upper()[:60]
            self.name(_NEEDS_SLOTS.get(name, name), line, code)
        if (
            max(
                len(self.weapons) - MOST_WEAPONS,
                len(self._tons) - MOST_BINS,
                len(self.equipment) - MOST_EQUIPMENT,
            )
            > 0
        ):
            raise refusal(line.number, _TOO_MUCH)

    def name(self, name: str, line: Line, code: str = "unmodelled_equipment") -> None:
        self.equipment[name] = None
        warn_if_not_applied(name, line.number, code, self._notes)

    def _mount(self, arm: Arm, label: Label, line: Line, location: Location) -> None:
        warn_of_weapon(arm, line.number, self._notes)
        weapon = MountedWeapon(
            arm.name,
            self._ids.take(arm.name, location),
            location,
            tech=arm.tech or label.tech,
            one_shot=arm.one_shot,
            name_only=arm.model is None,
        )
        self.weapons.append(weapon)

    def attach(self) -> None:
        """Each serves the nearest free weapon above it in its location, or else the first there.

        From the body, it serves the first anywhere.
        """
        served: set[tuple[Attachment, int]] = set()
        for line, location, system, above in self._attachments:
            nearest = [*reversed(range(above if location != "body" else 0)), *range(len(self.weapons))]
            for index in nearest:
                weapon = self.weapons[index]
                model = model_of(weapon, self._faction)
                if (
                    model
                    and system.fits(model.family)
                    and (system, index) not in served
                    and location in (weapon.location, "body")
                ):
                    served.add((system, index))
                    if system.name == _ARTEMIS:
                        self.weapons[index] = replace(weapon, artemis=True)
                    else:
                        self.equipment[f"{system.name} ({weapon.id})"] = None
                    break
            else:
                self._notes.warn(
                    line.number, "inconsistent", f"This {system.name} serves no weapon, and is left out."
                )
            if len(self.equipment) > MOST_EQUIPMENT:
                raise refusal(line.number, _TOO_MUCH)

    def bins(self, edition: Edition) -> tuple[AmmoBin, ...]:
        return tuple(
            replace(each, id=self._ids.take(f"{each.weapon} ammo", "body"))
            for each in bins_of(self._tons, self.weapons, edition, self._notes)
        )
