"""The study's panel for the café: up to ten topic lines, the seven static ones, and free text."""

from collections.abc import Sequence

from edge.actions import TurnKind
from edge.activities.cafe.dialogue.choice import Move
from edge.activities.cafe.dialogue.exchange import Exchange, LearnerReply, Offer
from edge.activities.cafe.dialogue.planner import TopicPlanner
from edge.dialogue.policy import FREE_TEXT_KEY, Utterance, WizardKey, free_text
from edge.events import LearnerTurn
from edge.lesson.schema import Static

_LINE_SHORTCUTS, _CHANGE_SHORTCUTS = "12345678", "90"
_STATIC_SHORTCUTS = dict(zip(Static, "jnvkmhr", strict=True))
_FEEDBACK = Static.MM, Static.MHM


def panel(planner: TopicPlanner, held: Sequence[LearnerTurn]) -> list[WizardKey]:
    return [*_moves(planner, _answer(planner.exchange, held)), FREE_TEXT_KEY]


def obey(
    planner: TopicPlanner, key: WizardKey, text: str, held: Sequence[LearnerTurn]
) -> Utterance:
    exchange = planner.exchange
    moves = _moves(planner, _answer(exchange, held))
    move, heard = moves.get(key), held[-1] if held else exchange.heard
    planner.chooser.obey(list(moves.values()), move, heard)
    if move is Static.REPEAT:
        return exchange.again(TurnKind.REPEAT)
    seat = heard.seat if heard else exchange.addressee
    if move is None or (isinstance(move, Static) and move not in _FEEDBACK):
        # It answers the learner, which leaves the robot's own question standing.
        exchange.say_aside(planner.wording.static(move) if move else free_text(text))
        return Utterance(TurnKind.ANSWER, exchange.aside, seat)
    for turn in held:
        planner.take_answer(turn)
    if isinstance(move, Static):
        return planner.acknowledge(move, seat)
    return planner.say(move) if isinstance(move, Offer) else planner.introduce(move)


def _answer(exchange: Exchange, held: Sequence[LearnerTurn]) -> LearnerReply:
    if not held:
        return exchange.reply or LearnerReply(exchange.seat)
    last = held[-1]
    return LearnerReply(last.seat, last.nlu.polarity, last.nlu.entities.affirmed)


def _moves(planner: TopicPlanner, reply: LearnerReply) -> dict[WizardKey, Move]:
    script, wording = planner.script, planner.wording
    moves: dict[WizardKey, Move] = {}
    for place, offer in script.for_wizard(reply).items():
        line = offer.line
        seat = line.addressee(offer.seat)
        text = wording.line(line, offer.seat).text
        moves[WizardKey(line.id, _LINE_SHORTCUTS[place], text, "topic", seat)] = offer
    for shortcut, topic in zip(_CHANGE_SHORTCUTS, script.upcoming_topics(), strict=False):
        label = planner.lesson.labels[topic.id]
        moves[WizardKey(f"topic:{topic.id}", shortcut, label, "change")] = topic
    for name, shortcut in _STATIC_SHORTCUTS.items():
        moves[WizardKey(name.value, shortcut, wording.static(name).text, "static")] = name
    return moves
