"""What goes wrong below the console, worded for a teacher, who has no terminal."""

import re
from collections.abc import Mapping

from edge.console.pages import Translator

Wordings = Mapping[str, tuple[str, str]]
"""Swedish and English, by a pattern that is found in the message. The first that fits is used."""

_FAULTS: Wordings = {
    "disk is full|No space left|quota exceeded": (
        "Disken är full. Be den som sköter roboten att frigöra plats.",
        "The disk is full. Ask whoever looks after the robot to free some space.",
    ),
    "database is locked": (
        "Ett annat program håller arkivet öppet. Stäng det och försök igen.",
        "Another program holds the records open. Close it and try again.",
    ),
    r"(?:sqlite cannot be used|The system refused) \((.*)\);": (
        r"Disken går inte att använda. Visa det här för den som sköter roboten: \1.",
        r"The disk cannot be used. Show this to whoever looks after the robot: \1.",
    ),
    "The head has been out of reach": (
        "Robotens huvud slutade svara. Kontrollera ström och kablar.",
        "The robot's head stopped answering. Check its power and cables.",
    ),
    "The head fails at every line": (
        "Roboten får inte fram något ljud. Kontrollera högtalaren och huvudet.",
        "The robot cannot make a sound. Check the speaker and the head.",
    ),
    "A lesson is going on": (
        "En lektion pågår. Avsluta den först.",
        "A lesson is going on. End it first.",
    ),
    "There are no choices by a wizard": (
        "Det finns inget att lära av än. Styr en lektion där deltagarna har sagt ja till träning.",
        "There is nothing to learn from yet. Steer a lesson whose learners said yes to training.",
    ),
    "These lessons are all simulated": (
        "Lektionerna är simulerade, och modellen har lärt sig av människor. Den behålls.",
        "The lessons are simulated, and the model was learned from people. It is kept.",
    ),
    "erased during the training": (
        "En deltagare raderades under träningen. Träna igen.",
        "A learner was erased during the training. Train again.",
    ),
    "There is no topic ": (
        "Ett av ämnena finns inte längre. Ladda om sidan.",
        "One of the topics is no longer there. Reload the page.",
    ),
    "Every topic of this lesson is sensitive": (
        "Alla ämnen är känsliga. Välj ett av dem, eller tillåt dem under Fler val.",
        "Every topic is sensitive. Choose one, or allow them under More choices.",
    ),
    r"There is no lesson \S+; `prata records": (
        "Lektionen finns inte i arkivet. Den kan ha raderats.",
        "That lesson is not on record. It may have been erased.",
    ),
    r"([^/]+\.ya?ml):(\d+): (.*)": (
        r"Filen \1 har ett fel på rad \2. Rätta filen eller ta bort ämnet. På engelska: \3",
        r"\1, line \2: \3",
    ),
    r"Prata has a fault \((.*)\)": (
        r"Något gick fel i Prata. Försök igen, och rapportera det här: \1.",
        r"Prata has a fault. Try again, and report this: \1.",
    ),
}


def reworded(message: str, t: Translator, wordings: Wordings = _FAULTS) -> str:
    """A message that has no other wording is shown as it is."""
    for pattern, both in wordings.items():
        if found := re.search(pattern, message):
            return found.expand(t(*both))
    return message
