"""What the pages say of a lesson: why a press is refused, a line suggested or the end early."""

from math import ceil

from edge.actions import EndReason
from edge.console.pages import Translator
from edge.events import Refusal
from edge.runtime.lesson_status import LessonStatus
from edge.selection.fused import LineEvidence

_REFUSALS = {
    Refusal.DOUBLE: ("Det är redan gjort.", "That has been done already."),
    Refusal.MOVED_ON: ("Prata har redan gått vidare.", "Prata has moved on already."),
    Refusal.PAUSED: ("Det går inte under en paus.", "That cannot be done in a pause."),
    Refusal.CLOSING: ("Prata säger redan hej då.", "Prata is saying goodbye already."),
    Refusal.AUTONOMOUS: (
        "Roboten väljer själv. Byt läge för att ta över.",
        "The robot is choosing by itself. Change the mode to take over.",
    ),
    Refusal.QUEUE_FULL: (
        "Kön är full. Vänta, eller ta bort något ur den.",
        "The queue is full. Wait, or take something out of it.",
    ),
    Refusal.NO_TEXT: ("Skriv något först.", "Type something first."),
    Refusal.SLOWEST: (
        "Långsammare går inte. Tryck på En gång till.",
        "It cannot be any slower. Press Again.",
    ),
    Refusal.NO_LESSON: ("Lektionen är inte i gång.", "The lesson is not going on."),
}
_EARLY_ENDINGS = {
    EndReason.OUT_OF_QUESTIONS: (
        "Frågorna i ämnena tog slut. Välj fler ämnen nästa gång.",
        "The topics ran out of questions. Choose more topics next time.",
    ),
    EndReason.VISITS_OVER: (
        "Alla var klara med sitt besök på biblioteket.",
        "Everyone had finished their visit to the library.",
    ),
    EndReason.GOODBYE: (
        "Prata hörde en deltagare säga hej då.",
        "Prata heard a learner say goodbye.",
    ),
    EndReason.STOPPED: (
        "Någon tryckte på Avsluta, eller på Sluta på deltagarnas skärm.",
        "Someone pressed Stop, here or on the learners' screen.",
    ),
}
_REASONS: dict[str, tuple[str, str]] = {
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


def about_refusal(refusal: Refusal, t: Translator) -> str:
    return t(*_REFUSALS[refusal])


def about_reason(reason: str, t: Translator) -> str:
    return f"{t('Varför', 'Why')}: {t(*_REASONS[reason])}"


def about_early_ending(live: LessonStatus, t: Translator) -> str | None:
    if live.ending not in _EARLY_ENDINGS or not (minutes := ceil(live.remaining_s / 60)):
        return None
    when = t(f"Lektionen slutade med {minutes} min kvar.", f"The lesson ended {minutes} min early.")
    return f"{when} {t(*_EARLY_ENDINGS[live.ending])}"
