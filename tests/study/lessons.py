"""A lesson on record whose every figure can be worked out on paper."""

from datetime import datetime, timedelta, timezone

from edge.actions import Phrase, RobotTurn, StopSpeaking, TurnKind
from edge.decisions import Decider, Decision, Option, OptionRole, Situation
from edge.events import Button, ButtonPressed, LearnerTurn, RobotFinished
from edge.nlu_result import DialogueAct, NluResult
from edge.records.record import Header, LessonRecord, Seat
from edge.settings import Consent, Level, Strategy
from edge.transcript import Transcript

ALL = Consent(transcripts=True, audio=True, training=True)
OPTIONS = (
    Option("mat.frukost"),
    Option("mm", OptionRole.STATIC),
    Option("repeat", OptionRole.REPEAT),
)
FIRST_ANSWER, FIRST_CHOICE, WHOLE_ANSWER, UNRECOGNISED = 3, 5, 10, 20


def said(start_s, end_s, seat, text, **more):
    return LearnerTurn(end_s + 0.4, seat, start_s, end_s, Transcript.typed(text, 0.8), **more)


def robot(at_s, text, kind=TurnKind.TOPIC, **more):
    return RobotTurn(at_s, kind, (Phrase("line", text),), 1, **more)


def chose(at_s, seat, line_id, by, text=""):
    situation = Situation(("mat.intro",), OPTIONS, transcript=Transcript.typed(text, 0.8))
    return Decision(situation, (0.3, 0.6, 0.1), line_id, by, seat, at_s=at_s)


def lesson(name="one", strategy=Strategy.INTERVIEWER, notes=(), by=Decider.WIZARD, **header):
    consent, days_ago = header.pop("consent", ALL), header.pop("days_ago", 0)
    entries = [
        robot(0, "Gillar du mat?"),
        RobotFinished(2),
        said(3, 6, 1, "ja jag gillar mat"),
        robot(7, "Vad äter du till frukost?"),
        chose(7, 1, "mat.frukost", by, "ja jag gillar mat"),
        RobotFinished(9),
        said(12, 13, 2, "jag äter"),
        robot(13.5, "Mm.", TurnKind.FEEDBACK),
        StopSpeaking(14.5),
        said(12, 18, 2, "jag äter två ägg", resumed=True),
        robot(21, "Och du?"),
        RobotFinished(22),
        robot(30, "Och du?", TurnKind.SIMPLER, prompted_by_silence=True),
        ButtonPressed(31, Button.PAUSE),
        StopSpeaking(31),
        ButtonPressed(91, Button.RESUME),
        said(92, 94, 1, "en gång till", nlu=NluResult(DialogueAct.AGAIN)),
        robot(96, "Och du?", TurnKind.REPEAT),
        RobotFinished(97),
        said(99, 100, 1, ""),
        robot(102, "Hej då!", TurnKind.CLOSING),
        RobotFinished(105),
    ]
    started = datetime.now(timezone.utc) - timedelta(days=days_ago)
    header.setdefault("versions", {"recogniser": "small@1", "method": "fused"})
    return LessonRecord(
        Header(name, started, "Kafé", strategy, Level.C, **header),
        {1: Seat(f"{name}-a", ALL), 2: Seat(f"{name}-b", consent)},
        dict(enumerate(entries, 1)),
        tuple(notes),
    )
