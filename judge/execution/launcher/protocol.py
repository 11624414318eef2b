"""What the judge and a launcher say to each other over their socket.

A message to the launcher is a kind, a length and marshalled fields, with the run's streams
attached as descriptors. A reply is one line of words, which is safe to read from a sandbox.
"""

from __future__ import annotations

import _socket
import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RUN, CANCEL, QUIT = b"r", b"c", b"q"
# In a sandbox: where a run may write, and how much in each.
SCRATCH_FOLDERS = ("/tmp", "/dev/shm")
SCRATCH_BYTES, SCRATCH_FILES = 256 << 20, 10_000
_HEADER = 5
_DESCRIPTOR = 4
MOST_STREAMS = 6


class Request:
    """One run, as the launcher receives it."""

    argv: list[str]
    cwd: str | None  # else a fresh, empty folder
    environment: dict[str, str]
    script_at: int  # for a warm run, the script's index in argv; else 0
    modules: list[str]  # what a warm script imports
    has_pipes: bool  # else the streams are files
    may_close_output: bool
    cpu_seconds: float
    idle_seconds: float
    memory_bytes: int
    stack_bytes: int
    output_bytes: int
    streams: list[int]  # become descriptors 0, 1, 2 and so on


def send(channel: _socket.socket, kind: bytes, fields: dict[str, Any], streams: list[int]) -> None:
    body = marshal.dumps(fields, 2)
    message = kind + len(body).to_bytes(_HEADER - 1, "big") + body
    packed = b"".join(stream.to_bytes(_DESCRIPTOR, sys.byteorder) for stream in streams)
    rights = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, packed)] if streams else []
    sent = channel.sendmsg([message], rights)
    if sent < len(message):
        channel.sendall(message[sent:])


def receive(channel: _socket.socket) -> tuple[bytes, Request]:
    """Read a message, and return its kind and fields. The kind is empty if the judge has exited."""
    request = Request()
    try:
        room = _socket.CMSG_SPACE(MOST_STREAMS * _DESCRIPTOR)
        header, rights, _, _ = channel.recvmsg(_HEADER, room, _socket.MSG_WAITALL)
        length = int.from_bytes(header[1:], "big")
        body = b""
        while len(body) < length and (more := channel.recv(length - len(body))):
            body += more
        vars(request).update(marshal.loads(body))
    except (OSError, EOFError):
        return b"", request
    request.streams = memoryview(rights[0][2]).cast("i").tolist() if rights else []
    return header[:1], request
