"""Stop one of two replicas behind a real Traefik, under load: `make failover`.

Traefik runs deploy/traefik/routes.yaml, over TLS with its own self-signed certificate, on the loopback
address. It does not retry, so every request that a replica dropped would show.
"""

import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import Event

import httpx
import yaml

from scripts.servers import HOST, Server, clean_environment, free_port, tohit_server

DEPLOY = Path(__file__).parent.parent / "deploy"
CALLERS = 8
SEEDS = 10
SECONDS_EACH_SIDE = 3
LONGEST_RUN = 120

ATTACKS: dict[str, dict[str, object]] = {
    "/v1/rolemaster/attacks": {
        "attacker": {"weapon": {"ob": 95, "table": "broadsword"}},
        "defender": {"db": 20, "armor": {"type": 9}},
        "pack": "demo",
    },
    "/v1/battletech/weapon-attacks": {
        "attacker": {},
        "targets": [{"unit": {}, "range": 7, "weapons": [{"name": "LRM 20"}, {"name": "PPC"}]}],
    },
}


@dataclass(frozen=True)
class Answer:
    request: tuple[str, int]
    status: str
    replica: str
    body: bytes


def main() -> None:
    compose = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
    drain = ("--drain-seconds", compose["services"]["tohit-a"]["environment"]["TOHIT_DRAIN_SECONDS"])
    finished = Event()
    with (
        tohit_server(*drain) as first,
        tohit_server(*drain) as second,
        traefik(first, second) as url,
        ThreadPoolExecutor(CALLERS) as pool,
    ):
        callers = [pool.submit(call_until, finished, url) for _ in range(CALLERS)]
        try:
            time.sleep(SECONDS_EACH_SIDE)
            first.process.terminate()
            exit_code = first.process.wait(60)
            time.sleep(SECONDS_EACH_SIDE)
        finally:
            finished.set()
        answers = [answer for caller in callers for answer in caller.result()]
    sys.exit(0 if report(answers) and exit_code == 0 else 1)


@contextmanager
def traefik(first: Server, second: Server) -> Iterator[str]:
    port = free_port()
    command = [
        "traefik",
        f"--providers.file.filename={DEPLOY / 'traefik' / 'routes.yaml'}",
        f"--entrypoints.websecure.address={HOST}:{port}",
        "--entrypoints.websecure.http.tls=true",
        "--global.checknewversion=false",
        "--global.sendanonymoususage=false",
    ]
    env = clean_environment(DOMAIN=HOST, REPLICA_A=first.url, REPLICA_B=second.url)
    url = f"https://{HOST}:{port}"
    with subprocess.Popen(command, env=env) as process:
        try:
            if not any(is_routed(url) for _ in range(300)):
                sys.exit("Traefik did not start to route.")
            if httpx.get(f"{url}/metrics", verify=False, trust_env=False).status_code != 404:
                sys.exit("Traefik lets /metrics through.")
            yield url
        finally:
            process.terminate()


def is_routed(url: str) -> bool:
    time.sleep(0.1)
    try:
        return httpx.get(f"{url}/healthz", verify=False, trust_env=False).status_code == 200
    except httpx.TransportError:
        return False


def call_until(finished: Event, url: str) -> list[Answer]:
    answers = []
    deadline = time.monotonic() + LONGEST_RUN
    with httpx.Client(base_url=url, verify=False, trust_env=False, timeout=30) as client:
        for turn in count():
            if finished.is_set() or time.monotonic() > deadline:
                break
            for path, attack in ATTACKS.items():
                request = path, turn % SEEDS
                try:
                    response = client.post(path, json=attack | {"dice": {"seed": str(turn % SEEDS)}})
                except httpx.TransportError as error:
                    answers.append(Answer(request, type(error).__name__, "", b""))
                    continue
                # A request id starts with a prefix that is its worker's own.
                replica = response.headers.get("x-request-id", "").partition("-")[0]
                answers.append(Answer(request, str(response.status_code), replica, response.content))
    return answers


def report(answers: list[Answer]) -> bool:
    failures = Counter(answer.status for answer in answers if answer.status != "200")
    by_request: defaultdict[tuple[str, int], list[Answer]] = defaultdict(list)
    for answer in answers:
        if answer.status == "200":
            by_request[answer.request].append(answer)
    from_both = [each for each in by_request.values() if len({answer.replica for answer in each}) == 2]
    differing = [each for each in by_request.values() if len({answer.body for answer in each}) > 1]
    shares = sorted(Counter(answer.replica for answer in answers if answer.replica).values())
    print(f"requests: {len(answers)}, by replica {shares}; failed: {failures.total()} {dict(failures) or ''}")
    print(f"seeded requests answered by both: {len(from_both)}; answers that differ: {len(differing)}")
    return not failures and bool(from_both) and not differing


if __name__ == "__main__":
    main()
