"""A record store of any size, for timing what reads it.

`python -m benchmarks.record_inputs LESSONS` fills the one in PRATA_STATE_DIR.
"""

import os
import sys
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from random import Random

from benchmarks.activities import open_cafe
from edge.lesson.lesson import load_lesson
from edge.records.archive import Archive, open_archive
from edge.records.record import Entry, Header, LessonRecord, Seat
from edge.runtime.chat import Chat
from edge.settings import KEEP_DAYS, Consent, Plan
from edge.transcript import Transcript
from edge.workspace import Workspace

LESSONS = 1000
"""The usual size: a term's."""
ANSWERS = "tack det är bra", "jag tycker om att laga mat", "ja ibland på helgen", "nej inte så ofta"
"""A real lesson has some 15 times as many turns, and 10,000 of those would take gigabytes."""
_LESSONS_PER_PAIR, _LINES_MET = 10, 200


def write_records(lessons: int) -> None:
    """Copies of one short simulated lesson. The learners' codes are L0, L1 and so on."""
    activity, plan, rng = open_cafe(load_lesson(), Plan(seed=0)), Plan(), Random(0)
    entries: list[Entry] = []
    chat = Chat(activity.converse(), activity.nlu, entries.append)
    list(chat.start())
    for answer in ANSWERS:
        list(chat.say(chat.manager.context().seat, Transcript.typed(answer)))
    header = Header(
        "", datetime.now(timezone.utc), activity.title, plan.strategy, plan.level, {}, True
    )
    pairs = [(f"L{2 * n}", f"L{2 * n + 1}") for n in range(-(-lessons // _LESSONS_PER_PAIR))]

    def record(number: int) -> LessonRecord:
        started = header.started - timedelta(days=(KEEP_DAYS - 1) * number / lessons)
        codes, consent = pairs[number % len(pairs)], Consent(transcripts=True)
        return LessonRecord(
            replace(header, id=f"{number:012x}", started=started),
            {seat: Seat(code, consent) for seat, code in enumerate(codes, 1)},
            dict(enumerate(entries, 1)),
        )

    open_archive(Workspace.from_environment()).add(map(record, range(lessons)))
    for codes in pairs:
        Archive(Workspace.from_environment()).remember(
            codes, rng.sample(list(activity.lesson.lines), _LINES_MET), KEEP_DAYS
        )


if __name__ == "__main__":
    if "PRATA_STATE_DIR" not in os.environ:
        raise SystemExit("This would fill the robot's own records; set PRATA_STATE_DIR.")
    write_records(int(sys.argv[1]))
