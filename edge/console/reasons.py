"""Why the robot suggests a line, for the wizard."""

from edge.console.pages import Translator
from edge.selection.fused import LineEvidence

_WORDINGS: dict[str, tuple[str, str]] = {
    LineEvidence.PRIORS: ("lektionen föredrar den", "the lesson prefers it"),
    LineEvidence.PRIOR_AMONG_LINES: (
        "hur den som styr brukar följa lektionen",
        "how the wizard tends to follow the lesson",
    ),
    LineEvidence.FIT_TO_LEARNER: (
        "den följer på deltagarens ord",
        "it follows on the learner's words",
    ),
    LineEvidence.FIT_TO_ROBOT: (
        "den följer på robotens förra replik",
        "it follows on the robot's last line",
    ),
    LineEvidence.GROUNDED: (
        "deltagaren har just gett anledning till den",
        "the learner has just given cause for it",
    ),
    LineEvidence.HABITS: ("den som styr brukar välja den", "the wizard tends to choose it"),
    LineEvidence.TABLE: (
        "den har valts efter den förra repliken",
        "it has been chosen after the last line",
    ),
    LineEvidence.HISTORY: ("samtalets gång", "the course of the conversation"),
    LineEvidence.WORDS: ("den har valts efter liknande ord", "it has been chosen after such words"),
    LineEvidence.SHARED_WORDS: (
        "den har deltagarens ord i sig",
        "it has the learner's words in it",
    ),
    # These two mostly speak for a line by speaking against the others.
    LineEvidence.USED: ("vad som redan har sagts", "what has been said already"),
    LineEvidence.JUST_SAID: ("vad som sades nyss", "what was said just now"),
}


def why(reason: str, t: Translator) -> str:
    return f"{t('Varför', 'Why')}: {t(*_WORDINGS[reason])}"
