"""Where a robot keeps its state and its models."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path, user_state_path

from edge.settings import CAFE


@dataclass(frozen=True)
class Workspace:
    """The folders that a robot reads and writes, and what runs its recogniser.

    A program makes one and passes it down. Two with different folders do not see each other.
    """

    state: Path
    models: Path
    provider: str = "cpu"
    """Where onnxruntime is asked to run the recogniser: cpu, cuda or tensorrt."""

    @classmethod
    def from_environment(cls, provider: str = "cpu") -> "Workspace":
        """PRATA_STATE_DIR, PRATA_MODEL_DIR and PRATA_PROVIDER outrank the defaults."""
        return cls(
            Path(os.environ.get("PRATA_STATE_DIR") or user_state_path("prata")),
            Path(os.environ.get("PRATA_MODEL_DIR") or user_data_path("prata") / "models"),
            os.environ.get("PRATA_PROVIDER", provider),
        )

    def child_environment(self) -> dict[str, str]:
        """For a child process that is to work in this workspace."""
        return os.environ | {
            "PRATA_STATE_DIR": str(self.state.absolute()),
            "PRATA_MODEL_DIR": str(self.models.absolute()),
            "PRATA_PROVIDER": self.provider,
        }

    @property
    def records(self) -> Path:
        return self.state / "records.sqlite"

    @property
    def own_topics(self) -> Path:
        """A teacher's topics, which no upgrade or update touches."""
        return self.state / "topics"

    @property
    def updates(self) -> Path:
        return self.state / "updates"

    @property
    def current_update(self) -> Path:
        """A link to the signed bundle in use, if there is one."""
        return self.updates / "current"

    @property
    def cache(self) -> Path:
        """What the models have made of the lessons' texts. It never holds a learner's words."""
        return self.models / "cache"

    def make_state(self) -> None:
        """The folder holds the records, so only its owner may enter it."""
        self.state.mkdir(mode=0o700, parents=True, exist_ok=True)

    def lesson_folder(self, given: Path | None = None) -> Path:
        """The café by default. A name that is no file or folder here may be an updated lesson's."""
        if given and (given.exists() or len(given.parts) > 1):
            return given
        updated = self.current_update.resolve() / "lessons" / (given or CAFE).name
        return updated if updated.is_dir() else given or CAFE
