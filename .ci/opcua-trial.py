"""Usage: opcua-trial.py RESULT SCRATCH [COMMAND...]

Runs the controller in RESULT on the plant of examples/opcua, and judges it by the server's own state. COMMAND is run
last, with the plant still up.
"""
import asyncio
import csv
import json
import logging
import os
import socket
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

from asyncua import Client
from asyncua.crypto.cert_gen import setup_self_signed_certificate
from cryptography.x509.oid import ExtendedKeyUsageOID

CHECKOUT = Path(__file__).resolve().parent.parent
RESULT, FOLDER = sys.argv[1], Path(sys.argv[2])
PERIOD = 0.1
with socket.socket() as probe:
    probe.bind(("127.0.0.1", 0))
    PORT = probe.getsockname()[1]
URL = f"opc.tcp://127.0.0.1:{PORT}"
started = []
logging.basicConfig(level=logging.ERROR)


def start(*command, **options):
    started.append(subprocess.Popen(command, text=True, **options))
    return started[-1]


def start_plant():
    plant = start(sys.executable, CHECKOUT / "examples/opcua/plant.py", "--folder", FOLDER, "--port", str(PORT),
                  stdout=subprocess.PIPE)
    assert URL in plant.stdout.readline()
    return plant


def control(*options, certificate="server.der", **streams):
    text = (CHECKOUT / "examples/opcua/connection.yml").read_text()
    (FOLDER / "connection.yml").write_text(text.replace(":4840", f":{PORT}").replace("server.der", certificate))
    return start(CHECKOUT / "certune", "control", RESULT, "--connect", FOLDER / "connection.yml", *options, **streams)


def state():
    return json.loads((FOLDER / "server-state.json").read_text())


def rows():
    log = FOLDER / "log.csv"
    return list(csv.DictReader(log.read_text().splitlines()[:-1])) if log.exists() else []


def until(what, holds):
    end = time.monotonic() + 90
    while not holds():
        assert time.monotonic() < end, f"never saw that {what}: {state()} {rows()[-3:]}"
        time.sleep(0.05)
    print("seen:", what, flush=True)


def status_is(status, count=3):
    return lambda: [row["control.status"] for row in rows()[-count:]] == [status] * count


async def operate(**values):
    client = Client(URL, timeout=20)
    client.application_uri = "urn:operator"
    await client.set_security_string(f"Basic256Sha256,SignAndEncrypt,{FOLDER}/other.der,{FOLDER}/other.pem")
    async with client:
        for name, value in values.items():
            await client.get_node(f"ns=2;s={name}").write_value(value)


def assert_holds(keys=("steam", "heartbeat")):
    before = state()
    time.sleep(5 * PERIOD)
    assert all(state()[key] == before[key] for key in keys), (before, state())


def assert_takes_over_from(steam, since):
    until("it controls again", lambda: any(row["control.automatic"] == "1" for row in rows()[since:]))
    first = next(row for row in rows()[since:] if row["control.automatic"] == "1")
    assert abs(float(first["steam"]) - steam) < 2, f"a bump from {steam}: {first}"


def listens(process):
    sockets = {os.readlink(link) for link in Path(f"/proc/{process.pid}/fd").iterdir() if link.is_symlink()}
    tables = (Path("/proc/net", name) for name in ("tcp", "tcp6"))
    entries = (line.split() for table in tables if table.exists() for line in table.read_text().splitlines())
    return any(entry[3] == "0A" and f"socket:[{entry[9]}]" in sockets for entry in entries)


def trial():
    asyncio.run(setup_self_signed_certificate(FOLDER / "other.pem", FOLDER / "other.der", "urn:operator", "localhost",
                                              [ExtendedKeyUsageOID.CLIENT_AUTH], {"commonName": "Operator"}))
    plant = start_plant()

    refused = control("--write", "--periods", "5", certificate="other.der", stderr=subprocess.PIPE)
    message = refused.communicate()[1]
    assert refused.returncode == 2 and "is not trusted" in message, message

    advice = list(csv.DictReader(control("--periods", "20", stdout=subprocess.PIPE).communicate()[0].splitlines()))
    assert any(float(row["steam.advice"] or 0) > 50 for row in advice), advice
    assert (state()["steam"], state()["heartbeat"]) == (50, 0), "it wrote without --write"

    controller = control("--write", "--log", FOLDER / "log.csv")
    until("the loop reaches its set point", lambda: abs(state()["outlet"] - 63) < 0.2 and status_is("ok")())
    assert state()["heartbeat"] > 0 and not listens(controller)

    plant.kill()
    plant.wait()
    until("it holds without a server", status_is("held"))
    moved = state() | {"steam": 45.0, "setpoint": 60.0}
    (FOLDER / "server-state.json").write_text(json.dumps(moved))
    since = len(rows())
    start_plant()
    assert_takes_over_from(45, since)
    until("the loop reaches its new set point", lambda: abs(state()["outlet"] - 60) < 0.2 and status_is("ok")())

    for fault, name in ((1, "an uncertain reading"), (2, "a stale reading")):
        asyncio.run(operate(sensor=fault))
        until(f"it holds on {name}", status_is("held", 8))
        assert_holds()
        asyncio.run(operate(sensor=0))
        until("it resumes", status_is("ok"))

    asyncio.run(operate(manual=True))
    until("it yields to the operator", status_is("manual"))
    asyncio.run(operate(steam=55.0))
    until("it follows the operator", lambda: rows()[-1]["steam"] == "55")
    assert_holds(["steam"])
    since = len(rows())
    asyncio.run(operate(manual=False))
    assert_takes_over_from(55, since)
    # check compares controllers over unbroken windows of 20 rows, wherever those fall.
    until("it runs on", status_is("ok", 40))

    log = rows()
    controller.terminate()
    clocks = [datetime.fromisoformat(row["control.clock"].replace("Z", "+00:00")).timestamp() for row in log]
    lateness = [clock - clocks[0] - PERIOD * tick for tick, clock in enumerate(clocks)]
    assert {float(b["time"]) - float(a["time"]) for a, b in zip(log, log[1:])} == {5}, "a period has no row"
    assert min(map(abs, lateness[-20:])) < PERIOD, "the period drifts"

    checked = subprocess.run([CHECKOUT / "certune", "check", RESULT, FOLDER / "log.csv", "--out", FOLDER / "check", "--json"],
                             stdout=subprocess.PIPE)
    assert checked.returncode in (0, 3), "check cannot read the log"
    found = json.loads(checked.stdout)
    print("check:", found["verdict"], found["controller"], flush=True)
    assert found["rows"] >= 50 and found["verdict"] != "broken", found
    assert found["controller"]["kind"] == "certified" and found["controller"]["mismatch"] < 1e-3, found["controller"]

    if sys.argv[3:]:
        subprocess.run(sys.argv[3:], check=True, env=os.environ | {"PLANT_URL": URL, "PLANT_FOLDER": str(FOLDER)})


try:
    trial()
finally:
    for process in started:
        process.kill()
