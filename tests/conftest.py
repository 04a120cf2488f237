import pytest
from hypothesis import HealthCheck, settings
from litestar.testing import TestClient

from scripts.servers import tohit_server
from tohit.api.app import create_app
from tohit.api.settings import Settings

pytest.register_assert_rewrite("tests.support")

from tests.support import check_answer  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    with TestClient(create_app(Settings(request_log=False))) as client:
        yield client


@pytest.fixture(scope="session")
def catalogue(client):
    return {rule["id"] for rule in client.get("/v1/rules").json()["rules"]}


@pytest.fixture(scope="session")
def post(client, catalogue):
    """Post JSON, check the HTTP status and what holds for every answer, and return the answer."""

    def post(path, body, status=200):
        response = client.post(path, json=body)
        assert response.status_code == status, response.text[:2000]
        answer = response.json()
        if status == 200:
            check_answer(answer, catalogue)
        return answer

    return post


@pytest.fixture(scope="session")
def server_url():
    with tohit_server() as server:
        yield server.url
