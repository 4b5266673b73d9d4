"""What the café makes of really recognised countries, languages, towns and hobbies."""

from collections import Counter
from random import Random

from benchmarks.common import parser, print_table
from benchmarks.search import word_error_rate
from edge.actions import Phrase
from edge.activities.cafe.dialogue.exchange import Exchange
from edge.activities.cafe.dialogue.group import Group
from edge.activities.cafe.dialogue.slots import SlotRepair, SlotState, SlotTracker
from edge.events import LearnerTurn
from edge.lesson.lesson import load_lesson
from edge.lesson.schema import Line, SlotPhrases, Vocabulary
from edge.nlu.slots import SlotFinder
from edge.nlu_result import Entities, NluResult
from edge.selection.repair import RepairModel
from edge.settings import Plan
from edge.swedish import replies
from edge.transcript import Transcript
from models.recipes.material.corpora import half
from models.recipes.material.requests import speakers
from models.recipes.material.synthetic_asr import hear

WORDINGS = {
    "country": "Jag kommer från {}.",
    "language": "Jag talar {}.",
    "town": "Jag bor i {}.",
    "interest": "Jag gillar {}.",
}
VALUES_PER_SLOT = 25
OUTCOMES = "Taken, right", "Checked, right", "Checked, wrong", "Taken, wrong", "Left empty"


def outcome(finder: SlotFinder, searches: bool, slot: str, value: str, heard: Transcript) -> str:
    group, question = Group.of(Plan()), Phrase("question", "")
    repair = SlotRepair(RepairModel.shipped(), finder) if searches else None
    slots = SlotTracker(group, SlotPhrases(), repair, SlotState())
    line = Line.model_validate({"id": "question", "text": "?", "hears": slot})
    nlu = NluResult(
        entities=Entities(slots=finder.find(replies.affirmed(replies.heard_words(heard)), slot))
    )
    slots.hear(LearnerTurn(0, 1, 0, 0, heard, nlu), Exchange(line, 1, question, question))
    if slots.weigh():
        return OUTCOMES[1 if slots.keys()[0].text.endswith(f" {value}?") else 2]
    return OUTCOMES[{value: 0, None: 4}.get(group[1].slots.get(slot), 3)]


def main() -> None:
    tuning, vocabulary = parser(__doc__).parse_args().tuning, load_lesson().vocabulary
    asked = [
        (slot, value, wording.format(value))
        for slot, wording in WORDINGS.items()
        for value in Random(0).sample(
            half(list(getattr(vocabulary, slot)), tuning), VALUES_PER_SLOT
        )
    ]
    voices = speakers(tuning)
    heard = hear([(voices[n % len(voices)], text) for n, (_, _, text) in enumerate(asked)])
    said = {value for _, value, _ in asked}
    without = {
        s: {v: f for v, f in getattr(vocabulary, s).items() if v not in said} for s in WORDINGS
    }
    whole, lacking = SlotFinder(vocabulary), SlotFinder(Vocabulary.model_validate(without))
    rows = []
    for name, finder, searches in [
        ("Letter for letter", whole, False),
        ("Search and repair", whole, True),
        ("The same, the value not in the list", lacking, True),
    ]:
        counts = Counter(
            outcome(finder, searches, slot, value, transcript)
            for (slot, value, _), transcript in zip(asked, heard, strict=True)
        )
        rows.append([name, *(counts[each] for each in OUTCOMES)])
    wer = word_error_rate(
        (text, each.text) for (_, _, text), each in zip(asked, heard, strict=True)
    )
    print_table([f"{len(asked)} answers, WER {wer:.0%}", *OUTCOMES], rows)


if __name__ == "__main__":
    main()
