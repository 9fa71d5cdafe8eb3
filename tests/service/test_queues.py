import threading
from types import SimpleNamespace

import anyio
from starlette.requests import ClientDisconnect

from schema.errors import RefusalError
from service.web import queues


def test_a_queue_skips_those_who_left_and_turns_away_those_past_its_queue():
    queue, gate, outcomes = queues.Queue(room=2), threading.Event(), {}

    async def ask(name):
        async def is_disconnected():
            return name == "left"

        request = SimpleNamespace(is_disconnected=is_disconnected)
        try:
            outcomes[name] = await queue.in_thread(request, lambda: gate.wait(60) and "done")
        except ClientDisconnect:
            outcomes[name] = "skipped"
        except RefusalError as refusal:
            outcomes[name] = refusal.problem.code

    async def main():
        async with anyio.create_task_group() as clients:
            for name in ("first", "left", "stayed", "late"):
                clients.start_soon(ask, name)
                await anyio.wait_all_tasks_blocked()
            gate.set()

    anyio.run(main)
    assert outcomes == {
        "first": "done",
        "left": "skipped",
        "stayed": "done",
        "late": "rate_limited",
    }


def test_a_long_job_is_tidied_up_after_and_so_is_its_answer(monkeypatch):
    events = []
    monkeypatch.setattr(queues, "_LONG_SECONDS", -1)
    monkeypatch.setattr(queues.memory, "give_back", lambda: events.append("tidied"))

    async def ask():
        await queues.Queue(room=1).in_thread(None, events.append, "ran")
        events.append("answered")

    async def main():
        async with anyio.create_task_group() as clients:
            clients.start_soon(ask)

    anyio.run(main)
    assert events == ["ran", "tidied", "answered", "tidied"]


def test_a_full_queue_says_when_to_try_again_and_small_requests_go_on(client, monkeypatch):
    gate, busy = threading.Event(), threading.Event()
    monkeypatch.setattr(queues.SLOW, "room", 0)
    job = client.portal.start_task_soon(
        queues.SLOW.in_thread, None, lambda: busy.set() or gate.wait(60)
    )
    busy.wait(60)
    refused, small = client.get("/v1/x/sectors/0,0"), client.get("/v1/x/subsectors/A")
    gate.set()
    job.result()
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "5")
    assert small.status_code == 200
