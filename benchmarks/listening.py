"""Does the robot do the right thing with what a learner says? Driven as `prata chat` drives it.

The phrasings, answers and questions are model-written and model-labelled, by writers who saw
neither the training phrasings nor the code. The learners' sentences are real.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.activities import open_cafe
from benchmarks.common import OWN_DATA, PUBLIC_DATA, interval, parser, print_table, share
from edge.actions import RobotTurn, TurnKind
from edge.activities.cafe.activity import CafeActivity
from edge.activities.cafe.dialogue.policy import CafePolicy
from edge.dialogue.manager import DialogueManager
from edge.lesson.lesson import load_lesson
from edge.lesson.schema import START, Line
from edge.nlu_result import DialogueAct, DialogueContext
from edge.runtime.chat import Chat
from edge.settings import Learner, Plan, Strategy
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.tts.voice import Synthesiser
from models.recipes.material.corpora import half, learner_sentences, read_table
from models.recipes.material.phrasings import Phrasings
from models.recipes.material.synthetic_asr import accented_voice, hear

RIGHT_KINDS = {
    DialogueAct.AGAIN: TurnKind.REPEAT,
    DialogueAct.SLOWER: TurnKind.SLOWER,
    DialogueAct.NOT_UNDERSTOOD: TurnKind.SIMPLER,
    DialogueAct.EXPLAIN: TurnKind.EXPLAIN,
    DialogueAct.PASS: TurnKind.PASS,
    DialogueAct.GOODBYE: TurnKind.CLOSING,
    DialogueAct.AND_YOU: TurnKind.ANSWER,
    DialogueAct.QUESTION: TurnKind.ANSWER,
}
_DRAWS = 20


def reply(chat: Chat, transcript: Transcript) -> RobotTurn:
    turns = [*chat.say(1, transcript), *(chat.keep_silent() if chat.manager.keeps_out else ())]
    return next(turn for turn in turns if isinstance(turn, RobotTurn))


def at_a_question(activity: CafeActivity, seed: int) -> Chat:
    chat = Chat(activity.converse(replace(activity.plan, seed=seed)), activity.nlu)
    list(chat.start())
    reply(chat, Transcript())
    while not chat.manager.context().asks:
        reply(chat, Transcript())
    return chat


def requests(activities: Sequence[CafeActivity], phrasings: Path) -> Iterator[list[str]]:
    rows = [row for row in read_table(phrasings) if row["act"] in RIGHT_KINDS]
    short = np.array([len(row["text"].split()) <= 3 for row in rows])
    trained_on = {text for text, _ in Phrasings(activities[0].lesson).templates}
    new = np.array([row["text"] not in trained_on for row in rows])
    voices: dict[str, Synthesiser] = {
        "espeak-ng sv (a training voice)": Espeak("sv"),
        "espeak-ng sv+m1 (not trained on)": Espeak("sv+m1"),
        "Piper john, heavy accent (not trained on)": accented_voice("john"),
    }
    heard = {"clean text": [Transcript.typed(row["text"]) for row in rows]}
    heard |= {name: hear([(voice, row["text"]) for row in rows]) for name, voice in voices.items()}
    for name, transcripts in heard.items():
        hits = np.array(
            [
                reply(at_a_question(activity, seed), transcript).kind
                is RIGHT_KINDS[DialogueAct(row["act"])]
                for seed, (row, transcript, activity) in enumerate(
                    zip(rows, transcripts, cycle(activities))
                )
            ]
        )
        yield [
            name,
            *(share(part.tolist()) for part in (hits, hits[short], hits[~short], hits[new])),
        ]


def real_statements(activity: CafeActivity, tuning: bool) -> Iterator[list[str]]:
    swell = [row["learner"] for row in read_table(PUBLIC_DATA / "text/sv_swell/sentences.tsv")]
    # DaLAJ's tuning half is training data.
    sets = {"sv_swell": half(swell, tuning)} | (
        {} if tuning else {"sv_dalaj": learner_sentences(PUBLIC_DATA, tuning)}
    )
    for name, sentences in sets.items():
        statements = [
            Transcript.typed(text) for text in dict.fromkeys(sentences) if "?" not in text
        ]
        acts = [
            activity.nlu.understand(statement, 1, DialogueContext()).act for statement in statements
        ]
        questions = [RIGHT_KINDS.get(act) is TurnKind.ANSWER for act in acts]
        asked = [
            act is not DialogueAct.STATEMENT and not q
            for act, q in zip(acts, questions, strict=True)
        ]
        yield [name, share(asked), share(questions)]


def suits(line: Line, answer: Transcript, suitable: list[str], activity: CafeActivity) -> float:
    """How often the next line is a suitable one, when the topic opens with `line`."""
    topic = next(topic for topic in activity.lesson.topics.values() if line in topic.states[START])
    opened = topic.model_validate(topic.model_dump() | {"states": topic.states | {START: (line,)}})
    topics = {**activity.lesson.topics, topic.id: opened}
    plan = replace(activity.plan, topic_ids=(topic.id, *sorted(topics.keys() - {topic.id})))
    hits = []
    for seed in range(_DRAWS):
        lesson = replace(activity.lesson, topics=topics)
        chat = Chat(
            DialogueManager(
                CafePolicy.start(lesson, replace(plan, seed=seed), activity.selector), plan
            ),
            activity.nlu,
        )
        list(chat.start())
        reply(chat, Transcript())
        turn = reply(chat, answer)
        if turn.kind is TurnKind.FEEDBACK:
            turn = next(each for each in chat.keep_silent() if isinstance(each, RobotTurn))
        hits.append(turn.id in suitable or f"topic:{turn.id.partition('.')[0]}" in suitable)
    return float(np.mean(hits))


def follow_ups(tuning: bool) -> list[str]:
    lesson = load_lesson()
    activities = {each: open_cafe(lesson, Plan((Learner(),), each)) for each in Strategy}
    rates = []
    for row in half(read_table(OWN_DATA / "answers.tsv"), tuning):
        line, suitable = lesson.lines[row["line_id"]], row["suits"].split(",")
        answers = Transcript.typed(row["answer"]), Transcript()
        rates.append(
            [suits(line, answer, suitable, activities[line.strategies[0]]) for answer in answers]
        )
    heard, ignored = np.array(rates).T
    gain = "{:+.2f} [{:+.2f}, {:+.2f}]".format(np.mean(heard - ignored), *interval(heard - ignored))
    return [str(len(rates)), f"{heard.mean():.2f}", f"{ignored.mean():.2f}", gain]


def answers(activity: CafeActivity, tuning: bool) -> Iterator[list[str]]:
    rows = half(read_table(OWN_DATA / "robot_questions.tsv"), tuning)
    found = [
        activity.nlu.understand(
            Transcript.typed(row["question"]), 1, DialogueContext()
        ).entities.answer_id
        for row in rows
    ]
    for name, known in ("in the lesson", True), ("not in the lesson", False):
        pairs = [
            (f, r["answered_by"].split(","))
            for f, r in zip(found, rows, strict=True)
            if bool(r["answered_by"]) == known
        ]
        right, unknown = [f in fair for f, fair in pairs], [f is None for f, _ in pairs]
        other = [not (a or b) for a, b in zip(right, unknown, strict=True)]
        yield [name, share(right), share(unknown), share(other)]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--phrasings", type=Path, default=OWN_DATA / "phrasings.tsv")
    options = arguments.parse_args()
    activities = [open_cafe(load_lesson(), Plan(strategy=strategy)) for strategy in Strategy]
    if not options.tuning or options.phrasings != OWN_DATA / "phrasings.tsv":
        print_table(
            [
                "Right kind of reply",
                "All",
                "1 to 3 words",
                "Longer",
                "Not among the training phrasings",
            ],
            requests(activities, options.phrasings),
        )
    print_table(
        ["Answers", "Suitable when heard", "When ignored", "Gain [95%]"],
        [follow_ups(options.tuning)],
    )
    print_table(
        ["The answer is", "A fair answer", '"I don\'t know"', "Another answer"],
        answers(activities[0], options.tuning),
    )
    if PUBLIC_DATA.is_dir():
        print_table(
            ["Learners' statements", "Taken for requests", "Taken for questions"],
            real_statements(activities[0], options.tuning),
        )


if __name__ == "__main__":
    main()
