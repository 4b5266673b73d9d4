"""Language understanding that needs no lesson: the act, a yes or a no, and the words affirmed."""

from edge.nlu.acts import ActClassifier
from edge.nlu_result import DialogueContext, Entities, NluResult
from edge.swedish import replies
from edge.swedish.acts import set_phrase
from edge.transcript import Transcript

_MAX_WORDS = 60


class GeneralNlu:
    """For an activity that brings no `Nlu` of its own."""

    def __init__(self) -> None:
        self._acts = ActClassifier()

    def understand(self, transcript: Transcript, seat: int, context: DialogueContext) -> NluResult:
        heard = replies.heard_words(transcript)
        if not (words := [word.text for word in heard[-_MAX_WORDS:]]):
            return NluResult()
        return set_phrase(words) or NluResult(
            *self._acts.classify(words),
            polarity=replies.polarity(heard, context.said),
            entities=Entities(affirmed=tuple(word.text for word in replies.affirmed(heard))),
        )
