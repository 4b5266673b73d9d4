"""A teacher's whole lesson on a recording, run in a sealed namespace. Prints the robot's events."""

import os
import subprocess
import sys

from benchmarks.teacher import Teacher
from tests.cli.commands import COMMAND, prata

# Importing edge has switched these off here, and the robot must see to that by itself.
environment = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
options = "--wait", "--input", sys.argv[1], "--speaker", "none", "--json"
with subprocess.Popen(
    [*COMMAND, "run", *options], env=environment, stderr=subprocess.PIPE
) as robot:
    try:
        told = robot.stderr.readline()
        assert b"The console is at" in told, told
        teacher = Teacher(prata("console").stdout.strip())
        next(view for view in teacher.watch() if view["health"]["head"])
        learner = {"name": "Amir", "code": "X17", "consent": ["transcripts", "audio"]}
        teacher.start(learners=[learner], minutes=0.1)
        next(view for view in teacher.watch() if view["stage"] == "idle")
        teacher.browse()
    finally:
        robot.terminate()
