"""A stand-in for a Furhat's Realtime API, with the faults that a real one is said to have."""

import json
import sys
from base64 import b64decode
from contextlib import suppress
from threading import Event, Thread, Timer

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from firmware_bridge.broker import LOOPBACK
from tests.brokers import stand_in_process

VOICES = [
    {"voice_id": "Amy (en-GB)", "language": "en-GB"},
    {"voice_id": "Astrid (sv-SE)", "language": "sv-SE"},
    {"voice_id": "Elin (sv-SE)", "language": "sv-SE"},
]


class FakeFurhat:
    def __init__(self, port=0, host=LOOPBACK):
        self.key = None
        self.voices, self.voice_id = VOICES, VOICES[0]["voice_id"]
        self.omits = set()
        """Types of responses, and "request_id"."""
        self.ending = {}
        """Fields of speak.end, such as `failed`."""
        self.requests = []
        self.audio = b""
        self._speech = self._socket = self._frozen = None
        self._closing = Event()
        self._server = serve(self._converse, host, port, max_queue=1, compression=None)
        self.address = f"{host}:{self._server.socket.getsockname()[1]}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()

    def asked(self, kind):
        return [each for each in self.requests if each["type"] == f"request.{kind}"]

    def disconnect(self):
        self._socket.close()

    def freeze(self):
        """The present connection stays open, but is no longer read."""
        self._frozen = self._socket

    def babble(self, message):
        self._socket.send(message)

    def _converse(self, socket):
        assert socket.request.path == "/v1/events"
        self._socket = socket
        with suppress(ConnectionClosed):
            self.requests.append(auth := json.loads(socket.recv()))
            access = auth["type"] == "request.auth" and auth.get("key") == self.key
            self._answer(auth, "auth", access=access, scope="all")
            for message in socket if access else ():
                if socket is self._frozen:
                    self._closing.wait()
                self.requests.append(request := json.loads(message))
                self._obey(request)

    def _obey(self, request):
        match request["type"].removeprefix("request."):
            case "voice.status" | "voice.config" as kind:
                if kind == "voice.config":
                    self.voice_id = request["voice_id"]
                self._answer(
                    request, "voice.status", voice_id=self.voice_id, voice_list=self.voices
                )
            case "speak.text":
                self._speak(request, len(request["text"]) / 15)
            case "speak.audio.start":
                self.audio, self._rate_hz = b"", request["sample_rate"]
            case "speak.audio.data":
                self.audio += b64decode(request["audio"], validate=True)
            case "speak.audio.end":
                self._speak(request, len(self.audio) / 2 / self._rate_hz)
            case "speak.stop" if self._speech and not self._speech.finished.is_set():
                self._speech.cancel()
                self._end(*self._speech.args, aborted=True)
            case "gesture.start" if request["monitor"]:
                self._answer(request, "gesture.end")

    def _speak(self, request, duration_s):
        self._answer(request, "speak.start", text=request.get("text", "AUDIO"), gen_time=0)
        self._speech = Timer(0 if self.ending else duration_s, self._end, [request])
        self._speech.start()

    def _end(self, request, aborted=False):
        self._answer(request, "speak.end", **{"aborted": aborted, "failed": False} | self.ending)

    def _answer(self, request, kind, **fields):
        if "request_id" in request and "request_id" not in self.omits:
            fields["request_id"] = request["request_id"]
        if kind not in self.omits:
            with suppress(ConnectionClosed):
                self._socket.send(json.dumps({"type": f"response.{kind}", **fields}))


if __name__ == "__main__":
    with FakeFurhat(int(sys.argv[1])) as robot:
        stand_in_process(is_in_use=lambda: robot.asked("led.set"))
