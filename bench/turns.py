"""Playing BattleTech: whole turns, with the application called in this process, and advice on fire."""

import gzip
from functools import partial
from pathlib import Path

import msgspec

from bench import bodies
from bench.board import tiled
from bench.report import RATIO_HEADER, ratio, table, verdict
from bench.rules import route, seconds
from bench.stages import AT_ONCE, application, burst
from tohit.api.http.replies import encode_json
from tohit.battletech.map.hexes import number_at
from tohit.battletech.map.ready import ready_boards
from tohit.battletech.stock import stock_units

TURNS = "/v1/battletech/turns"
LANCE = {"portcullis": 4, "drover": 6, "hoarfrost": 12, "reeve": 14}
"""The four largest ready 'Mechs, each with the column in which it meets its twin."""
TEAMS = {"red": (7, 3, "blue"), "blue": (14, 0, "red")}
"""Each team's row, facing and foe."""
MOST_KB = 40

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


def skirmish(across: int, down: int) -> bodies.Body:
    """Four against four on each mapsheet. Everyone walks two hexes, and fires all that bears."""
    sheet, ready = ready_boards()[0], {unit.id: msgspec.to_builtins(unit) for unit in stock_units()}
    units, orders = [], []
    for x, y in [(x, y) for x in range(across) for y in range(down)]:
        for team, (row, facing, foe) in TEAMS.items():
            for name, column in LANCE.items():
                place = {"hex": number_at(column + x * sheet.width, row + y * sheet.height), "facing": facing}
                own_id, target = (f"{each}-{name}-{x}-{y}" for each in (team, foe))
                units.append(ready[name] | {"id": own_id, "team": team, "position": place})
                orders.append(
                    {"unit": own_id, "move": {"steps": ["forward"] * 2}, "fire": [{"target": target}]}
                )
    game = {"edition": "tw", "board": msgspec.to_builtins(tiled(sheet, across, down)), "units": units}
    return {"game": game, "orders": orders}


def answer_to(body: bodies.Body) -> bytes:
    answer = route(TURNS, body | {"dice": {"seed": "bench"}})()
    made = [event.kind for phase in answer.phases for event in phase.events if event.status == "resolved"]
    if (
        not made.count("move") == made.count("weapon_attack") == len(body["orders"])
        or "not allowed" in answer.summary
    ):
        raise RuntimeError(f"Not everyone moves and fires: {answer.summary}")
    return encode_json(answer)


def turns(scratch: Path) -> None:
    small, large = skirmish(1, 1), skirmish(5, 2)
    asked, answered = (len(gzip.compress(each, 1)) / 1000 for each in (encode_json(small), answer_to(small)))
    answer_to(large)
    with application(scratch) as (app, runner):
        plain = encode_json(bodies.ONE_WEAPON)
        alone = burst(app, bodies.SALVOS, plain, at_once=1)

        async def in_a_row() -> None:
            for _ in range(AT_ONCE):
                await alone()

        calls = [
            in_a_row,
            burst(app, bodies.SALVOS, plain),
            *(burst(app, TURNS, encode_json(body), at_once=1) for body in (small, large)),
        ]
        row, batch, four, forty = seconds(*(partial(lambda call: runner.run(call()), call) for call in calls))
    plains = {"each sent alone": row / AT_ONCE, f"among {AT_ONCE} that arrive together": batch / AT_ONCE}
    rows = [
        *(
            ratio(
                f"A turn of four against four ÷ one weapon, {how}", four, one, "at most 50", four <= 50 * one
            )
            for how, one in plains.items()
        ),
        ratio("Forty against forty, on ten mapsheets ÷ four", forty, four, "at most 12", forty <= 12 * four),
        [
            "Four against four: request and answer in gzip's fastest, KB",
            "",
            f"{asked:.1f} + {answered:.1f}",
            f"at most {MOST_KB}",
            verdict(asked + answered <= MOST_KB),
        ],
    ]
    table("A whole turn, with record sheets on a mapsheet", RATIO_HEADER, rows)
