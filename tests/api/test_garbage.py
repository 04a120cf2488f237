"""A request's memory is freed when it is answered, so that the next one finds it still in the caches."""

import gc

import msgspec
import pytest

from bench import bodies
from tohit.api.operations.context import Context


@pytest.mark.parametrize(
    ("path", "body"),
    [
        (bodies.SALVOS, bodies.SIX_WEAPONS),
        (bodies.SALVOS, bodies.between_sheets()),
        (bodies.SWINGS, bodies.SWING),
    ],
)
def test_an_attack_leaves_nothing_for_the_collector(path, body):
    operation = bodies.operation_at(path)
    request = msgspec.convert(body, operation.request_type)
    gc.collect()
    gc.disable()
    try:
        for seed in range(100):
            operation.function(request, Context(bodies.PACKS, str(seed)))
        # Fewer than one for each request: a cache that fills may leave a few.
        assert gc.collect() < 100
    finally:
        gc.enable()
