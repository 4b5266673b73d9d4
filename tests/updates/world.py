"""A publisher, a web server and a device, all real, in one test's folder."""

import json
import os
import time
from contextlib import suppress
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from edge.lesson.lesson import load_lesson
from edge.model_store.sources import file_digest
from edge.updates.bundle import UpdateBundle, bundle_target
from edge.updates.publisher import rollout
from edge.updates.publisher.draft import BundleDraft
from edge.updates.publisher.repository import create, opened
from edge.updates.store import UpdateStore
from edge.workspace import Workspace

TOPIC = """\
id: prov
title: {title}
intros:
  - {{id: prov.intro, text: Nu pratar vi om te.}}
states:
  start:
    - {{id: prov.te, text: "Dricker du te?", asks: yes_no}}
"""


def own_updates():
    """For code that has no fixture, or runs after a test has moved the folders."""
    return UpdateStore(Workspace.from_environment())


def another_topic(name, letters=0):
    return TOPIC.format(title=name).replace("prov", name) + "#" * letters


class Publisher:
    """Version n has a café whose one topic is called "utgåva n"."""

    def __init__(self, home):
        self.folder, self.keys, self.cafe = home / "published", home / "keys", home / "cafe"
        self.cafe.mkdir(parents=True)
        create(self.folder, self.keys).sign(days=30)
        self.root = self.folder / "root.json"

    def open(self):
        return opened(self.folder, self.keys)

    def release(self, models=(), files=(), drop=(), channel="stable", share=100, slowdown=None):
        with self.open() as repository:
            title = f"utgåva {len(rollout.versions(repository)) + 1}"
            for name, content in {"prov.yaml": TOPIC.format(title=title), **dict(files)}.items():
                (self.cafe / name).write_text(content, encoding="utf-8")
            draft = BundleDraft(own_updates().models, repository)
            draft.add_lesson(self.cafe)
            for name in drop:
                draft.drop(name)
            for name in models:
                draft.add_model(name, slowdown)
            bundle = draft.publish()
            rollout.offer(repository, bundle.version, channel, share)
            repository.sign(days=30)
        return bundle

    def sign_unchecked(self, contents, **fields):
        """Version 1 with more files, given as bytes or listed as they are, past all checks."""
        with self.open() as repository:
            version = len(rollout.versions(repository)) + 1
            listing = json.loads(repository.read(bundle_target(1))) | {"version": version}
            for name, content in contents.items():
                listing["files"][name] = content
                if isinstance(content, bytes):
                    digest = sha256(content).hexdigest()
                    (self.folder / "targets" / "files" / digest).write_bytes(content)
                    listing["files"][name] = {"sha256": digest, "size": len(content)}
            repository.put(bundle_target(version), json.dumps(listing | fields).encode())
            repository.put("channels.json", b'{"shares": {"stable": {"%d": 100}}}' % version)
            repository.sign(days=30)

    def offer(self, version, channel="stable", share=100):
        with self.open() as repository:
            rollout.offer(repository, version, channel, share)
            repository.sign(days=30)

    def file(self, bundle, name):
        return self.folder / "targets" / bundle.files[f"lessons/cafe/{name}"].target


class Server(ThreadingHTTPServer):
    """Static, but for the paths in `faults`, which map the end of a path to a function."""

    def __init__(self, folder):
        self.folder, self.faults, self.asked = folder, {}, []
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def files_asked(self):
        return [Path(path).name for path in self.asked if "/files/" in path]


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def do_GET(self):
        self.server.asked.append(self.path)
        fault = self.server.faults.get(Path(self.path).name)
        with suppress(ConnectionError):
            fault(self) if fault else super().do_GET()

    def log_message(self, *arguments):
        pass


def endless(handler, block=b" " * 65536, pause_s=0):
    handler.send_response(200)
    handler.end_headers()
    while True:
        handler.wfile.write(block)
        time.sleep(pause_s)


def dripping(handler):
    endless(handler, b" ", pause_s=0.02)


def cut(handler):
    with handler.send_head() as file:
        handler.wfile.write(file.read(os.fstat(file.fileno()).st_size // 2))


def whole_version():
    """The version in use, once every file of it is seen to be as signed."""
    version = own_updates().version_in_use()
    folder, bundle = (
        own_updates().version_dir(version),
        own_updates().read_bundle(UpdateBundle, version),
    )
    found = {str(p.relative_to(folder)): p for p in folder.glob("*/**/*") if p.is_file()}
    assert {name: file_digest(path) for name, path in found.items()} == {
        name: file.sha256 for name, file in bundle.files.items()
    }
    return version


def teaches(version):
    title = load_lesson(Workspace.from_environment().lesson_folder()).topics["prov"].title
    return (whole_version(), title) == (version, f"utgåva {version}")
