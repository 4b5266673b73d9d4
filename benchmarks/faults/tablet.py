"""A wizard's tablet as a process: presses come on standard input, and go to the console."""

import sys
from threading import Thread

from websockets.sync.client import connect

if __name__ == "__main__":
    origin, cookie = sys.argv[1:]
    headers = {"Origin": origin, "Cookie": cookie}
    url = f"{origin.replace('http', 'ws')}/board?view=room"
    print("started", flush=True)
    with connect(url, additional_headers=headers, proxy=None, open_timeout=60) as console:
        console.recv()
        print("in use", flush=True)
        Thread(target=list, args=[console], daemon=True).start()
        for press in sys.stdin:
            console.send(press)
