"""What is wrong with a topic, in the words of the form. The checker speaks of a file's keys."""

from pydantic_core import ErrorDetails

from edge.console.pages import Translator
from edge.lesson.check import MAX_LINES, Finding, Rule
from edge.lesson.documents import MAX_FILE_BYTES
from edge.lesson.merging import Clash
from edge.lesson.mistakes import FileError, Mistake
from edge.lesson.schema import MAX_LINES_OF_A_STATE, START
from edge.swedish.slots import TOPIC_SLOTS

_WORDINGS = {
    Rule.DEAD_END: (
        "Lägg till en följdreplik som passar vad deltagaren än svarar. Roboten hör ofta fel.",
        "Add a follow-up that fits whatever the learner answers. The robot often mishears.",
    ),
    Rule.NO_YES_NO_BEFORE: (
        "Repliken väntar på ja eller nej, men den före är ingen ja/nej-fråga.",
        "This line waits for a yes or a no, but the one before it is no yes/no question.",
    ),
    Rule.OPENER_ASSUMES: (
        "En första replik kan inte bygga på ett svar. Gör den till en följdreplik.",
        "An opening line cannot build on an answer. Make it a follow-up.",
    ),
    Rule.TOO_MANY: (
        f"Högst {MAX_LINES} repliker per roll får plats här. Gör några till följdrepliker.",
        f"At most {MAX_LINES} lines for each role fit here. Make some of them follow-ups.",
    ),
    Rule.UNREACHABLE: (
        "Roboten kommer aldrig hit. Ge repliken samma roll som den före.",
        "The robot never gets here. Give this line the same role as the one before it.",
    ),
    Rule.NO_ASKS: (
        "Det ser ut som en fråga. Välj en sorts fråga, så väntar roboten på svar.",
        "This looks like a question. Choose a kind of question, and the robot will wait.",
    ),
    Rule.NO_EASY: (
        "Skriv gärna en lättare version, för den som inte förstår.",
        "An easier wording would help a learner who does not understand.",
    ),
    Rule.NO_ANSWER: (
        "Skriv gärna vad roboten svarar på ”och du?”.",
        "You may add what the robot answers to “och du?”.",
    ),
    Rule.HARD_WORDS: (
        "Ovanliga ord: {}. Byt ut dem, eller förklara dem i ordlistan.",
        "Uncommon words: {}. Replace them, or explain them in the glossary.",
    ),
    Rule.UNSAYABLE: (
        "Roboten kan inte läsa {}. Stava det som det låter på svenska.",
        "The robot cannot read {}. Spell it as it sounds in Swedish.",
    ),
}
_MISTAKES = {
    Mistake.EMPTY: "Den är tom.",
    Mistake.TOO_LARGE: f"Den är större än {MAX_FILE_BYTES >> 20} MB.",
    Mistake.NOT_TEXT: "Den ska sparas som ren text i UTF-8.",
    Mistake.NOT_YAML: "Gör indrag med mellanslag, och sätt citattecken runt text med kolon.",
    Mistake.NEEDS_QUOTES: "Sätt citattecken runt hela texten.",
    Mistake.GIVEN_TWICE: "”{}” står två gånger.",
    Mistake.MISSING: "”{}” saknas.",
    Mistake.UNKNOWN_KEY: "”{}” är felstavat eller hör inte hit.",
    Mistake.WRONG_VALUE: "Det som står efter ”{}” går inte att använda.",
    Mistake.LATER_FORMAT: "Den är skriven för en senare version av Prata.",
    Mistake.NO_SUCH_STATE: "Det finns inga repliker under ”{}”.",
    Mistake.SAME_TOPIC: "Den har samma id som {}.",
}


def about_file(error: FileError, t: Translator) -> str:
    name, line = error.place.path.name, error.place.line
    swedish = _MISTAKES[error.mistake]
    english = str(error).removeprefix(f"{error.place}: ")
    return t(
        f"Filen {name} har ett fel{f' på rad {line}' if line else ''}. "
        f"{swedish.format(error.detail)} Rätta filen eller ta bort ämnet.",
        f"{name}{f', line {line}' if line else ''}: {english}",
    )


def about_clash(clash: Clash, t: Translator) -> str:
    if not clash.theirs:
        return t(
            "Ni har ändrat samma replik. Den andras står ovanför din. Behåll en eller båda.",
            "You have both changed this line. Theirs stands above yours. Keep one or both.",
        )
    return t(
        f"På den andra enheten skrevs ”{clash.theirs}”. Om du sparar gäller det som står här.",
        f"The other device wrote “{clash.theirs}”. If you save, what stands here replaces it.",
    )


def about_finding(finding: Finding, t: Translator) -> str:
    return t(*_WORDINGS[finding.rule]).format(finding.words)


def too_many_lines(t: Translator) -> str:
    return t(
        f"Ett ämne får ha högst {MAX_LINES_OF_A_STATE} repliker. Dela upp det.",
        f"A topic may have {MAX_LINES_OF_A_STATE} lines. Split it.",
    )


def about_field(fault: ErrorDetails, t: Translator) -> str:
    match fault["type"], fault["loc"][-1]:
        case "missing" | "string_too_short", "sv":
            return t(
                "Förklaringen saknas. Skriv en, eller ta bort ordet.",
                "The explanation is missing. Write one, or remove the word.",
            )
        case "missing" | "string_too_short", _:
            return t(
                "Här saknas en text. Skriv en, eller ta bort raden.",
                "A text is missing here. Write one, or remove the row.",
            )
        case "string_too_long", _:
            most = fault["ctx"]["max_length"]
            return t(f"Texten får ha högst {most} tecken.", f"At most {most} letters fit.")
        case "value_error", "states" if fault["input"].get(START):
            return too_many_lines(t)
        case ("too_short", _) | ("value_error", "states"):
            return t(
                "Ämnet behöver en inledning och minst en replik.",
                "A topic needs an introduction and at least one line.",
            )
        case "value_error", "text" | "easy":
            slots = ", ".join(f"{{{slot}}}" for slot in TOPIC_SLOTS)
            return t(
                f"Inom klamrar får det bara stå {slots}.",
                f"Only these may stand in braces: {slots}.",
            )
        case "value_error", field if field != "format":
            return t("Här går det inte att ha klamrar.", "This text cannot hold braces.")
    field = fault["loc"][-1]
    return t(
        f"Det som står i ”{field}” går inte att använda. Ändra det.",
        f"Check “{field}”: {fault['msg']}.",
    )
