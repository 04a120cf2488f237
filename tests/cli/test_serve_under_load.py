"""A real server, and callers, readers and parents that misbehave."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import httpx
import pytest

from bench import bodies
from scripts.servers import HOST, TOHIT, clean_environment, free_port, tohit_server
from tests.support import eventually

pytestmark = pytest.mark.integration

MIB = 2**20
FIGHTER = {"weapon": {"ob": 1000, "table": "halberd"}}
ADVICE = json.dumps({"pack": "demo", "combatant": FIGHTER, "foe": FIGHTER}).encode()


@pytest.fixture
def post_and_wait():
    """Posts without reading the answer, and withholds the last `short` bytes."""
    with ExitStack() as stack:

        def post(port, path, body, short=0):
            caller = stack.enter_context(socket.create_connection((HOST, port), timeout=60))
            head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body) + short}\r\n\r\n"
            caller.sendall(head.encode() + body)
            return caller

        yield post


def roll(url, size=0):
    return httpx.post(f"{url}/v1/rolls", content=b'{"notation": "d6"}'.ljust(size), timeout=60)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


@pytest.fixture
def in_own_group():
    """Starts a server in a process group of its own, with a log that nobody reads."""
    port = free_port()
    command = [*TOHIT, "serve", "--port", str(port), "--drain-seconds", "3"]
    with subprocess.Popen(
        command, env=clean_environment(), stdout=subprocess.PIPE, process_group=0
    ) as process:

        def is_healthy():
            assert process.poll() is None
            with suppress(httpx.TransportError):
                return httpx.get(f"http://{HOST}:{port}/healthz").is_success

        try:
            eventually(is_healthy)
            yield process, port, f"http://{HOST}:{port}"
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_large_bodies_share_a_budget_and_small_ones_are_still_served(post_and_wait):
    with tohit_server("--body-budget-mib", "16") as server:
        stalled = [post_and_wait(server.port, "/v1/rolls", b" " * (4 * MIB - 1), short=1) for _ in range(4)]
        # Asked for any sooner, room could be taken from an upload that the server is still reading.
        time.sleep(1)
        refused = roll(server.url, 4 * MIB)
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
        assert roll(server.url).status_code == 200
        for caller in stalled:
            caller.close()
        eventually(lambda: roll(server.url, 4 * MIB).status_code == 200)


def test_large_answers_that_nobody_takes_share_a_budget_for_a_time(post_and_wait):
    # About 10 MiB: far more than the system's buffers take, and more than half of the budget.
    path, body = bodies.ROUNDS, json.dumps(bodies.wordy_round(11)).encode()
    with tohit_server("--body-budget-mib", "16", "--body-seconds", "4") as server:

        def status():
            return httpx.post(server.url + path, content=body, timeout=60).status_code

        with post_and_wait(server.port, path, body) as caller:
            assert caller.recv(12) == b"HTTP/1.1 200"
            assert status() == 503
            eventually(lambda: status() == 200)


def test_a_stalled_body_and_an_idle_connection_are_given_up(post_and_wait):
    with tohit_server("--body-seconds", "1", "--idle-seconds", "1") as server:
        stalled = post_and_wait(server.port, "/v1/rolls", b"{", short=1)
        idle = post_and_wait(server.port, "/v1/rolls", b'{"notation": "d6"}')
        with socket.create_connection((HOST, server.port), timeout=20) as silent:
            assert silent.recv(1) == b""
        assert stalled.makefile("rb").read().startswith(b"HTTP/1.1 408")
        assert idle.makefile("rb").read().startswith(b"HTTP/1.1 200")


def test_a_caller_who_hung_up_is_not_counted_as_served(post_and_wait):
    with tohit_server() as server:
        callers = [post_and_wait(server.port, "/v1/rolemaster/parry-advice", ADVICE) for _ in range(40)]
        assert callers[0].recv(12) == b"HTTP/1.1 200"
        for caller in callers:
            caller.close()
        dropped = 'tohit_requests_total{route="/v1/rolemaster/parry-advice",status="499"}'
        eventually(lambda: dropped in httpx.get(f"{server.url}/metrics").text)


def test_a_log_that_nobody_reads_loses_lines_and_stalls_nothing(in_own_group):
    _, port, url = in_own_group
    request = b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\nX-Request-ID: %b\r\n\r\n" % (b"x" * 128)
    with socket.create_connection((HOST, port), timeout=60) as caller:
        for _ in range(17_000):
            caller.sendall(request)
            assert caller.recv(4096).startswith(b"HTTP/1.1 200")
    assert "tohit_log_lines_dropped_total 0.0" not in httpx.get(f"{url}/metrics").text


def test_a_worker_does_not_outlive_its_parent(in_own_group):
    process, port, _ = in_own_group
    process.kill()
    eventually(lambda: not is_listening(port))


def test_a_signal_to_the_whole_group_drains_too(in_own_group):
    process, _, url = in_own_group
    os.killpg(process.pid, signal.SIGTERM)
    eventually(lambda: httpx.get(f"{url}/healthz").status_code == 503)
    assert roll(url).status_code == 200
    assert process.wait(60) == 0
