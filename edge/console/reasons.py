"""Why the robot suggests a line, for the wizard. The English is the evidence's own name."""

from edge.console.pages import Translator
from edge.selection.fused import Evidence

_SWEDISH: dict[str, str] = {
    Evidence.PRIORS: "lektionen föredrar den",
    Evidence.PRIOR_AMONG_LINES: "hur den som styr brukar följa lektionen",
    Evidence.FIT_TO_LEARNER: "den följer på deltagarens ord",
    Evidence.FIT_TO_ROBOT: "den följer på robotens förra replik",
    Evidence.GROUNDED: "deltagaren har just gett anledning till den",
    Evidence.HABITS: "den som styr brukar välja den",
    Evidence.TABLE: "den har valts efter den förra repliken",
    Evidence.HISTORY: "samtalets gång",
    Evidence.WORDS: "den har valts efter liknande ord",
    Evidence.SHARED_WORDS: "den har deltagarens ord i sig",
    Evidence.USED: "vad som redan har sagts",
    Evidence.JUST_SAID: "vad som sades nyss",
}


def why(reason: str, t: Translator) -> str:
    return t(f"Varför: {_SWEDISH[reason]}", f"Why: {reason}")
