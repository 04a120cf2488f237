"""An async FastAPI route that only validates the body of the one-weapon BattleTech attack."""

from typing import Literal

from fastapi import FastAPI
from pydantic import BaseModel


class Unit(BaseModel):
    gunnery: int | None = None
    heat: int = 0
    movement: Literal["stationary", "walked", "ran", "jumped"] | None = None
    hexes_moved: int | None = None


class Weapon(BaseModel):
    name: str


class Target(BaseModel):
    unit: Unit
    range: int
    weapons: list[Weapon]


class Attack(BaseModel):
    attacker: Unit
    targets: list[Target]


app = FastAPI()


@app.post("/")
async def validate(attack: Attack) -> dict[str, bool]:
    return {"ok": True}
