from datetime import datetime, timezone

from benchmarks.activities import open_library
from edge.activities.library.roleplay import load_role_play
from edge.events import Mode
from edge.records.archive import Archive
from edge.records.record import Header
from edge.records.recorder import Recorder
from edge.settings import Consent, Learner, Plan
from edge.training.logs import LogReader
from edge.training.retrain import retrain
from tests.dialogue.talk import Talk


def test_the_robot_takes_after_a_wizard_who_always_checks(workspace):
    play = load_role_play()
    learner = Learner(code="A1", consent=Consent(transcripts=True, training=True))
    plan = Plan((learner,), mode=Mode.WIZARD)
    library = open_library(play, plan)
    talk = Talk(library.converse(), library.nlu)
    talk.presses("g")
    for title in play.catalogue.fields["title"]:
        talk.says(title)
        for shortcut in "q6":  # search by title, and check the best result
            talk.presses(shortcut)
    header = Header("one", datetime.now(timezone.utc), library.title, plan.strategy, plan.level)
    recorder = Recorder(header, plan, Archive(workspace))
    for entry in talk.entries:
        recorder.add(entry)
    recorder.close()

    def answer():
        library = open_library(play, Plan((learner,)))
        talk = Talk(library.converse(), library.nlu)
        talk.says("4711")
        return talk.says("Kallocain")

    assert "finns inne" in answer()
    assert retrain(LogReader(workspace)).in_use
    assert answer() == "Menar du Kallocain av Karin Boye?"
