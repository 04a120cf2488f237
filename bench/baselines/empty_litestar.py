"""A Litestar route that does not read its body."""

from litestar import Litestar, post


@post("/", status_code=200)
async def empty() -> dict[str, bool]:
    return {"ok": True}


app = Litestar([empty], openapi_config=None, logging_config=None)
