"""Make the README's picture of the playground: `python -m scripts.screenshot`. It needs Chromium."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scripts.servers import tohit_server

PICTURE = Path(__file__).parent.parent / "docs" / "playground.png"
MOST_BYTES = 250_000
_SEED = "tohit"
_ROLLS = 4
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)
_SETTLED = '#preview[aria-busy="false"]'


def take(browser: Browser, url: str) -> bytes:
    """The opening duel, a few seeded turns in, as a PNG."""
    with browser.new_context(viewport={"width": 1440, "height": 940}, color_scheme="light") as context:
        page = context.new_page()
        page.goto(url)
        page.get_by_label("Seed").fill(_SEED)
        for _ in range(_ROLLS):
            page.wait_for_selector(_SETTLED)
            page.click("#roll")
        page.wait_for_selector(_SETTLED)
        page.get_by_role("heading", name="Set up").click()
        page.locator("#setup-column").evaluate("column => column.scrollTo(0, 0)")
        return page.screenshot(animations="disabled")


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("`chromium` is not on the PATH.")
    with tohit_server() as server, sync_playwright() as playwright:
        picture = take(playwright.chromium.launch(executable_path=chromium, args=_QUIET), server.url)
    if len(picture) >= MOST_BYTES:
        sys.exit(f"The picture has {len(picture):,} bytes, and must stay under {MOST_BYTES:,}.")
    PICTURE.write_bytes(picture)


if __name__ == "__main__":
    main()
