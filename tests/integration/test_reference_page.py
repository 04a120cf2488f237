import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.integration


def test_the_reference_runs_an_example_without_leaving_the_server(browser, server_url):
    with browser.new_context() as context:
        page = context.new_page()
        asked, faults = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(f"{server_url}/docs")
        page.get_by_text("Roll dice", exact=True).click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text("2d6+3", timeout=30_000)
    assert faults == []
    assert all(url.startswith((server_url, "data:")) for url in asked)


def test_an_attack_names_its_large_schemas_and_runs_its_example(browser, server_url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server_url}/docs")
        attack = page.locator(".opblock", has_text="/v1/battletech/turns")
        attack.get_by_text("Play a turn", exact=True).click()
        attack.get_by_role("button", name="Execute").click()
        expect(attack.locator(".live-responses-table")).to_contain_text("Turn 1 ends", timeout=30_000)
        attack.get_by_role("tab", name="Schema").first.click()
        expect(attack.locator(".model-box").first).to_contain_text("Game")
        expect(page.locator("section.models")).to_contain_text("Schemas")
