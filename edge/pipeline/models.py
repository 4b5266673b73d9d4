"""The models of the input pipeline."""

from dataclasses import dataclass

from onnxruntime import InferenceSession

from edge.asr.confidence import ConfidenceEstimator
from edge.asr.recogniser import Recogniser, warm_up
from edge.endpointing.model import EndOfTurnModel
from edge.prosody import extractor


@dataclass(frozen=True)
class InputModels:
    """Loaded once. They keep nothing of a lesson, so any number of lessons may share them."""

    recogniser: Recogniser
    silero: InferenceSession
    confidence: ConfidenceEstimator
    end_of_turn: EndOfTurnModel

    @classmethod
    def load(cls, recogniser: Recogniser, silero: InferenceSession) -> "InputModels":
        """With the weights that ship with Prata, and warmed up."""
        warm_up(recogniser)
        extractor.warm_up()
        confidence = ConfidenceEstimator.load(recogniser.is_calibrated)
        return cls(recogniser, silero, confidence, EndOfTurnModel())
