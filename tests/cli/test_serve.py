import json
import re
import socket
import subprocess
import time

import httpx
import pytest

from scripts.servers import HOST, TOHIT, clean_environment, free_port, tohit_server


def refusal(*flags, **variables):
    env = clean_environment(TOHIT_PORT=str(free_port()), COLUMNS="200") | variables
    done = subprocess.run([*TOHIT, "serve", *flags], env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"TOHIT_PORT": "eighty"}, "TOHIT_PORT"),
        ({"TOHIT_WORKERS": "0"}, "TOHIT_WORKERS"),
        ({"TOHIT_API_KEYS": ""}, "TOHIT_API_KEYS"),
        ({"TOHIT_API_KEYS": "two words"}, "TOHIT_API_KEYS"),
        ({"TOHIT_API_KEY": "a-long-secret"}, "TOHIT_API_KEYS"),
        ({"TOHIT_CORS_ORIGINS": "vtt.example.org"}, "TOHIT_CORS_ORIGINS"),
        ({"TOHIT_DEFAULT_PACK": "missing"}, "TOHIT_DEFAULT_PACK"),
        ({"TOHIT_PACKS": "no-such-directory"}, "no-such-directory"),
    ],
)
def test_a_bad_setting_stops_start_up_and_is_named(variables, named):
    assert named in refusal(**variables)


def test_a_busy_port_is_not_shared(server_url):
    assert "--port" in refusal("--port", server_url.rpartition(":")[2])


def test_settings_come_from_the_environment():
    env = {"TOHIT_API_KEYS": "first-key, second-key", "TOHIT_CORS_ORIGINS": "HTTPS://VTT.example.org:443/"}
    with tohit_server(env=env) as server:
        headers = {"origin": "https://vtt.example.org", "x-api-key": "second-key"}
        assert httpx.get(f"{server.url}/v1/rules").status_code == 401
        response = httpx.get(f"{server.url}/v1/rules", headers=headers)
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, headers["origin"])


def test_metrics_and_log_lines_add_up_across_workers(tmp_path):
    log = tmp_path / "log"
    with tohit_server("--workers", "2", log=log) as server:
        # An id starts with its worker's prefix. Each request takes a new connection, until both have served.
        workers, sent = set(), 0
        with httpx.Client(base_url=server.url, headers={"connection": "close"}) as client:
            while len(workers) < 2 or sent < 20:
                assert sent < 5000
                response = client.post("/v1/rolls", json={"notation": "d6"})
                workers.add(response.headers["x-request-id"].partition("-")[0])
                sent += 1
            for _ in range(50):
                metrics = client.get("/metrics").text
                counted = re.search(r'tohit_requests_total{route="/v1/rolls",status="200"} (\S+)', metrics)
                if float(counted[1]) == sent:
                    break
                time.sleep(0.1)
    assert float(counted[1]) == sent
    assert sum(json.loads(line)["path"] == "/v1/rolls" for line in log.read_text().splitlines()) == sent


def test_shutdown_finishes_a_request_in_flight():
    body = b'{"notation": "2d6"}'
    head = b"POST /v1/rolls HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n"
    with tohit_server() as server, socket.create_connection((HOST, server.port), timeout=30) as connection:
        connection.sendall(head % len(body))
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        server.process.terminate()
        time.sleep(1)
        connection.sendall(body)
        assert connection.recv(100).startswith(b"HTTP/1.1 200")
        assert server.process.wait(30) == 0


def test_a_draining_server_fails_its_health_check_and_still_answers():
    with tohit_server("--drain-seconds", "5") as server:
        server.process.terminate()
        while (health := httpx.get(f"{server.url}/healthz")).status_code == 200:
            time.sleep(0.05)
        assert health.status_code == 503
        assert httpx.post(f"{server.url}/v1/rolls", json={"notation": "d6"}).status_code == 200


def test_a_client_that_sends_too_much_can_read_the_413(server_url):
    assert httpx.post(f"{server_url}/v1/rolls", content=b" " * 9_000_000, timeout=30).status_code == 413
