"""A bot for any of Seaboard's games. It needs only Python's standard library.

Give it a players' invite, and it takes a free side at that table. Give it a server's address,
and it opens a frigate duel against the computer.
"""

import json
import sys
import time
import uuid
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(table, prompt):
    """Put your tactics here: `call(table)["view"]["game"]` is all that your side knows."""
    return call(f"{table}/advice").get("command", prompt["default"])


def call(path, body=None):
    """A refusal is an answer too. One that will pass is tried again."""
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            response = urlopen(Request(server + path, data, headers), timeout=60)
        except HTTPError as refusal:
            response = refusal
        answer = json.load(response)
        if not answer.get("retry"):
            return answer
        time.sleep(1)


def send(table, **command):
    """The id makes a command act once, however often it is sent."""
    answer = call(f"{table}/commands", {"id": uuid.uuid4().hex, **command})
    if not answer["ok"]:
        print("Refused:", answer["error"])
    return answer["ok"]


def sit_down():
    if invite:
        seat = call("/api/join", {"invite": invite, "name": "Bot"})
    else:
        seat = call("/api/tables", {"scenario": "wsim/even-match", "name": "Bot", "role": "player"})
    if "error" in seat:
        sys.exit(seat["error"])
    headers["Authorization"] = f"Bearer {seat['token']}"

    table = f"/api/tables/{seat['table']}"
    view = call(table)["view"]
    taken = {each.get("side") for each in view["seats"].values()}
    free = [side["id"] for side in view["sides"] if side["id"] not in taken]
    if not free:
        sys.exit("Every side has a player.")
    send(table, do="take_side", side=free[0])
    if not invite:
        send(table, do="give_side", side=free[1], to="computer", level="novice")
        send(table, do="start")
    return table


def play(table):
    while (state := call(table))["view"]["status"] != "over":
        view, me = state["view"], state["you"]["seat"]
        prompt = next((each for each in view["prompts"] if each["seat"] == me), None)
        if not (prompt and view["status"] == "playing" and send(table, **choose(table, prompt))):
            time.sleep(0.1)
    print(state["view"]["game"]["result"]["text"])


if len(sys.argv) != 2:
    sys.exit(__doc__)
server, _, invite = sys.argv[1].rstrip("/").partition("/join/")
headers = {"Content-Type": "application/json"}
play(sit_down())
