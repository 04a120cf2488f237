"""A minute of the largest legal requests from 80 callers, in a pod's memory: `make flood`.

It fails on anything but an answer or a clear refusal, and if the server's processes outgrow the limit.
"""

import gzip
import json
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psutil
import yaml

from bench import bodies
from bench.largest import of_spells_and_games
from bench.report import table, verdict
from scripts.servers import HOST, tohit_server

CALLERS = 80
SECONDS = 60
DEPLOYMENT = Path(__file__).parent.parent / "deploy/kubernetes/deployment.yaml"
CLEAR = {"200", "400", "413", "422", "503", "hung up"}

Request = tuple[str, bytes, dict[str, str]]


def requests() -> dict[str, Request]:
    as_json = (
        bodies.largest()
        | of_spells_and_games()
        | {
            "A round that answers with 15 MiB": (bodies.ROUNDS, bodies.wordy_round(15)),
            "A round that would answer with 500 MiB": (bodies.ROUNDS, bodies.wordy_round(500)),
            "A preview that would take many seconds": (f"{bodies.SWINGS}/preview", bodies.costly_preview()),
            "4 MB of short texts where none belong": ("/v1/rolls", {"notation": ["ab"] * 690_000}),
        }
    )
    made = {
        name: (path, json.dumps(body).encode(), dict[str, str]()) for name, (path, body) in as_json.items()
    }
    path, pack, _ = made[bodies.INLINE_PACK]
    return made | {
        "The same pack, compressed": (path, gzip.compress(pack), {"Content-Encoding": "gzip"}),
        "An import of 280,000 cells": ("/v1/rolemaster/packs/import", bodies.many_tables(), {}),
    }


def call(port: int, request: Request, hangs_up: bool) -> str:
    """How a request ended: its status, if that is an answer or a problem that says its cause."""
    connection = HTTPConnection(HOST, port, timeout=300)
    try:
        connection.request("POST", *request)
        if hangs_up:
            time.sleep(0.5)
            return "hung up"
        response = connection.getresponse()
        body = response.read()
    except (OSError, HTTPException) as error:
        return type(error).__name__
    finally:
        connection.close()
    if response.status != 200 and not json.loads(body)["detail"]:
        return f"{response.status} without a cause"
    if response.status == 503:
        time.sleep(int(response.headers["Retry-After"]))
    return str(response.status)


def limit_mib() -> int:
    (container,) = yaml.safe_load(DEPLOYMENT.read_text())["spec"]["template"]["spec"]["containers"]
    return int(container["resources"]["limits"]["memory"].removesuffix("Mi"))


def flood() -> bool:
    kinds, until = requests(), 0.0

    def caller(seed: int) -> list[tuple[str, str]]:
        chance, ends = random.Random(seed), []
        while time.monotonic() < until:
            name = chance.choice(list(kinds))
            ends.append((name, call(server.port, kinds[name], hangs_up=chance.random() < 0.1)))
        return ends

    with tohit_server() as server, ThreadPoolExecutor(CALLERS) as pool:
        parent = psutil.Process(server.process.pid)
        processes, peak, until = [parent, *parent.children()], 0, time.monotonic() + SECONDS
        callers = [pool.submit(caller, seed) for seed in range(CALLERS)]
        while not all(each.done() for each in callers):
            # A worker that dies ends the run here.
            peak = max(peak, sum(each.memory_info().rss for each in processes) // 2**20)
            time.sleep(0.02)
    ends = Counter(end for each in callers for end in each.result())
    seen = sorted({end for _, end in ends})
    rows = [[name, *(str(ends[name, end]) for end in seen)] for name in kinds]
    table(f"{CALLERS} callers for {SECONDS} seconds", ["", *seen], rows)
    holds = set(seen) <= CLEAR and "200" in seen and peak < limit_mib()
    print(f"\nThe server's processes peaked at {peak} MiB of {limit_mib()}: {verdict(holds)}.")
    return holds


if __name__ == "__main__":
    sys.exit(not flood())
