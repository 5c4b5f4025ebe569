"""Plays one game of Classic among bots, at random, and prints the result.

python play.py http://127.0.0.1:8000                  # as a guest, at a practice table
python play.py http://127.0.0.1:8000 NAME PASSWORD    # with an account, at a private table of its own
"""

import json
import random
import sys
import time
import uuid
from typing import Any

import requests
from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import ClientConnection, connect

DECISIONS = ("pick", "shoot", "check", "nominate", "vote", "lift", "pass")

Json = dict[str, Any]


def open_table(site: str, account: list[str]) -> tuple[str, str]:
    """The table's code and the session's cookie."""
    http = requests.Session()

    def post(path: str, **fields: str) -> str:
        headers = {"X-CSRFToken": http.cookies["csrftoken"], "Origin": site}
        answer = http.post(site + path, fields, headers=headers, allow_redirects=False)
        if not answer.is_redirect:
            sys.exit(f"The site refused {path}.")
        return answer.headers["Location"]

    http.get(f"{site}/accounts/login/")
    if account:
        post("/accounts/login/", login=account[0], password=account[1])
    page = post("/new/", public="no") if account else post("/practice/")
    return page.split("/")[2], f"sessionid={http.cookies['sessionid']}"


def choose(view: Json) -> Json | None:
    """The next message to send, if there is anything to do."""
    for verb in ("fill_bots", "start"):
        if verb in view["you"]["can"]:
            return {"type": "table", "verb": verb}
    mine = view["mine"]
    action = mine and not mine["choice"] and next((a for a in mine["actions"] if a["verb"] in DECISIONS), None)
    if not action:
        return None
    message = {"type": "act", "game": view["table"]["game"], "step": view["step"]["token"], "verb": action["verb"]}
    for offered, key in (("targets", "target"), ("options", "option")):
        if action.get(offered):
            message[key] = random.choice(action[offered])
    return message


def play(socket: ClientConnection, unanswered: list[str]) -> str:
    view: Json = {}
    last = None
    for text in unanswered:
        socket.send(text)
    while True:
        frame = json.loads(socket.recv())
        if frame["type"] == "bye":
            sys.exit(frame["text"])
        elif frame["type"] == "view":
            view |= frame  # A client that reads `log` or `chat` must splice them.
        elif frame["type"] == "refused" and frame["retry"]:
            time.sleep(1)
            socket.send(unanswered[0])
        elif frame["type"] in ("ack", "refused"):
            print(frame.get("reason", "done"), json.loads(unanswered.pop())["verb"], flush=True)
        if view["game"] and view["game"]["result"]:
            return str(view["game"]["result"])
        message = None if unanswered else choose(view)
        # After a refusal, try something else at once, and the same thing only when there is news.
        if message and not (frame["type"] == "refused" and message == last):
            last = message
            unanswered.append(json.dumps(message | {"id": uuid.uuid4().hex}))
            socket.send(unanswered[0])


def main(site: str, *account: str) -> None:
    code, cookie = open_table(site, list(account))
    address = f"{site.replace('http', 'ws', 1)}/ws/t/{code}/"
    unanswered: list[str] = []
    while True:
        try:
            with connect(address, additional_headers={"Cookie": cookie}) as socket:
                return print("Result:", play(socket, unanswered))
        except (ConnectionClosed, InvalidHandshake, OSError):
            time.sleep(1)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 4):
        sys.exit(__doc__)
    main(sys.argv[1].rstrip("/"), *sys.argv[2:])
