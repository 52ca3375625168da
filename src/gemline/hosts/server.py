"""The local server: the page's files, and the API at /door."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from gemline.app.api import Api, MalformedRequest
from gemline.hosts.guard import Guard, refusal
from gemline.messages import Message

WEB = Path(__file__).parent.parent / "web"
# An exported profile is the largest thing that a page sends.
MAX_REQUEST_BYTES = 8 * 1024 * 1024

# Windows takes these from its registry, where .js can be text/plain, and a browser will not run that.
_TYPES = {
    ".json": "application/json",
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def build_app(api: Api, token: str | None = None) -> Starlette:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)

    async def answer(request: Request) -> Response:
        # Another site's form can post text, but only a script with CORS consent can post JSON.
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return refusal(415, Message("request.content_type"))
        try:
            body = await _body(request)
            if body is None:
                return refusal(413, Message("request.too_large", megabytes=MAX_REQUEST_BYTES // 2**20))
            # On the event loop itself: requests are short, and this keeps them strictly one after another.
            return Response(api.answer_strictly(body), media_type="application/json")
        except MalformedRequest as error:
            return refusal(400, error.message)
        except ClientDisconnect:
            return refusal(400, Message("request.cut_short"))

    files = GZipMiddleware(StaticFiles(directory=WEB, html=True), compresslevel=6)
    routes = [Route("/door", answer, methods=["POST"]), Mount("/", files)]
    return Starlette(routes=routes, middleware=[Middleware(Guard, token=token)])


async def _body(request: Request) -> bytes | None:
    """None as soon as it is known to be too large."""
    if int(request.headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_REQUEST_BYTES:
            return None
    return bytes(body)
