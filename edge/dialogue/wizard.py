"""The study's panel for the café: up to ten topic lines, the seven static ones, and free text."""

from collections.abc import Sequence

from edge.decisions import FREE_TEXT
from edge.dialogue.choice import Move
from edge.dialogue.exchange import Exchange
from edge.dialogue.leader import Leader
from edge.dialogue.part import FREE_TEXT_KEY, Key, Utterance
from edge.dialogue.script import Offer, Reply
from edge.events import Kind, LearnerTurn, Phrase
from edge.lesson.schema import Static

_LINE_SHORTCUTS, _CHANGE_SHORTCUTS = "12345678", "90"
_STATIC_SHORTCUTS = dict(zip(Static, "jnvkmhr", strict=True))
_FEEDBACK = Static.MM, Static.MHM


def panel(leader: Leader, held: Sequence[LearnerTurn]) -> list[Key]:
    return [*_moves(leader, _answer(leader.exchange, held)), FREE_TEXT_KEY]


def obey(leader: Leader, key: Key, text: str, held: Sequence[LearnerTurn]) -> Utterance:
    exchange = leader.exchange
    moves = _moves(leader, _answer(exchange, held))
    move, heard = moves.get(key), held[-1] if held else exchange.heard
    leader.chooser.obey(list(moves.values()), move, heard)
    if move is Static.REPEAT:
        return Utterance(Kind.REPEAT, exchange.last_said, exchange.addressee)
    seat = heard.seat if heard else exchange.addressee
    if move is None or (isinstance(move, Static) and move not in _FEEDBACK):
        # It answers the learner, which leaves the robot's own question standing.
        exchange.say_aside(
            leader.wording.static(move) if move else Phrase(FREE_TEXT, text, personal=True)
        )
        return Utterance(Kind.ANSWER, exchange.aside, seat)
    for turn in held:
        leader.take_answer(turn)
    if isinstance(move, Static):
        exchange.acknowledged = True
        return Utterance(Kind.FEEDBACK, (leader.wording.static(move),), seat)
    return leader.say(move) if isinstance(move, Offer) else leader.introduce(move)


def _answer(exchange: Exchange, held: Sequence[LearnerTurn]) -> Reply:
    if not held:
        return exchange.reply or Reply(exchange.seat)
    last = held[-1]
    return Reply(last.seat, last.reading.polarity, last.reading.affirmed)


def _moves(leader: Leader, reply: Reply) -> dict[Key, Move]:
    script, wording = leader.script, leader.wording
    moves: dict[Key, Move] = {}
    for place, offer in script.for_wizard(reply).items():
        line = offer.line
        seat = line.addressee(offer.seat)
        text = wording.line(line, offer.seat).text
        moves[Key(line.id, _LINE_SHORTCUTS[place], text, "topic", seat)] = offer
    for shortcut, topic in zip(_CHANGE_SHORTCUTS, script.upcoming_topics(), strict=False):
        moves[Key(f"topic:{topic.id}", shortcut, leader.lesson.labels[topic.id], "change")] = topic
    for name, shortcut in _STATIC_SHORTCUTS.items():
        moves[Key(name.value, shortcut, wording.static(name).text, "static")] = name
    return moves
