"""The bounds on work, shown on routes that know nothing of them."""

import asyncio
import json
import sys
import threading
import time

import pytest
from litestar import Litestar
from litestar.testing import TestClient

from tohit.api.http import work
from tohit.api.http.handlers import Handlers
from tohit.api.http.limits import MIB
from tohit.api.http.problems import HungUp, Problem
from tohit.api.http.watchdog import Allowance, Interrupted, Watchdog
from tohit.api.http.work import Scheduler
from tohit.api.operations.context import Context
from tohit.api.operations.library import PackLibrary
from tohit.api.operations.operation import Routes
from tohit.api.settings import Settings
from tohit.core.errors import Invalid
from tohit.core.values import Input, Output

routes = Routes("", "Costly")
tries = []


class Amount(Input, frozen=True):
    amount: int


class Texts(Output, frozen=True):
    texts: tuple[str, ...]


def spin(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


@routes.post("/milliseconds", examples={})
def milliseconds(request: Amount, context: Context) -> Texts:
    tries.append((threading.get_ident(), context.seed))
    spin(request.amount / 1000)
    return Texts(())


@routes.post("/repeated-mib", examples={})
def repeated(request: Amount, context: Context) -> Texts:
    return Texts(("x" * MIB,) * request.amount)


@routes.post("/repeated-mib-in-a-thread", examples={}, heavy=True)
def repeated_in_a_thread(request: Amount, context: Context) -> Texts:
    return repeated.function(request, context)


@routes.post("/kept-mib", examples={})
def kept(request: Amount, context: Context) -> Texts:
    return Texts((str(len([bytearray(b"x" * MIB) for _ in range(request.amount)])),))


def serving(**settings):
    handlers = Handlers(PackLibrary([]), Settings(**settings))
    return TestClient(Litestar([*map(handlers.of, routes.operations)]))


def test_endless_work_is_refused_and_the_next_request_is_served():
    with serving(work_seconds=0.1) as client:
        refused = client.post("/milliseconds", json={"amount": 10**9})
        assert (refused.status_code, "0.1 s of work" in refused.json()["detail"]) == (422, True)
        assert client.post("/milliseconds", json={"amount": 0}).status_code == 200


def test_work_that_proves_costly_leaves_the_event_loop_and_keeps_its_seed():
    tries.clear()
    with serving() as client:
        assert client.post("/milliseconds", json={"amount": 400}).status_code == 200
    (loop, first_seed), (thread, second_seed) = tries
    assert (loop != thread, first_seed) == (True, second_seed)


@pytest.mark.parametrize(("path", "too_many"), [("/repeated-mib", 17), ("/repeated-mib-in-a-thread", 10**6)])
def test_an_answer_has_a_largest_size(path, too_many):
    with serving() as client:
        assert len(client.post(path, json={"amount": 15}).json()["texts"]) == 15
        refused = client.post(path, json={"amount": too_many})
    assert (refused.status_code, "answer would be larger" in refused.json()["detail"]) == (422, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells the memory in use.")
def test_work_that_hoards_memory_is_refused():
    with serving(work_seconds=60) as client:
        refused = client.post("/kept-mib", json={"amount": 1500})
    assert (refused.status_code, "128 MiB of memory" in refused.json()["detail"]) == (422, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells the memory in use.")
def test_a_worker_that_is_already_large_has_little_room_for_work():
    with serving(work_seconds=60, body_budget_mib=16) as client:
        taken = b"x" * (400 * MIB)
        assert client.post("/kept-mib", json={"amount": 1500}).status_code == 503
        assert client.post("/milliseconds", json={"amount": 50}).status_code == 200
        del taken


def answers_to(*works):
    async def scene():
        scheduler = Scheduler()
        replies = [scheduler.on_loop(each) for each in works]
        return await asyncio.gather(*replies, return_exceptions=True)

    return asyncio.run(scene())


def test_each_request_of_a_batch_gets_its_own_answer_whatever_the_others_do():
    def refused():
        raise Invalid("/amount", "Too much.")

    first, invalid, fault, slow, last = answers_to(
        lambda: 1, refused, lambda: 1 / 0, lambda: spin(3600), list
    )
    assert (first.body, invalid.status, type(fault), slow, last.body) == (
        b"1",
        422,
        ZeroDivisionError,
        None,
        b"[]",
    )


def test_a_long_line_of_light_requests_stays_on_the_loop_and_is_answered_as_it_goes():
    sent = []

    def light():
        spin(0.001)
        return len(sent)

    async def scene():
        scheduler = Scheduler()

        async def ask():
            sent.append(await scheduler.on_loop(light))

        await asyncio.gather(*(ask() for _ in range(60)))

    asyncio.run(scene())
    assert None not in sent
    assert int(sent[-1].body) >= 45


def test_a_request_that_is_cancelled_costs_the_rest_of_its_batch_nothing():
    async def scene():
        scheduler = Scheduler()
        cancelled, kept = scheduler.on_loop(list), scheduler.on_loop(dict)
        cancelled.cancel()
        return await asyncio.wait_for(kept, 30)

    assert asyncio.run(scene()).body == b"{}"


def test_an_interruption_never_lands_outside_its_work():
    watchdog, stopped = Watchdog(), 0
    while stopped < 10:
        try:
            watchdog.run(lambda: None, Allowance(0))
        except Interrupted:
            stopped += 1
        # An interruption that came late would be raised here, and end the test.
        sum(n for n in range(5))


def test_the_queue_is_bounded_and_work_is_dropped_for_callers_who_hang_up(monkeypatch):
    monkeypatch.setattr(work, "MOST_QUEUED", 6)
    begun = []

    async def scene():
        scheduler, gone = Scheduler(), asyncio.Event()

        async def hangs_up():
            await gone.wait()
            return {"type": "http.disconnect"}

        def ask(what, receive):
            return asyncio.create_task(scheduler.in_turn(what, Allowance(3600), receive))

        callers = [ask(lambda: (begun.append(1), spin(3600)), hangs_up) for _ in range(6)]
        with pytest.raises(Problem, match="busy") as refusal:
            await ask(dict, hangs_up)
        assert refusal.value.status == 503
        while len(begun) < 2:
            await asyncio.sleep(0.01)
        gone.set()
        assert all(isinstance(end, HungUp) for end in await asyncio.gather(*callers, return_exceptions=True))
        return await asyncio.wait_for(ask(lambda: "served", asyncio.Future), 30)

    assert json.loads(asyncio.run(scene()).body) == "served"
    assert len(begun) == 2


def test_a_request_that_waits_too_long_for_its_turn_is_told_to_come_again(monkeypatch):
    monkeypatch.setattr(work, "LONGEST_WAIT_SECONDS", 0.05)
    release = threading.Event()

    async def scene():
        scheduler = Scheduler()
        *first, last = [
            asyncio.create_task(scheduler.in_turn(release.wait, Allowance(60), asyncio.Future))
            for _ in range(3)
        ]
        refused = await last
        release.set()
        return [reply.status for reply in (*await asyncio.gather(*first), refused)]

    assert asyncio.run(scene()) == [200, 200, 503]
