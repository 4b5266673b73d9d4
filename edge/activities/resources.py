"""What an activity is handed, so that making one opens no records and loads no model twice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar, cast

from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import Model, ModelStore
from edge.nlu.embeddings import Embedder
from edge.nlu.next_sentence import NextSentenceHead, Scorer, open_scorer
from edge.selection.bundle import SelectorBundle
from edge.selection.method import Method
from edge.selection.selector_store import SelectorStore
from edge.selection.selectors import AnyMethod
from edge.settings import Scoring
from edge.workspace import Workspace

Loaded = TypeVar("Loaded")


class NluModels:
    """The sentence models. Each is loaded when first needed, and shared by all lessons."""

    def __init__(self, workspace: Workspace, scoring: Scoring = Scoring.TWO_TOWER) -> None:
        self._store, self._scoring = ModelStore(workspace), scoring
        self._loaded: dict[ModelRole, tuple[Path, Any]] = {}
        self._lock = Lock()

    def embedder(self) -> Embedder:
        return self._shared(ModelRole.TWO_TOWER, Embedder)

    def scorer(self, lines: Iterable[str]) -> Scorer:
        if self._scoring is Scoring.BERT:
            return self._shared(ModelRole.BERT, NextSentenceHead)
        return open_scorer(self._store, self._scoring, lines, self.embedder())

    def _shared(self, role: ModelRole, load: Callable[[Model], Loaded]) -> Loaded:
        """A better model that is fetched meanwhile takes over from the next lesson."""
        model = self._store.find(role)
        with self._lock:
            if role not in self._loaded or self._loaded[role][0] != model.folder:
                self._loaded.pop(role, None)
                self._loaded[role] = model.folder, load(model)
            return cast(Loaded, self._loaded[role][1])


@dataclass(frozen=True)
class Resources:
    """The shared models, and how the next line is to be selected."""

    models: NluModels
    method: AnyMethod = Method.FUSED
    bundle: SelectorBundle | None = None
    """What has been learned from wizards. Without one, the lesson's priors hold."""

    @classmethod
    def of(
        cls, workspace: Workspace, method: AnyMethod = Method.FUSED, models: NluModels | None = None
    ) -> "Resources":
        """With the bundle that the workspace now has in use."""
        return cls(models or NluModels(workspace), method, SelectorStore(workspace).in_use())
