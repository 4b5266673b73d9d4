import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "edge"]
UNHURRIED = "--patience", 5
"""Or the turn would end without its words on a slow or busy processor."""


def prata(*arguments, typed=b"", folder=None):
    typed = typed.encode() if isinstance(typed, str) else typed
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=typed, capture_output=True, cwd=folder
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def events(*arguments, typed=b"", folder=None):
    """Standard output must be JSON Lines and nothing else."""
    done = prata(*arguments, "--json", typed=typed, folder=folder)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def of_type(listed, name):
    return [event for event in listed if event["type"] == name]
