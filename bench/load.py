"""Load from wrk, on the loopback address."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

_SCRIPT = """
if os.getenv("BODY") then
  wrk.method = "POST"
  wrk.headers["Content-Type"] = "application/json"
  wrk.body = io.open(os.getenv("BODY")):read("*a")
end
function done(summary, latency)
  local e = summary.errors
  io.write(string.format("%d %d %d %d %d\\n", summary.requests, summary.duration,
    e.connect + e.read + e.write + e.status + e.timeout, latency:percentile(50), latency:percentile(99)))
end
"""


@dataclass(frozen=True)
class Load:
    requests: int
    per_second: float
    median_ms: float
    p99_ms: float


def load(url: str, body: object | None, seconds: int, connections: int = 32) -> Load:
    """POST `body`, or GET if there is none, as fast as it is answered. Any failed request stops the run."""
    with TemporaryDirectory() as directory:
        script, body_file = Path(directory, "script.lua"), Path(directory, "body.json")
        script.write_text(_SCRIPT)
        body_file.write_text(json.dumps(body))
        command = ["env", *([] if body is None else [f"BODY={body_file}"]), "wrk", "--threads=1"]
        command += [
            f"--connections={connections}",
            f"--duration={seconds}s",
            "--timeout=60s",
            f"--script={script}",
        ]
        output = subprocess.check_output([*command, url], text=True)
    requests, microseconds, errors, median, p99 = map(int, output.splitlines()[-1].split())
    if errors or not requests:
        raise RuntimeError(f"{errors} of {requests} requests to {url} failed.")
    return Load(requests, requests / microseconds * 1e6, median / 1000, p99 / 1000)
