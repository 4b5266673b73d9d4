"""What the robot said in a simulated lesson, checked against what the learners really meant."""

from collections.abc import Iterable, Sequence

from edge.actions import RobotTurn, TurnKind
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Line
from edge.study.grouping import Tally, tally_of
from edge.study.simulation.learners import FACT_PHRASES, PEOPLE, SimulatedTurn
from edge.text import contains

SCRIPT_KINDS = TurnKind.TOPIC, TurnKind.PASS
_REPEAT_KINDS = TurnKind.REPEAT, TurnKind.SLOWER, TurnKind.SIMPLER
_STATEMENTS = frozenset({"yes", "no", "dont_know", "remark", "answer"})


def audit(lesson: Lesson, turns: Iterable[RobotTurn | SimulatedTurn]) -> dict[str, Tally]:
    """The first two measures are out of the script's lines, and the last out of all robot turns."""
    builds_on_heard, contradicts, repeats_needlessly = [], [], []
    since_script_line: list[SimulatedTurn] = []
    since_robot_turn: list[SimulatedTurn] = []
    for turn in turns:
        if isinstance(turn, SimulatedTurn):
            since_script_line.append(turn)
            since_robot_turn.append(turn)
            continue
        meanings = {each.meaning for each in since_robot_turn}
        only_statements = bool(meanings) and meanings <= _STATEMENTS
        repeats_needlessly.append(turn.kind in _REPEAT_KINDS and only_statements)
        since_robot_turn = []
        if turn.kind in SCRIPT_KINDS:
            if line := lesson.lines.get(turn.id):
                builds_on_heard.append(bool(line.assumes or line.mentions))
                contradicts.append(_contradicts(line, turn, since_script_line))
            since_script_line = []
    return {
        "builds_on_heard": tally_of(builds_on_heard),
        "contradictions": tally_of(contradicts),
        "needless_repeats": tally_of(repeats_needlessly),
    }


def _contradicts(line: Line, turn: RobotTurn, answers: Sequence[SimulatedTurn]) -> bool:
    """It assumes an answer or a word that was not given, or gets a fact about a learner wrong."""
    if line.assumes and line.assumes not in [answer.meaning for answer in answers]:
        return True
    words = " ".join(answer.text for answer in answers).split()
    if line.mentions and not any(contains(words, word) for word in line.mentions):
        return True
    addressees = [PEOPLE[turn.addressee - 1]] if turn.addressee else PEOPLE
    said = turn.phrases[-1].text.lower()
    return any(
        not any(person[slot].lower() in said for person in addressees)
        for slot in line.slots & FACT_PHRASES.keys()
        if f"{{{slot}}}" in line.text and f"{{{slot}}}" in (line.easy or line.text)
    )
