"""Two against two, phase by phase, against a real server. Each answer's units go into the next request."""

import itertools

import httpx
import pytest

from tests.support import check_answer

SIDES = (("reeve", "portcullis"), ("drover", "hoarfrost"))
RANGES = (12, 7, 4, 2)
"""Both sides close in, and then stay adjacent."""


class Table:
    def __init__(self, http, catalogue, edition):
        self.http, self.catalogue, self.edition = http, catalogue, edition
        self.units = {unit["id"]: unit for unit in http.get("/units").json()["units"]}
        self.seeds = itertools.count()
        self.seen = set()

    def post(self, path, **body):
        dice = {"seed": f"{self.edition} {next(self.seeds)}"}
        response = self.http.post(path, json={"edition": self.edition, "dice": dice, **body})
        assert response.status_code == 200, response.text
        answer = response.json()
        check_answer(answer, self.catalogue)
        self.seen |= {(path, answer["status"]), *(event["kind"] for event in answer["events"])}
        return answer

    def update(self, path, name, **body):
        answer = self.post(path, unit=self.units[name], **body)
        self.units[name] = answer["unit"]
        return answer

    def alive(self, names):
        return [name for name in names if not self.units[name]["destroyed"]]

    def pairs(self):
        """Each 'Mech that is left, with the foe that it attacks."""
        for own, other in (SIDES, SIDES[::-1]):
            yield from zip(self.alive(own), itertools.cycle(self.alive(other)))

    def move(self, distance):
        for name, _ in self.pairs():
            if self.units[name]["prone"]:
                self.update("/piloting-rolls", name, causes=["stand_up"])
            elif distance > 1 and not self.units[name]["shutdown"]:
                self.units[name] |= {"movement": "walked", "hexes_moved": 2}

    def fire(self, distance):
        held = {}
        for name, foe in self.pairs():
            before = self.units[foe]["sheet"]["armor"]
            targets = [{"unit": self.units[foe], "range": distance}]
            answer = self.post(
                "/weapon-attacks", attacker=self.units[name], targets=targets, apply_damage=False
            )
            (target,) = answer["targets"]
            self.units[name], self.units[foe] = answer["attacker"], target["unit"]
            assert target["unit"]["sheet"]["armor"] == before
            held.setdefault(foe, []).extend(hit for shot in target["shots"] for hit in shot["hits"])
        self.end_phase(held)

    def kick(self):
        held = {}
        for name, foe in self.pairs():
            units = {"attacker": self.units[name], "target": self.units[foe]}
            answer = self.post("/physical-attacks", attack="kick", apply_damage=False, **units)
            self.units[name], self.units[foe] = answer["attacker"], answer["target"]
            held.setdefault(foe, []).extend(answer["hits"])
            held.setdefault(name, []).extend(answer["attacker_hits"])
        self.end_phase(held)

    def end_phase(self, held):
        for name, hits in held.items():
            self.update("/damage", name, hits=hits)
        for name in self.alive(self.units):
            if turn := self.units[name]["turn"]:
                self.update("/piloting-rolls", name, causes=[] if turn["piloting_owed"] else ["none"])

    def end_turn(self):
        for name in self.alive(SIDES[0] + SIDES[1]):
            answer = self.update("/heat", name)
            assert answer["unit"]["turn"] is None
            if answer["piloting_rolls"]:
                self.update(
                    "/piloting-rolls", name, causes=[roll["cause"] for roll in answer["piloting_rolls"]]
                )

    def armor_and_shots(self):
        sheets = [unit["sheet"] for unit in self.units.values()]
        armor = [points for sheet in sheets for points in sheet["armor"].values()]
        return armor + [ammo["shots"] for sheet in sheets for ammo in sheet["ammunition"]]


@pytest.mark.parametrize("edition", ["bmr", "tw"])
def test_two_against_two_to_destruction(server_url, catalogue, edition):
    with httpx.Client(base_url=f"{server_url}/v1/battletech", trust_env=False) as http:
        table = Table(http, catalogue, edition)
        for distance in (*RANGES, *[1] * 40):
            before = table.armor_and_shots()
            table.move(distance)
            table.fire(distance)
            if distance == 1:
                table.kick()
            table.end_turn()
            assert all(0 <= now <= then for now, then in zip(table.armor_and_shots(), before, strict=True))
            if not all(map(table.alive, SIDES)):
                break

    assert not all(map(table.alive, SIDES))
    assert table.seen >= {"critical_hit", "location_destroyed", "fall", "unit_destroyed"}
    assert ("/physical-attacks", "resolved") in table.seen
