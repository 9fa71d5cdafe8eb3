"""The pool of processes: first around a small site of jobs that go wrong, then in a real server."""

import gc
import os
import select
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Timer

import httpx2
import psutil
import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from schema.limits import FILE_BYTES
from service.pool.dispatch import LANES, Pool
from service.pool.lanes import Lane, require
from service.pool.process import Limits
from service.web import problems
from tests.readers.test_workbook import after_the_cells, with_sheet
from tests.servers import free_port, listening, running, wait_until

FILE = b"hex,uwp\n0101,E572366-5\n"


def block(folder):
    """Leave a file named after this process in a folder, and wait for a file named `go`."""
    Path(folder, str(os.getpid())).touch()
    while not Path(folder, "go").exists():
        time.sleep(0.01)


def break_off(_):
    """End this process when it has sent only a part of its answer."""
    [pipe] = (each for each in gc.get_objects() if type(each) is Connection)
    os.write(pipe.fileno(), (1000).to_bytes(4) + b"the first of 1,000 bytes")
    os._exit(9)


JOBS = {
    "pid": lambda _: None,
    "block": block,
    "crash": lambda _: os._exit(9),
    "break": break_off,
    "fail": lambda _: 1 / 0,
    "hoard": lambda _: (JOBS.update(kept=b"x" * (33 << 20)), time.sleep(0.1)),
    "swell": lambda _: (b"x" * (60 << 20), time.sleep(60)),
}


async def job(request):
    for lane in request.path_params["lanes"].split(","):
        require(Lane[lane])
    JOBS[request.path_params["job"]](request.query_params.get("folder"))
    return PlainTextResponse(str(os.getpid()))


def site():
    return Starlette(routes=[Route("/{lanes}/{job}", job)], exception_handlers=problems.HANDLERS)


@pytest.fixture(scope="module")
def pool():
    with TestClient(Pool(site(), site, Limits(megabytes=40))) as client:
        yield client


def test_only_slow_work_leaves_the_server_and_a_process_is_used_again(pool):
    assert int(pool.get("/SERVER/pid").text) == os.getpid()
    assert int(pool.get("/QUICK/pid").text) == int(pool.get("/SLOW/pid").text) != os.getpid()


def test_a_job_that_finds_itself_larger_starts_again_in_its_lane(pool):
    assert pool.get("/QUICK,LARGE/pid").status_code == 200


def test_a_fault_of_ours_is_a_500_that_costs_no_process(pool):
    before = pool.get("/QUICK/pid").text
    assert pool.get("/QUICK/fail").json()["code"] == "internal"
    assert pool.get("/QUICK/pid").text == before


@pytest.mark.long
@pytest.mark.parametrize(
    ("job", "code", "cause"),
    [
        ("crash", "internal", "ended"),
        ("break", "internal", "ended"),
        ("swell", "too_costly", "40 MB"),
    ],
)
def test_a_job_that_goes_wrong_is_explained_and_the_next_is_served(pool, job, code, cause):
    before = int(pool.get("/QUICK/pid").text)
    problem = pool.get(f"/QUICK/{job}").json()
    assert problem["code"] == code
    assert cause in problem["detail"]
    assert int(pool.get("/QUICK/pid").text) != before
    wait_until(lambda: not psutil.pid_exists(before), "its end")


@pytest.mark.long
def test_a_process_that_keeps_too_much_memory_is_replaced_after_its_answer(pool):
    assert int(pool.get("/QUICK/hoard").text) != int(pool.get("/QUICK/pid").text)


@pytest.mark.long
def test_a_process_that_dies_while_idle_costs_no_request(pool):
    (process := psutil.Process(int(pool.get("/QUICK/pid").text))).kill()
    wait_until(lambda: (process.status(), process.num_threads()) == ("zombie", 1), "its end")
    assert pool.get("/QUICK/pid").status_code == 200


@pytest.mark.long
def test_a_job_is_stopped_at_the_deadline(tmp_path):
    with TestClient(Pool(site(), site, Limits(seconds=0.3))) as pool:
        problem = pool.get("/QUICK/block", params={"folder": tmp_path}).json()
    assert (problem["code"], "0.3 seconds" in problem["detail"]) == ("too_costly", True)


@pytest.mark.long
def test_the_deadline_holds_for_a_process_that_will_not_take_its_job():
    with TestClient(Pool(site(), site, Limits(seconds=1))) as pool:
        (process := psutil.Process(int(pool.get("/QUICK/pid").text))).suspend()
        (rescue := Timer(10, process.resume)).start()
        response = pool.get("/QUICK/pid", headers={"More-Than-A-Pipe-Holds": "x" * FILE_BYTES})
        rescue.cancel()
    assert "too_costly" in response.text


@pytest.mark.long
def test_slow_jobs_leave_a_process_for_quick_ones(pool, tmp_path):
    with ThreadPoolExecutor(6) as clients:
        paths = [f"/{lane}/block?folder={tmp_path}" for lane in ("SLOW", "LARGE", "UPLOAD") * 2]
        slow = clients.map(pool.get, paths)
        wait_until(lambda: len([*tmp_path.iterdir()]) == 2, "two jobs")
        assert pool.get("/QUICK/pid").status_code == 200
        assert len([*tmp_path.iterdir()]) == 2
        (tmp_path / "go").touch()
        assert {each.status_code for each in slow} == {200}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/x/sectors/0,0.sec", None),
        ("/v1/x/subsectors/A.png", None),
        ("/v1/x/subsectors/A.html", None),
        ("/v1/x/map/search?q=a&near=0101", None),
        ("/v1/x/world?atlas=none", None),
        ("/v1/x/world.html?atlas=none", None),
        ("/schema.graphql", None),
        ("/graphql?query={__typename}", None),
        ("/graphql", b'{"query": "{ __typename }"}'),
        ("/v1/x/imports", FILE),
        ("/v1/x/imports", b""),
    ],
)
def test_a_server_answers_as_the_application_does_with_no_pool(server, client, path, body):
    method = "GET" if body is None else "POST"
    pooled = httpx2.request(method, server + path, content=body, timeout=60)
    alone = client.request(method, path, content=body)
    assert (pooled.status_code, pooled.content) == (alone.status_code, alone.content)
    assert dict(alone.headers).items() <= dict(pooled.headers).items()


def test_an_upload_that_finds_no_room_is_refused_before_its_body_is_read(server):
    head = f"POST /v1/x/imports HTTP/1.1\r\nHost: x\r\nContent-Length: {FILE_BYTES}\r\n\r\n"
    address = "127.0.0.1", httpx2.URL(server).port

    def upload():
        return httpx2.post(f"{server}/v1/x/imports", content=FILE, timeout=60)

    with ExitStack() as stack:
        count = LANES[Lane.UPLOAD][1] + 1
        senders = [stack.enter_context(socket.create_connection(address)) for _ in range(count)]
        for sender in senders:
            sender.sendall(head.encode())
        [refused], _, _ = select.select(senders, [], [], 60)
        refusal = refused.recv(4096)
        assert b" 429 " in refusal
        assert b"retry-after: 5" in refusal
        assert httpx2.get(f"{server}/v1/x/subsectors/A.svg", timeout=60).status_code == 200
    wait_until(lambda: upload().status_code == 200, "room")


@pytest.mark.long
def test_a_workbook_that_passes_the_readers_checks_is_stopped_by_the_pool(server):
    ranges = b'<conditionalFormatting sqref="%b"/>' % (b"A1 " * 50_000)
    bomb = with_sheet(after_the_cells(ranges * 150))
    problem = httpx2.post(f"{server}/v1/x/imports", content=bomb, timeout=60).json()
    assert (problem["code"], "to read its file" in problem["detail"]) == ("too_costly", True)


@pytest.mark.long
def test_every_process_knows_the_named_atlases(tmp_path):
    (tmp_path / "mine.csv").write_bytes(FILE)
    with running(f"--atlas=mine={tmp_path}") as server, ThreadPoolExecutor(6) as clients:
        url = f"{server.url}/v1/x/sectors/0,0.pdf?atlas=mine"
        urls = [url, url.replace("pdf", "sec")] * 3
        answers = clients.map(lambda each: httpx2.get(each, timeout=60), urls)
        assert {each.status_code for each in answers} == {200}


def survivors(processes):
    _, left = psutil.wait_procs(processes, timeout=10)
    return [each for each in left if each.status() != psutil.STATUS_ZOMBIE]


# A server of the small site, which does not wait for its jobs when it is told to stop.
SERVE = """
from service import cli, server
from service.pool.dispatch import Pool
from service.web.edge import Edge
from tests.service.test_pool import site
server.GRACE_SECONDS, server.worker = 0, lambda: Edge(Pool(site(), site))
cli.main()
"""


@pytest.mark.long
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_no_process_outlives_the_server_even_in_the_middle_of_a_job(tmp_path, ending):
    port = free_port()
    with (
        listening([sys.executable, "-c", SERVE, "serve", f"--port={port}"], port) as server,
        closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection,
    ):
        connection.request("GET", f"/SLOW/block?folder={tmp_path}")
        wait_until(lambda: any(tmp_path.iterdir()), "the job")
        children = psutil.Process(server.process.pid).children(recursive=True)
        getattr(server.process, ending)()
        if ending == "terminate":
            response = connection.getresponse()
            assert (response.status, response.headers["retry-after"]) == (503, "1")
            assert b'"code":"unavailable"' in response.read()
        server.process.wait(30)
        assert survivors(children) == []


@pytest.mark.long
def test_no_worker_outlives_a_killed_server():
    with running("--workers=2") as server:
        wait_until(lambda: server.log.read_text().count("startup complete") == 2, "both workers")
        children = psutil.Process(server.process.pid).children(recursive=True)
        server.process.kill()
        assert survivors(children) == []
