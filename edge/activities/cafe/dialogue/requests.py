"""What the café's host says when a learner asks it for something: help, a word, or an answer."""

from edge.activities.cafe.dialogue.planner import TopicPlanner
from edge.dialogue.policy import Utterance
from edge.events import ActSubtype, DialogueAct, LearnerTurn, NluResult, Phrase, TurnKind
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Line, Purpose, Static


def remedy(leader: TopicPlanner, kind: TurnKind, hardest: str | None) -> Utterance:
    """The line once more, in the way that `Exchange.remedy` has settled on."""
    exchange, word = leader.exchange, hardest or ""
    gloss = leader.lesson.gloss(word, leader.script.topic)
    if kind is TurnKind.SLOWER and gloss and not exchange.aside:
        # There are no easier words, but the hardest one can be explained.
        exchange.aside = gloss.phrase(word), exchange.wording
        kind = TurnKind.SIMPLER
    elif exchange.awaits_answer and exchange.wording not in exchange.last_said:
        exchange.aside += (exchange.wording,)
    return Utterance(kind, exchange.last_said, exchange.addressee)


def explain(leader: TopicPlanner, turn: LearnerTurn, caption_language: str | None) -> Utterance:
    exchange, word, caption = leader.exchange, turn.nlu.entities.headword or "", ""
    if gloss := leader.lesson.gloss(word, leader.script.topic):
        explanation = gloss.phrase(word)
        caption = gloss.caption(word, caption_language)
    else:
        explanation = leader.wording.phrase(Purpose.UNKNOWN_WORD, turn.seat)
        exchange.simplify()
    if not exchange.awaits_answer:
        exchange.say_aside(explanation)
        return Utterance(TurnKind.EXPLAIN, exchange.aside, turn.seat, caption)
    exchange.say_aside(explanation, exchange.wording)
    return Utterance(TurnKind.EXPLAIN, exchange.aside, exchange.addressee, caption)


def answer(leader: TopicPlanner, turn: LearnerTurn) -> Utterance:
    if (phrase := _known_answer(leader.lesson, leader.exchange.line, turn.nlu)) is None:
        guesses = (
            (Static.YES, Static.NO, Static.MAYBE)
            if turn.nlu.subtype is ActSubtype.YES_NO_QUESTION
            else ()
        )
        moves = [Static.DONT_KNOW, *leader.chooser.statics(*guesses)]
        phrase = leader.wording.static(leader.chooser.choose(moves, turn))
    leader.exchange.say_aside(phrase)
    return Utterance(TurnKind.ANSWER, (phrase,), turn.seat)


def _known_answer(lesson: Lesson, line: Line, nlu: NluResult) -> Phrase | None:
    source = (
        line.id if nlu.act is DialogueAct.AND_YOU and line.answer else nlu.entities.answer_id or ""
    )
    if fact := lesson.facts.get(source):
        return Phrase(fact.id, fact.text)
    text = lesson.lines[source].answer if source in lesson.lines else None
    return Phrase(f"{source}.answer", text) if text else None
