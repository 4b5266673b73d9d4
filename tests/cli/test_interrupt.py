import subprocess
import sys

import pytest

PRESS_AT = """
import runpy, signal, sys

signal.signal(signal.SIGINT, signal.default_int_handler)  # as at a terminal
module, sys.argv[1:] = sys.argv[1], ["run", "--input", "none.wav"]

def press(event, details):
    if event == "import" and details[0] == module:
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            if module == "onnxruntime":  # as its native part does
                raise ImportError("initialization failed") from None
            raise

sys.addaudithook(press)
runpy.run_module("edge", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["typer", "edge.settings", "onnxruntime"])
def test_ctrl_c_while_the_commands_load_ends_quietly(module):
    ran = subprocess.run([sys.executable, "-c", PRESS_AT, module], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (130, "", "")
