"""What goes wrong below the console, worded for a teacher, who has no terminal."""

from edge.console.pages import Translator
from edge.console.topic_messages import about_file
from edge.errors import Fault, PrataError
from edge.lesson.mistakes import FileError

_WORDINGS = {
    Fault.DISK_FULL: (
        "Disken är full. Be den som sköter roboten att frigöra plats.",
        "The disk is full. Ask whoever looks after the robot to free some space.",
    ),
    Fault.RECORDS_LOCKED: (
        "Ett annat program håller arkivet öppet. Stäng det och försök igen.",
        "Another program holds the records open. Close it and try again.",
    ),
    Fault.DISK_UNUSABLE: (
        "Disken går inte att använda. Visa det här för den som sköter roboten: {}.",
        "The disk cannot be used. Show this to whoever looks after the robot: {}.",
    ),
    Fault.DISK_READ_ONLY: (
        "Disken går bara att läsa, så inget kan sparas eller raderas. Säg till den som sköter "
        "roboten.",
        "The disk is read-only, so nothing can be kept or erased. Tell whoever looks after the "
        "robot.",
    ),
    Fault.RECORDS_FORMAT: (
        "Arkivet kommer från en annan version av Prata. Säg till den som sköter roboten.",
        "The records are from another version of Prata. Tell whoever looks after the robot.",
    ),
    Fault.DATE_IS_PAST: (
        "Den här enheten visar {}, som är före de senaste lektionerna. Kontrollera dess datum. Om "
        "det stämmer, be den som sköter roboten att ställa robotens klocka.",
        "This device says {}, which is before the last lessons. Check its date. If it is right, "
        "ask whoever looks after the robot to set the robot's clock.",
    ),
    Fault.WORK_STOPPED: (
        "Arbetet avbröts, kanske för att minnet tog slut. Försök igen mellan två lektioner.",
        "The work was stopped, perhaps for lack of memory. Try again between lessons.",
    ),
    Fault.HEAD_LOST: (
        "Robotens huvud slutade svara. Kontrollera ström och kablar.",
        "The robot's head stopped answering. Check its power and cables.",
    ),
    Fault.HEAD_MUTE: (
        "Roboten får inte fram något ljud. Kontrollera högtalaren och huvudet.",
        "The robot cannot make a sound. Check the speaker and the head.",
    ),
    Fault.MICROPHONES_LOST: (
        "Mikrofonerna slutade ge ljud. Kontrollera kablarna.",
        "The microphones stopped sending sound. Check their cables.",
    ),
    Fault.LESSON_IS_ON: (
        "En lektion pågår. Avsluta den först.",
        "A lesson is going on. End it first.",
    ),
    Fault.NOTHING_TO_LEARN: (
        "Det finns inget att lära av än. Styr en lektion där deltagarna har sagt ja till träning.",
        "There is nothing to learn from yet. Steer a lesson whose learners said yes to training.",
    ),
    Fault.ONLY_SIMULATED: (
        "Lektionerna är simulerade, och modellen har lärt sig av människor. Den behålls.",
        "The lessons are simulated, and the model was learned from people. It is kept.",
    ),
    Fault.ERASED_IN_TRAINING: (
        "En deltagare raderades under träningen. Träna igen.",
        "A learner was erased during the training. Train again.",
    ),
    Fault.NO_SUCH_TOPIC: (
        "Ett av ämnena finns inte längre. Ladda om sidan.",
        "One of the topics is no longer there. Reload the page.",
    ),
    Fault.ALL_TOPICS_SENSITIVE: (
        "Alla ämnen är känsliga. Välj ett av dem, eller tillåt dem under Fler val.",
        "Every topic is sensitive. Choose one, or allow them under More choices.",
    ),
    Fault.ID_TAKEN: (
        "Två ämnen har samma replik, {}. Ta bort den ena under Ämnen.",
        "Two topics have the same line, {}. Remove one of them under Topics.",
    ),
    Fault.NO_SUCH_RECORD: (
        "Lektionen finns inte i arkivet. Den kan ha raderats.",
        "That lesson is not on record. It may have been erased.",
    ),
    Fault.BUG: (
        "Något gick fel i Prata. Försök igen, och rapportera det här: {}.",
        "Prata has a fault. Try again, and report this: {}.",
    ),
}


def reworded(error: PrataError, t: Translator) -> str:
    """One that has no wording here is for a technician, and the teacher is told to pass it on."""
    if error.fault:
        return t(*_WORDINGS[error.fault]).format(error.detail)
    if isinstance(error, FileError):
        return about_file(error, t)
    return t(
        f"Det gick inte. Visa det här för den som sköter roboten. På engelska: {error}", str(error)
    )
