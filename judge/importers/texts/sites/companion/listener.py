"""Receives problems from Competitive Companion, on this machine only."""

import contextlib
import queue
import re
import socket
import socketserver
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any

from judge.importers.drafting import TEXT_BYTES, Unusable, with_measurable_memory
from judge.importers.texts.page.site_problem import short_repr
from judge.importers.texts.sites import companion
from judge.model.errors import JudgeError
from judge.model.problem import MB
from judge.workspace.drafts import Draft
from judge.workspace.files.text import cause_of
from judge.workspace.files.writing import signals_held

_REQUEST_SECONDS = 3
_MOST_CONNECTIONS = 32
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1)(:\d+)?", re.I)
_EXTENSION = re.compile(r"(chrome|moz|safari-web)-extension://[\w-]+")


class Listener:
    """A local HTTP server that passes each posted problem to `add`.

    Threads read the posts, since the extension waits only 500 ms. Only the calling thread writes.
    """

    def __init__(
        self, port: int, add: Callable[[Draft], None], complain: Callable[[str], None]
    ) -> None:
        self._add, self._complain = add, complain
        try:
            self._server = _Server(port)
        except OSError as error:
            raise JudgeError(
                f"cannot listen on port {port}: {cause_of(error)}; "
                "choose another with --port, and add it to the extension's custom ports"
            ) from None
        self.port = self._server.server_address[1]

    def __enter__(self) -> "Listener":
        with signals_held():  # The threads inherit this, so Ctrl-C reaches only the writer.
            threading.Thread(target=self._server.serve_forever, args=[0.1], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def serve_until_interrupted(self) -> None:
        with contextlib.suppress(KeyboardInterrupt):
            while True:
                arrival = self._server.arrivals.get()
                if isinstance(arrival, str):
                    self._complain(f"a post was refused: {arrival}")
                    continue
                try:
                    self._add(with_measurable_memory(arrival))
                except (JudgeError, OSError) as error:
                    self._complain(str(error))


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = _MOST_CONNECTIONS

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.arrivals: queue.Queue[Draft | str] = queue.Queue(_MOST_CONNECTIONS)  # str: a refusal
        self._places = threading.Semaphore(_MOST_CONNECTIONS)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._places.acquire()
        super().process_request(request, client_address)

    def finish_request(self, request: Any, client_address: Any) -> None:
        # A time-out on each read would let a slow sender stay forever.
        deadline = threading.Timer(_REQUEST_SECONDS, _hang_up, [request])
        deadline.start()
        try:
            with contextlib.suppress(OSError):  # The sender has left.
                super().finish_request(request, client_address)
        finally:
            deadline.cancel()
            self._places.release()


def _hang_up(connection: socket.socket) -> None:
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


class _Refused(Exception):
    """A post is refused. The arguments are the HTTP status and the cause."""


class _Handler(BaseHTTPRequestHandler):
    """Handles a POST. Other methods get 501, so a web page's preflight request fails."""

    server: _Server

    def do_POST(self) -> None:
        arrival: Draft | str
        try:
            self._check_sender()
            status, arrival = HTTPStatus.ACCEPTED, companion.draft(self._body())
        except _Refused as refusal:
            status, arrival = refusal.args
        except Unusable as error:
            status, arrival = HTTPStatus.BAD_REQUEST, f"it {error}"
        self.server.arrivals.put(arrival)
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        pass

    def _check_sender(self) -> None:
        origin, host = self.headers.get("Origin"), self.headers.get("Host", "")
        if origin is not None and not _EXTENSION.fullmatch(origin):
            raise _Refused(HTTPStatus.FORBIDDEN, f"it came from the web page {short_repr(origin)}")
        # A page can point a name of its own at this machine.
        if not _OWN_HOST.fullmatch(host):
            raise _Refused(HTTPStatus.FORBIDDEN, f"it was addressed to {short_repr(host)}")
        # A page cannot send this type without a preflight request.
        if self.headers.get_content_type() != "application/json":
            raise _Refused(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "its type is not application/json")

    def _body(self) -> str:
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,18}", length):
            raise _Refused(HTTPStatus.LENGTH_REQUIRED, "it does not state its length")
        if int(length) > TEXT_BYTES:
            cause = f"it is larger than the limit of {TEXT_BYTES // MB} MB"
            raise _Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, cause)
        body = self.rfile.read(int(length))
        if len(body) < int(length):
            cause = f"it was not complete within {_REQUEST_SECONDS} s"
            raise _Refused(HTTPStatus.REQUEST_TIMEOUT, cause)
        return body.decode(errors="replace")
