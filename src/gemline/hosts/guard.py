"""Keeps other web sites away from the local server."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    # Always revalidate, so that an upgrade never mixes old files with new.
    "cache-control": "no-cache",
}


def refusal(status: int, sentence: str) -> Response:
    return JSONResponse({"error": sentence, "code": "refused"}, status)


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._objection(Headers(scope=scope)) or self.app)(scope, receive, send_guarded)

    def _objection(self, headers: Headers) -> Response | None:
        host = headers.get("host", "")
        # A site can point its own name at 127.0.0.1; the Host header then still carries that name.
        if not _LOOPBACK.fullmatch(host):
            return refusal(403, "Gemline answers only at the address that it printed.")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return refusal(403, "Gemline answers only its own page.")
        return None
