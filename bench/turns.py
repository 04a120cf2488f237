"""Playing BattleTech: advice on what to fire."""

from bench import bodies
from bench.report import RATIO_HEADER, ratio, table
from bench.rules import route, seconds

ADVICE = "/v1/battletech/fire-advice"
TWENTY_WEAPONS = [
    *("PPC", "ER Large Laser", "Large Laser", "Medium Pulse Laser", "Medium Laser", "Medium Laser"),
    *("Small Laser", "Ultra AC/5", "Rotary AC/5", "LB 10-X AC", "AC/10", "Gauss Rifle", "Machine Gun"),
    *("LRM 20", "LRM 10", "MML 7", "MRM 20", "SRM 6", "SRM 4", "Streak SRM 2"),
]


def advice() -> None:
    body: bodies.Body = bodies.salvo(*TWENTY_WEAPONS, distance=3) | {"edition": "tw"}
    defended = body | {"targets": [body["targets"][0] | {"unit": {"sheet": {"weapons": [{"name": "AMS"}]}}}]}
    plain, coupled, one = seconds(
        route(ADVICE, body), route(ADVICE, defended), route(f"{bodies.SALVOS}/preview", body)
    )
    rows = [
        ratio("Fire advice on 20 weapons ÷ their preview", plain, one),
        ratio("The same, against an anti-missile system", coupled, one),
    ]
    table("Fire advice", RATIO_HEADER, rows)
