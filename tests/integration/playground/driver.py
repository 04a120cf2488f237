"""Working the playground as a player does."""

import json
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support import given

PATIENCE_MS = 30_000


class Playground:
    def __init__(self, page):
        self.page = page

    def __call__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        expect(self("#preview")).to_have_attribute("aria-busy", "false")

    def field(self, pointer):
        return self(f"#field-{pointer.replace('/', '-')}")

    def set(self, **changes):
        """Keywords are pointers, with `__` for `/`."""
        for name, value in changes.items():
            field = self.field(name.replace("__", "/"))
            if not field.is_visible():
                field.locator("xpath=ancestor::details/summary").click()
            if isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(value)
            else:
                field.fill(str(value))
            self.settle()

    def fire_only(self, index):
        self.set(**{f"weapons__{each}__fire": each == index for each in range(5)})

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def click(self, selector):
        self(selector).click()
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def roll(self, more=None, **rolls):
        """Roll, with these dice (`_` for `.`) and `more` fields put into the request on its way."""
        dice = given({key.replace("_", "."): roll for key, roll in rolls.items()}, "roll", seed="test")
        self.page.route(
            re.compile(r"attacks$"),
            lambda route: route.continue_(
                post_data=json.dumps(route.request.post_data_json | {"dice": dice} | (more or {}))
            ),
            times=1,
        )
        self.press("Roll")

    def pick(self, pointer, name, text):
        self.field(pointer).set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        self.settle()

    def drop(self, selector, name, text):
        files = self.page.evaluate_handle(
            """([name, text]) => {
                const files = new DataTransfer();
                files.items.add(new File([text], name));
                return files;
            }""",
            [name, text],
        )
        self(selector).dispatch_event("dragover", {"dataTransfer": files})
        expect(self("#drop-hint")).to_be_visible()
        with self.page.expect_response(re.compile("/import")):
            self(selector).dispatch_event("drop", {"dataTransfer": files})
        self.settle()
        expect(self("#drop-hint")).to_be_hidden()

    def items(self, ledger):
        return [int(text.replace("−", "-")) for text in self(f"{ledger} .item .value").all_text_contents()]

    def total(self, ledger):
        return int(self(f"{ledger} .total .value").text_content().replace("−", "-"))

    def tile(self, label):
        return self("#odds .tiles > div").filter(has=self.page.get_by_text(label, exact=True)).locator("dd")

    def columns(self, chart="#odds"):
        return self(f"{chart} .slot").evaluate_all("slots => slots.map(slot => slot.title)")

    def part(self, name, side="target"):
        """What the diagram says of a location, to a screen reader and to the eye."""
        part = self(f'#board-{side} [aria-label^="{name}:"]')
        return part.get_attribute("aria-label").removeprefix(f"{name}: "), part.locator("text").text_content()

    def copied(self, button="Copy as curl"):
        self.press(button)
        expect(self("#curl-status")).to_contain_text("Copied")
        command = self.page.evaluate("navigator.clipboard.readText()")
        self.press("Close")
        return command

    def tab_to(self, selector):
        for _ in range(150):
            self.page.keyboard.press("Tab")
            if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")


@contextmanager
def watched(browser, url, game, refusals=(), **options):
    """A page that may log no error, bar the HTTP `refusals` expected, and may ask no other origin."""
    options = {"viewport": {"width": 1440, "height": 900}} | options
    faults = []

    def logged(message):
        is_expected = any(f"status of {status}" in message.text for status in refusals)
        if message.type in ("error", "warning") and not is_expected:
            faults.append(message.text)

    def stop(route):
        faults.append(route.request.url)
        route.abort()

    expect.set_options(timeout=PATIENCE_MS)
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options) as context:
        context.route(re.compile(f"^(?!{re.escape(url)}/)"), stop)
        page = context.new_page()
        page.on("console", logged)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(f"{url}/#{game}" if game else url)
        yield Playground(page)
    assert not faults, faults
