"""The example backend, installed with a fresh client and played over HTTP against a real server."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import httpx
import pytest

from scripts.clients import python_client
from scripts.servers import free_port, running, tohit_server
from tests.integration import scratch
from tests.integration.scratch import API_KEY
from tests.support import ROOT

pytestmark = pytest.mark.integration

LASERS = ["la-medium-laser", "ra-medium-laser"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    root = tmp_path_factory.mktemp("mobile")
    python_client(scratch.copy_openapi(root))
    left_by_a_run = shutil.ignore_patterns(".venv", "*.sqlite*")
    home = shutil.copytree(ROOT / "examples/mobile-backend", root / "examples/backend", ignore=left_by_a_run)
    scratch.install(home, "-r", "requirements.txt")
    return home


@pytest.fixture(scope="module")
def rules_url():
    with tohit_server(env={"TOHIT_API_KEYS": API_KEY}) as server:
        yield server.url


@contextmanager
def serve(home, rules_url, key=API_KEY):
    port = free_port()
    command = [home / ".venv/bin/granian", "--interface", "asgi", "--factory", "--port", str(port)]
    env = {
        "DUELS_RULES_URL": rules_url,
        "DUELS_RULES_KEY": key,
        "DUELS_DATABASE": str(home / "played.sqlite"),
    }
    with (
        running([*command, "duels.app:create_app"], port, env=env, cwd=home) as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def backend(home, rules_url):
    with serve(home, rules_url) as client:
        yield client


class Player:
    def __init__(self, backend, response):
        assert response.status_code == 201, response.text
        self.backend = backend
        self.path = f"/duels/{response.json()['duel']}"
        self.headers = {"Authorization": f"Bearer {response.json()['token']}"}

    def get(self, path=""):
        return self.backend.get(self.path + path, headers=self.headers).raise_for_status().json()

    def order(self, turn, weapons, status=200, via=None, **more):
        body = {"weapons": weapons, **more}
        response = (via or self.backend).put(f"{self.path}/turns/{turn}", json=body, headers=self.headers)
        assert response.status_code == status, response.text
        return response.json()


def duel(backend, units=("lapwing", "lapwing"), distance=3):
    first = Player(backend, backend.post("/duels", json={"unit": units[0], "range": distance}))
    return first, Player(backend, backend.post(f"{first.path}/accept", json={"unit": units[1]}))


def points(unit):
    return sum(each or 0 for each in unit["sheet"]["armor"].values())


def test_the_backend_passes_mypy_strict(home):
    scratch.mypy(home / ".venv/bin/python", "duels", cwd=home)


def test_a_turn_waits_for_both_orders_and_its_state_is_kept(backend):
    first, second = duel(backend, ("reeve", "portcullis"))
    everything = ["la-large-laser", "rt-medium-laser", "ct-medium-laser", "lt-srm-4"]
    assert first.order(1, everything) == {"steps": None, "seed": None}
    steps = second.order(1, [])["steps"]
    assert first.get("/turns/1")["steps"] == steps
    (fire,) = [step for step in steps if step["step"] == "weapon_attack"]
    assert (fire["seat"], len(fire["answer"]["shots"])) == (0, 4)
    state = first.get()
    assert (state["seat"], second.get()["seat"], state["turn"]) == (0, 1, 2)
    assert state["units"][0]["heat"] == 8 + 3 + 3 + 3 - 12


def test_a_duel_is_fought_to_its_end_with_a_new_seed_for_every_turn(backend):
    first, second = duel(backend, ("reeve", "lapwing"), 1)
    armor, seeds = points(first.get()["units"][1]), []
    while not (state := first.get())["over"]:
        assert state["turn"] < 200
        first.order(state["turn"], ["la-large-laser", "rt-medium-laser"])
        seeds.append(second.order(state["turn"], [])["seed"])
    assert [unit["destroyed"] for unit in state["units"]] == [False, True]
    assert state["winner"] == 0
    assert points(state["units"][1]) < armor
    assert len(set(seeds)) == len(seeds)
    assert "over" in first.order(state["turn"], [], 409)["detail"]


@pytest.mark.parametrize(
    "extra", [{"seed": "lucky"}, {"dice": {"seed": "lucky"}}, {"attacker": {"gunnery": 0}}]
)
def test_a_player_cannot_send_dice_or_state(backend, extra):
    duel(backend)[0].order(1, LASERS, 400, **extra)


def test_retrying_gives_the_same_turn_and_an_order_is_final(backend):
    first, second = duel(backend)
    first.order(1, LASERS)
    first.order(1, LASERS[:1], 409)
    with ThreadPoolExecutor(4) as pool:
        played, *again = pool.map(lambda _: second.order(1, LASERS), range(4))
    assert played["steps"]
    assert [*again, first.order(1, LASERS)] == [played] * 4
    second.order(1, LASERS[::-1], 409)
    assert first.get()["turn"] == 2


def test_a_turn_that_fails_or_is_lost_rolls_the_same_again(home, backend, rules_url):
    first, second = duel(backend)
    first.order(1, LASERS)
    with serve(home, rules_url, key="a-key-that-is-wrong") as cut_off:
        second.order(1, [], 503, via=cut_off)
    second.order(1, LASERS, 409)
    played = second.get("/turns/1")
    assert played["steps"]
    with closing(sqlite3.connect(home / "played.sqlite")) as database, database:
        assert database.execute("DELETE FROM turns WHERE duel = ?", [first.path.split("/")[-1]]).rowcount == 1
    assert second.get("/turns/1") == played


def test_two_duels_roll_differently_and_a_secret_is_never_shown(home, backend):
    shown = []
    for first, second in (duel(backend), duel(backend)):
        first.order(1, LASERS)
        shown.append((second.order(1, LASERS), first.get()))
    assert shown[0][0]["seed"] != shown[1][0]["seed"]
    with closing(sqlite3.connect(home / "played.sqlite")) as database:
        assert not [row for row in database.execute("SELECT secret FROM duels") if row[0].hex() in str(shown)]


@pytest.mark.parametrize("weapons", [["death-ray"], [""], ["rt-srm-2"] * 2, LASERS])
def test_an_impossible_order_is_refused_and_can_be_mended(backend, weapons):
    first, _ = duel(backend, distance=10 if weapons == LASERS else 3)
    assert first.order(1, weapons, 422)["detail"]
    first.order(1, [])


def test_seats_and_turns_are_guarded(backend):
    first, _ = duel(backend)
    stranger = Player(backend, backend.post("/duels", json={"unit": "reeve", "range": 3}))
    assert "accepted" in stranger.order(1, [], 409)["detail"]
    assert "turn 1" in first.order(2, [], 409)["detail"]
    first.order(10**30, [], 400)
    assert backend.get(first.path, headers=stranger.headers).status_code == 401
    assert backend.post(f"{first.path}/accept", json={"unit": "reeve"}).status_code == 409
    assert backend.post("/duels/none/accept", json={"unit": "reeve"}).status_code == 404
    assert "lapwing" in backend.post("/duels", json={"unit": "atlas", "range": 3}).json()["detail"]
