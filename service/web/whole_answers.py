"""Sends an answer's head and its body in one write.

A proxy can try another replica only until it has read a head, so a worker must not die between the
two. It also saves a system call.
"""

import re
from asyncio import Transport

_PROMISES_BODY = re.compile(rb"\r\ncontent-length: [1-9]")


class WholeAnswerTransport:
    """As much of a transport as uvicorn needs for one answer, to any request but a HEAD."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._head: bytes | None = None
        self.close, self.is_closing = transport.close, transport.is_closing

    def write(self, data: bytes) -> None:
        if self._head is None and _PROMISES_BODY.search(data):
            self._head = data
        elif self._head:
            self._transport.writelines((self._head, data))
            self._head = b""
        else:
            self._transport.write(data)
