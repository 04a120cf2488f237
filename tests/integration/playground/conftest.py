from contextlib import contextmanager

import pytest

from tests.integration.playground.driver import watched


@pytest.fixture
def visit(browser, server_url):
    @contextmanager
    def visit(game, refusals=(), **options):
        with watched(browser, server_url, game, refusals, **options) as play:
            play.settle()
            yield play

    return visit


@pytest.fixture
def battletech(visit):
    with visit("") as play:
        yield play


@pytest.fixture
def rolemaster(visit):
    with visit("rolemaster") as play:
        yield play
