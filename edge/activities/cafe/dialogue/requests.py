"""What the robot says in the café when a learner asks for help, a word or an answer."""

from edge.actions import Phrase, TurnKind
from edge.activities.cafe.dialogue.planner import TopicPlanner
from edge.dialogue.policy import Utterance
from edge.events import LearnerTurn
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Line, Purpose, Static
from edge.nlu_result import ActSubtype, DialogueAct, NluResult


def remedy(planner: TopicPlanner, kind: TurnKind, hardest: str | None) -> Utterance:
    """The line once more, in the way that `next_remedy` has settled on."""
    exchange, word = planner.exchange, hardest or ""
    gloss = planner.lesson.gloss(word, planner.script.topic)
    if kind is TurnKind.SLOWER and gloss and not exchange.aside:
        # There are no easier words, but the hardest one can be explained.
        exchange.aside = gloss.phrase(word), exchange.wording
        kind = TurnKind.SIMPLER
    elif exchange.awaits_answer and exchange.wording not in exchange.last_said:
        exchange.aside += (exchange.wording,)
    return exchange.again(kind)


def explain(planner: TopicPlanner, turn: LearnerTurn, caption_language: str | None) -> Utterance:
    exchange, word, caption = planner.exchange, turn.nlu.entities.headword or "", ""
    if gloss := planner.lesson.gloss(word, planner.script.topic):
        explanation = gloss.phrase(word)
        caption = gloss.caption(word, caption_language)
    else:
        explanation = planner.wording.phrase(Purpose.UNKNOWN_WORD, turn.seat)
        exchange.simplify()
    if not exchange.awaits_answer:
        exchange.say_aside(explanation)
        return Utterance(TurnKind.EXPLAIN, exchange.aside, turn.seat, caption)
    exchange.say_aside(explanation, exchange.wording)
    return Utterance(TurnKind.EXPLAIN, exchange.aside, exchange.addressee, caption)


def answer(planner: TopicPlanner, turn: LearnerTurn) -> Utterance:
    if (phrase := _known_answer(planner.lesson, planner.exchange.line, turn.nlu)) is None:
        is_closed = turn.nlu.subtype is ActSubtype.YES_NO_QUESTION
        guesses = (Static.YES, Static.NO, Static.MAYBE) if is_closed else ()
        moves = [Static.DONT_KNOW, *planner.chooser.statics(*guesses)]
        phrase = planner.wording.static(planner.chooser.choose(moves, turn))
    planner.exchange.say_aside(phrase)
    return Utterance(TurnKind.ANSWER, (phrase,), turn.seat)


def _known_answer(lesson: Lesson, line: Line, nlu: NluResult) -> Phrase | None:
    source = (
        line.id if nlu.act is DialogueAct.AND_YOU and line.answer else nlu.entities.answer_id or ""
    )
    if fact := lesson.facts.get(source):
        return Phrase(fact.id, fact.text)
    text = lesson.lines[source].answer if source in lesson.lines else None
    return Phrase(f"{source}.answer", text) if text else None
