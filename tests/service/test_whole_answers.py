from unittest.mock import Mock, call

import pytest

from service.web.whole_answers import WholeAnswerTransport

HEAD = b"HTTP/1.1 200 OK\r\ncontent-length: 21\r\n\r\n"
CONTINUE = b"HTTP/1.1 100 Continue\r\n\r\n"


def sent(*writes):
    transport = Mock()
    wrapped = WholeAnswerTransport(transport)
    for data in writes:
        wrapped.write(data)
    return transport.method_calls


def test_a_head_waits_for_its_body_whatever_that_holds():
    assert sent(HEAD) == []
    assert sent(CONTINUE, HEAD, b"a", b"\r\ncontent-length: 5") == [
        call.write(CONTINUE),
        call.writelines((HEAD, b"a")),
        call.write(b"\r\ncontent-length: 5"),
    ]


@pytest.mark.parametrize("head", [b"HTTP/1.1 304 Not Modified\r\n\r\n", HEAD.replace(b"21", b"0")])
def test_a_head_with_no_body_goes_at_once(head):
    assert sent(head) == [call.write(head)]
