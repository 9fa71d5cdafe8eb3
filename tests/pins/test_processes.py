import os
import subprocess
import sys

SCRIPT = """
import hashlib
from service import inprocess
from service.app import create_app

app = create_app()
paths = [
    *(f"subsectors/F.{format}" for format in "json sec tab xml csv md svg html".split()),
    "sectors/0,0?routes=all",
    "worlds/0304.html",
    "worlds/0304/weather?days=365",
    "worlds/0304/journey?to=0608&by=ship&jump=3",
    "subsectors/F?politics=true&rules=mongoose2",
    "subsectors/A/trade",
    *(
        f"worlds/0304/{below}edit=0304::B564777-9:55"
        for below in "surface? system? animals? brief? society? encounters?days=60&".split()
    ),
    "worlds/0304/journey?to=0608",
]
for path in [*(f"/v1/1977/{path}" for path in paths), "/rules/classic", "/openapi.yaml"]:
    reply = inprocess.get(app, path)
    assert reply.status == 200, path
    print(path, hashlib.sha256(reply.body).hexdigest())
"""


def test_processes_with_other_hash_seeds_give_the_same_bytes():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", SCRIPT], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        ).splitlines()
        for seed in "12"
    )
    assert len(first) == 23
    assert first == second
