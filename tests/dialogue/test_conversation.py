"""Classroom stories for the pure core."""

from collections import Counter

import pytest

from edge.actions import StopSpeaking, TurnKind
from edge.activities.cafe.dialogue.group import Group
from edge.decisions import OptionRole
from edge.events import LearnerSilent, LearnerStarted, LearnerTurn, RobotFinished
from edge.lesson.lesson import load_lesson
from edge.lesson.schema import Audience
from edge.nlu_result import ActSubtype, Addressee, DialogueAct, NluResult, Polarity
from edge.settings import Learner, Level, Plan, Sensitive, Strategy
from edge.transcript import Transcript
from tests.dialogue.classroom import ALONE, PAIR, Classroom


@pytest.fixture
def tea(tea_lesson):
    """The robot has just asked "Brukar du dricka te på kvällen?"."""
    room = Classroom(tea_lesson, caption_language="en")
    assert room.says().id == "te.dricker"
    return room


@pytest.mark.parametrize(
    ("nlu", "line_id"),
    [
        ({"polarity": Polarity.YES}, "te.sort"),
        ({"polarity": Polarity.NO}, "te.annat"),
        ({"polarity": Polarity.DONT_KNOW}, "te.vatten"),
        ({"affirmed": ("med", "honung")}, "te.honung"),
        ({}, "te.vatten"),
    ],
)
def test_a_follow_up_needs_what_it_assumes(tea, nlu, line_id):
    assert tea.says(**nlu).id == line_id


def test_asked_again_and_again_it_repeats_then_simplifies_then_moves_on(cafe):
    room = Classroom(cafe, strategy=Strategy.INTERVIEWER)
    room.says()
    line = room.line
    turns = [room.says(DialogueAct.AGAIN) for _ in range(3)]
    assert [turn.kind for turn in turns] == [TurnKind.REPEAT, TurnKind.SIMPLER, TurnKind.PASS]
    assert [turn.text for turn in turns[:2]] == [line.text, line.easy]
    assert turns[2].id != line.id


def test_each_request_gets_its_own_remedy_and_the_slow_pace_stays(tea):
    turns = [
        tea.says(act)
        for act in (
            DialogueAct.AGAIN,
            DialogueAct.SLOWER,
            DialogueAct.NOT_UNDERSTOOD,
            DialogueAct.STATEMENT,
        )
    ]
    assert [(turn.kind, turn.slow) for turn in turns] == [
        (TurnKind.REPEAT, False),
        (TurnKind.SLOWER, True),
        (TurnKind.SIMPLER, True),
        (TurnKind.TOPIC, True),
    ]


def test_beginners_get_the_easy_wording_and_more_time(tea_lesson):
    room = Classroom(tea_lesson, level=Level.A)
    assert room.says().phrases[-1].text == "Dricker du te?"
    assert room.waits(10) is None
    assert room.says(DialogueAct.NOT_UNDERSTOOD).kind is TurnKind.SLOWER


def test_silence_gets_thinking_time_then_help_and_is_never_stuck(tea):
    assert tea.waits(7) is None
    helped = tea.waits(1.5)
    assert (helped.kind, helped.phrases[-1].text) == (TurnKind.SIMPLER, "Dricker du te?")
    assert tea.waits(9).kind is TurnKind.CLOSING, "this lesson has nothing more to offer"


def test_a_word_is_explained_and_the_question_put_again(tea):
    turn = tea.says(DialogueAct.EXPLAIN, headword="kväll")
    assert turn.text == "Kvällen kommer efter dagen. Brukar du dricka te på kvällen?"
    assert (turn.kind, turn.translation) == (TurnKind.EXPLAIN, "kväll: evening")
    assert tea.says(polarity=Polarity.YES).id == "te.sort"


def test_a_word_means_what_the_topic_under_discussion_says(tmp_path):
    meanings = {"kok": "Ett recept är för mat.", "vard": "Ett recept är för medicin."}
    for name, meaning in meanings.items():
        (tmp_path / f"{name}.yaml").write_text(
            f"id: {name}\ntitle: Recept\nintros: [{{id: {name}.in, text: Nytt.}}]\n"
            f"states: {{start: [{{id: {name}.har, text: 'Har du ett recept?', asks: open}}]}}\n"
            f"glossary: {{recept: {{sv: {meaning}}}}}"
        )
    room = Classroom(load_lesson(tmp_path), topic_ids=tuple(meanings))
    assert len({key.text for key in room.core.keys() if key.group == "change"}) == 2  # noqa: SIM118
    for meaning in meanings.values():
        room.says()
        assert room.says(DialogueAct.EXPLAIN, headword="recept").text.startswith(meaning)


def test_the_robot_asks_which_word_and_admits_when_it_cannot_explain(tea):
    assert tea.says(DialogueAct.EXPLAIN).kind is TurnKind.CLARIFY
    assert tea.core.context().expects_word
    assert [phrase.id for phrase in tea.says(DialogueAct.EXPLAIN, headword="xyz").phrases] == [
        "ord.okant",
        "te.dricker",
    ]


def test_och_du_is_answered_and_the_learners_own_answer_still_counts(tea):
    assert tea.says(DialogueAct.AND_YOU, polarity=Polarity.NO).text == "Jag dricker ingenting."
    assert tea.says(polarity=Polarity.YES).id == "te.annat", 'that "ja" only meant "I see"'


def test_a_question_gets_its_answer_or_an_honest_dont_know(tea):
    assert tea.says(DialogueAct.QUESTION, answer_id="persona.namn").text == "Jag heter Prata."
    for _ in range(30):
        assert "vet inte" in tea.says(DialogueAct.QUESTION, subtype=ActSubtype.YES_NO_QUESTION).text


def test_a_learners_question_leaves_the_robots_own_standing(tea):
    tea.says(DialogueAct.QUESTION, answer_id="persona.namn")
    assert tea.says(DialogueAct.AGAIN).text == "Jag heter Prata. Brukar du dricka te på kvällen?"
    assert tea.says(polarity=Polarity.NO).id == "te.annat"


def test_with_no_easier_words_left_the_hardest_is_explained(tea_lesson):
    room = Classroom(tea_lesson, level=Level.A)
    room.says()
    turn = room.says(DialogueAct.NOT_UNDERSTOOD, headword="kväll")
    assert (turn.kind, turn.text) == (
        TurnKind.SIMPLER,
        "Kvällen kommer efter dagen. Dricker du te?",
    )


def test_a_wish_for_this_topic_stays_and_one_for_an_unknown_topic_is_declined(cafe):
    room = Classroom(cafe, topic_ids=("mat", "djur"))
    room.says()
    assert room.says(
        DialogueAct.PASS, topic_ids=("mat",), subtype=ActSubtype.TOPIC_WISH
    ).id.startswith("mat.")
    assert room.says(DialogueAct.PASS, subtype=ActSubtype.TOPIC_WISH).phrases[0].id == "amne.okant"


@pytest.mark.parametrize(
    ("says_farewell", "kind"), [(True, TurnKind.CLOSING), (False, TurnKind.CLARIFY)]
)
def test_a_badly_heard_goodbye_counts_only_in_so_many_words(tea, says_farewell, kind):
    nlu = NluResult(DialogueAct.GOODBYE, subtype=ActSubtype.FAREWELL if says_farewell else None)
    assert tea.send(LearnerTurn(9, 1, 7, 8, Transcript.typed("ord", 0.6), nlu)).kind is kind


def test_a_goodbye_between_the_two_does_not_end_the_lesson_unasked(cafe):
    room = Classroom(cafe, learners=PAIR)
    room.says(seat=1, addressee=Addressee.PARTNER)
    assert (room.says(DialogueAct.GOODBYE, seat=2) or room.waits(3)).kind is TurnKind.CLARIFY


def test_a_doubtful_goodbye_is_checked_before_the_lesson_ends(cafe):
    room = Classroom(cafe)
    assert room.says(DialogueAct.GOODBYE, act_probability=0.5).kind is TurnKind.CLARIFY
    assert room.says(polarity=Polarity.NO).kind is TurnKind.PASS
    question = room.says(DialogueAct.GOODBYE, act_probability=0.5)
    assert room.says(DialogueAct.AGAIN).text == question.text
    assert room.says(polarity=Polarity.YES).kind is TurnKind.CLOSING
    assert room.core.finished


@pytest.mark.parametrize("act", [DialogueAct.STATEMENT, DialogueAct.GOODBYE])
def test_when_the_learner_goes_on_the_robot_stops_and_takes_its_turn_back(tea, act):
    tea.says(act, polarity=Polarity.YES, finish=False)
    assert StopSpeaking(tea.now_s + 0.3) in tea.core.handle(
        LearnerStarted(tea.now_s + 0.3, 1, resumes=True)
    )
    assert tea.says(polarity=Polarity.NO).id == "te.annat"
    assert "te.sort" not in tea.core.said_ids


def test_going_on_while_the_robot_keeps_out_takes_back_nothing(cafe):
    room = Classroom(cafe, learners=PAIR)
    room.says()
    said_ids = list(room.core.said_ids)
    assert room.says(addressee=Addressee.PARTNER) is None
    room.core.handle(LearnerStarted(room.now_s + 0.3, 1, resumes=True))
    assert room.core.said_ids == said_ids


def test_a_line_that_the_head_never_began_is_still_said(tea):
    lost = tea.says(polarity=Polarity.YES, finish=False)
    tea.core.handle(RobotFinished(tea.now_s, unheard=True))
    assert tea.waits(1).text == lost.text


def test_no_turn_answers_a_line_that_the_head_never_began(tea):
    lost = tea.says(polarity=Polarity.YES, finish=False)
    tea.core.handle(RobotFinished(tea.now_s, unheard=True))
    assert tea.says() is None
    assert tea.waits(0).text == lost.text


def test_a_learner_who_asks_for_time_gets_it_and_may_still_answer(tea):
    assert tea.says(subtype=ActSubtype.WAIT) is tea.waits(7) is None
    assert tea.says(polarity=Polarity.YES).id == "te.sort"
    assert tea.says(subtype=ActSubtype.WAIT) is None
    assert tea.waits(8).prompted_by_silence


def test_asked_to_speak_faster_the_robot_leaves_the_slow_pace(tea):
    tea.says(DialogueAct.AGAIN), tea.says(DialogueAct.SLOWER)
    turn = tea.says(DialogueAct.AGAIN, subtype=ActSubtype.FASTER)
    assert (turn.kind, turn.slow) == (TurnKind.REPEAT, False)


def test_a_turn_that_is_resumed_counts_once_towards_a_learners_share():
    group = Group.of(Plan())
    for end_s in 4, 9, 10:
        group.hear(LearnerTurn(end_s, 1, 1, end_s, resumed=end_s > 4))
    assert group[1].talk_s == 9


def test_a_line_that_was_stopped_for_nothing_is_said_again(tea):
    cut = tea.says(polarity=Polarity.YES, finish=False)
    tea.core.handle(LearnerStarted(tea.now_s + 1, 1))
    tea.core.handle(LearnerSilent(tea.now_s + 2, 1))
    again = tea.waits(2)
    assert (again.kind, again.text) == (TurnKind.REPEAT, cut.text)


def test_a_topic_that_the_learner_brings_up_or_asks_for_comes_next(cafe):
    room = Classroom(cafe, topic_ids=("mat", "djur", "musik", "sport"))
    room.says()
    assert room.says(DialogueAct.PASS, topic_ids=("sport",)).id.startswith("sport.")
    soon = [room.says(topic_ids=("musik",)), room.says(), room.says()]
    assert any(turn.id.startswith("musik.") for turn in soon)


def test_the_robot_keeps_out_while_the_two_talk(cafe):
    room = Classroom(cafe, learners=PAIR, strategy=Strategy.FACILITATOR)
    room.talks_until(lambda: room.line and room.line.to is Audience.BOTH and room.line.asks)
    for seat, act in [
        (1, DialogueAct.QUESTION),
        (2, DialogueAct.AND_YOU),
        (1, DialogueAct.STATEMENT),
        (2, DialogueAct.STATEMENT),
    ]:
        assert room.says(act, seat) is None
        assert room.waits(1) is None
    assert room.waits(2).kind is TurnKind.TOPIC


def test_a_question_that_the_partner_leaves_is_answered_by_the_robot(cafe):
    room = Classroom(cafe, learners=PAIR)
    assert room.says(DialogueAct.QUESTION, addressee=Addressee.PARTNER) is None
    assert room.waits(4).kind is TurnKind.ANSWER


def test_the_robot_waits_for_both_when_they_speak_at_once(cafe):
    room = Classroom(cafe, learners=PAIR)
    room.core.handle(LearnerStarted(room.now_s, 2))
    assert room.says(DialogueAct.AGAIN, seat=1) is None
    assert room.send(LearnerTurn(room.now_s + 1, 2, 3, room.now_s)).kind is TurnKind.REPEAT


@pytest.mark.parametrize(
    ("first", "second", "steps_in"),
    [
        ((0, 3), (0.5, 4), True),
        ((3.3, 3.9), (3.4, 4), True),
        ((0, 3), (2.6, 4), False),
        ((1.5, 2.2), (0, 4), False),
    ],
    ids=["two sentences", "two words", "a quick reply", "a backchannel"],
)
def test_the_robot_steps_in_when_the_two_talk_over_each_other(cafe, first, second, steps_in):
    room = Classroom(cafe, learners=PAIR, strategy=Strategy.FACILITATOR)
    room.talks_until(lambda: room.line and room.line.to is Audience.BOTH and room.line.asks)
    at_s = room.now_s
    assert room.send(LearnerTurn(at_s + 4.3, 1, at_s + first[0], at_s + first[1])) is None
    said = room.send(LearnerTurn(at_s + 5, 2, at_s + second[0], at_s + second[1]))
    assert bool(said) == steps_in


def test_the_quieter_learner_is_invited_by_name_and_asked_more(cafe):
    room = Classroom(cafe, learners=PAIR, strategy=Strategy.INTERVIEWER)
    while not room.core.finished:
        room.says(seconds=12 if room.turns[-1].addressee == 1 else 1) or room.waits(10)
    asked = Counter(turn.addressee for turn in room.turns if turn.kind is TurnKind.TOPIC)
    assert asked[2] > 1.3 * asked[1]
    assert any(
        p.id.startswith("bjud.") and "Sara" in p.text for turn in room.turns for p in turn.phrases
    )


def test_a_question_is_not_put_to_someone_who_has_answered_it_out_of_turn(cafe):
    room, answered = Classroom(cafe, learners=PAIR, strategy=Strategy.INTERVIEWER), set()
    while not room.core.finished:
        turn = room.turns[-1]
        assert turn.addressee == 1 or turn.kind is not TurnKind.TOPIC or turn.id not in answered
        answered.add(turn.id)
        room.says(seat=2) or room.waits(9)


def test_an_empty_seat_is_mostly_left_alone(cafe):
    room = Classroom(cafe, learners=PAIR)
    while not room.core.finished:
        (room.turns[-1].addressee != 2 and room.says(seat=1)) or room.waits(9)
    asked = Counter(
        turn.addressee for turn in room.turns if turn.kind in (TurnKind.TOPIC, TurnKind.PASS)
    )
    assert asked[1] > 4 * asked[2]


def test_a_heard_slot_is_used_and_not_asked_for_again(cafe):
    room = Classroom(cafe, topic_ids=("sprak", "mat", "musik"))
    turns = room.to_the_end(slots={"country": "Peru"})
    assert any("Peru" in turn.text and turn.phrases[-1].personal for turn in turns)
    assert not any(line.hears == "country" for turn in turns if (line := cafe.lines.get(turn.id)))


def test_the_strategies_really_differ(cafe):
    def share(strategy, wanted):
        lines = [
            cafe.lines.get(turn.id)
            for turn in Classroom(cafe, learners=PAIR, strategy=strategy).to_the_end()
        ]
        return sum(bool(line and wanted(line)) for line in lines) / len(lines)

    telling = {each: share(each, lambda line: not line.asks) for each in Strategy}
    to_the_pair = {each: share(each, lambda line: line.to is not Audience.ONE) for each in Strategy}
    assert telling[Strategy.NARRATOR] > 0.5 > 0.1 > telling[Strategy.INTERVIEWER]
    assert to_the_pair[Strategy.FACILITATOR] > 0.35 > 0.1 > to_the_pair[Strategy.INTERVIEWER]


@pytest.mark.parametrize("learners", [ALONE, PAIR])
@pytest.mark.parametrize("strategy", Strategy)
def test_with_nothing_understood_a_lesson_runs_to_a_close_on_time(cafe, strategy, learners):
    room = Classroom(cafe, learners=learners, strategy=strategy)
    *turns, closing = room.to_the_end(seconds=6)
    assert closing.kind is TurnKind.CLOSING
    assert closing.at_s == pytest.approx(15 * 60, abs=20)
    heard = Counter(
        (turn.id, turn.addressee) for turn in turns if turn.kind is not TurnKind.FEEDBACK
    )
    assert max(heard.values()) == 1
    assert not any("{" in turn.text or turn.id.startswith(("familj.", "halsa.")) for turn in turns)
    assert (
        max(sum(o.role < OptionRole.STATIC for o in each.options) for each in room.situations) <= 10
    )


def test_a_topic_with_no_opening_for_the_one_who_asks_for_it_opens_with_the_other(tmp_path):
    (path := tmp_path / "hem.yaml").write_text(
        "id: hem\ntitle: Hem\nintros: [{id: hem.intro, text: Nu om hem.}]\n"
        "states: {start: [{id: hem.vader, text: 'Hur är vädret i {country}?', asks: open}]}"
    )
    room = Classroom(load_lesson(path), learners=(Learner({"country": "Chile"}), Learner()))
    turn = room.says(DialogueAct.PASS, seat=2, topic_ids=("hem",))
    assert (turn.id, turn.addressee) == ("hem.vader", 1)


def test_a_sensitive_topic_needs_the_teachers_word(cafe):
    for allowed in frozenset(), frozenset([Sensitive.FAMILY]):
        room = Classroom(cafe, allowed=allowed)
        assert room.says(DialogueAct.PASS, topic_ids=("familj",)).id.startswith("familj.") == bool(
            allowed
        )


def test_next_week_is_another_conversation_even_with_the_same_seed(cafe):
    first = Classroom(cafe)
    first.to_the_end(seconds=10)
    second = Classroom(cafe, met=dict.fromkeys(first.core.said_ids, 1))
    second.to_the_end(seconds=10)
    scripted = {line.id for topic in cafe.topics.values() for line in topic.lines}
    assert scripted & set(first.core.said_ids) & set(second.core.said_ids) == set()
