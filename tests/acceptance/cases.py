"""Run the acceptance cases against a real server: `python -m tests.acceptance.cases DIR`.

DIR holds `check-cases` and `cases/`, which are not part of the project.
"""

import subprocess
import sys
from pathlib import Path

from scripts.servers import tohit_server

if __name__ == "__main__":
    shared = Path(sys.argv[1])
    with tohit_server() as server:
        command = [sys.executable, shared / "check-cases", server.url, *sorted(shared.glob("cases/*.cases"))]
        sys.exit(subprocess.call(command))
