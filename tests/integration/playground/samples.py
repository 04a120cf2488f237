"""What the playground's tests type, load and run."""

import json
import os
import subprocess

DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 360, "height": 740}
HOSTILE = """<img src=x onerror="window.ran=1"> '$(touch ran)' `touch ran` \\ é"""


def cudgel(middle="7"):
    """An attack table that misses up to 60, and gives 7 hits above it."""
    rows = [["Roll", *map(str, range(1, 21))], ["01-60", *["0"] * 20]]
    rows += [["61-110", middle, *["7"] * 19], ["111-150", *["7"] * 20]]
    return "\n".join(",".join(row) for row in rows)


def run(command, directory, **variables):
    done = subprocess.run(
        ["sh"],
        input=command.encode(),
        cwd=directory,
        env=os.environ | variables,
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout)
