"""What only a real process shows."""

import re
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import urlsplit

import httpx2
import pytest

from service import cli
from tests.servers import SPACELANES, free_port, listening, running, wait_until

FILE = b"hex,uwp\n0101,E572366-5\n"
BROKEN = """
from service.cli import main
from service.web import responses
responses.crc32 = lambda *_: 1 / 0
main()
"""


def test_serve_reads_the_environment_and_prints_a_url_that_works(tmp_path):
    port = free_port()
    settings = {"SPACELANES_PORT": str(port), "SPACELANES_ROOT_PATH": "traveller/"}
    settings["PROMETHEUS_MULTIPROC_DIR"] = str(tmp_path / "not" / "yet")
    with listening([*SPACELANES, "serve"], port, **settings) as server:
        [url] = re.findall(r"Try (\S+)", server.log.read_text())
        assert url.startswith(f"{server.url}/traveller/v1/")
        assert httpx2.get(url).status_code == 200
        assert "spacelanes_requests_total" in httpx2.get(f"{server.url}/metrics").text


def test_a_500_is_logged_with_its_traceback_at_the_level_asked_for():
    port = free_port()
    command = [sys.executable, "-c", BROKEN, "serve", f"--port={port}", "--log-level=error"]
    with listening(command, port) as server:
        assert httpx2.get(f"{server.url}/v1/x/world").json()["code"] == "internal"
        wait_until(lambda: "ZeroDivisionError" in server.log.read_text(), "the traceback")
        assert "Traceback" in server.log.read_text()
        assert "INFO" not in server.log.read_text()


def test_sigterm_lets_a_running_request_finish():
    with running() as server, closing(HTTPConnection("127.0.0.1", server.port)) as upload:
        upload.request("POST", "/v1/x/imports", FILE[:5], {"Content-Length": len(FILE)})
        httpx2.get(f"{server.url}/healthz")  # by now the server has seen the upload begin
        server.process.terminate()
        wait_until(lambda: "Waiting for connections" in server.log.read_text(), "the shutdown")
        upload.send(FILE[5:])
        assert b"E572366-5" in upload.getresponse().read()
        server.process.wait(30)


@pytest.mark.parametrize(("given", "port"), [("tcp://10.0.0.7:80", 8000), ("9000", 9000)])
def test_the_address_that_kubernetes_puts_in_the_ports_variable_is_no_port(
    monkeypatch, given, port
):
    monkeypatch.setenv("SPACELANES_PORT", given)
    assert cli.serve.make_context("serve", []).params["port"] == port


@pytest.mark.long
def test_metrics_sum_the_workers_and_name_no_seed():
    with running("--workers=2") as server:
        started = "Application startup complete"
        wait_until(lambda: server.log.read_text().count(started) == 2, "both workers")
        with httpx2.Client(base_url=server.url, headers={"Connection": "close"}) as client:
            for number in range(60):
                client.get(f"/v1/secret{number}/world")
            client.get("/v1/secret/nothing")
            counted = (
                'spacelanes_requests_total{method="GET",route="/v1/{seed}/world",status="200"}'
            )
            wait_until(lambda: f"{counted} 60.0" in client.get("/metrics").text, "all 60")
            assert "secret" not in client.get("/metrics").text


@pytest.mark.parametrize(("path", "limit"), [("/graphql", 65_536), ("/v1/x/imports", 2_097_152)])
@pytest.mark.parametrize("chunked", [False, True], ids=["declared", "chunked"])
def test_a_body_past_its_limit_is_refused_before_it_ends(server, path, limit, chunked):
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {limit + 1}"
    with socket.create_connection(("127.0.0.1", urlsplit(server).port), timeout=60) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\nHost: test\r\n{framing}\r\n\r\n".encode())
        if chunked:
            connection.sendall(b"%x\r\n" % (limit + 1) + b" " * (limit + 1))
        with HTTPResponse(connection) as response:
            response.begin()
            assert response.status == 413
