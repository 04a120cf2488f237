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
