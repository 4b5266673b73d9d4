"""Prata as an appliance: hardware profiles, services, the fleet, diagnosis and benchmarks."""

from pathlib import Path

from edge import DATA_DIR
from edge.enums import Named

# The wheel carries both beside models/, as a checkout does.
PROFILES_DIR = DATA_DIR.parent / "benchmarks" / "profiles"
SYSTEMD_DIR = DATA_DIR.parent / "systemd"
ROOT = Path("/")
MAX_KEEP_DAYS = 3650


class Hardware(Named):
    """Each has a profile of the same name."""

    PI4 = "pi4"
    PI5 = "pi5"
    JETSON = "jetson"
    PC = "pc"


class Provider(Named):
    """Where onnxruntime is asked to run the recogniser."""

    CPU = "cpu"
    CUDA = "cuda"
    TENSORRT = "tensorrt"
