"""Visits to the library, with the real NLU, search and shipped decisions."""

import shutil
import subprocess

import pytest

from edge.actions import TurnKind
from edge.activities.library.dialogue.request import BookRequest
from edge.activities.library.loader import LibraryLoader
from edge.activities.library.roleplay import LIBRARY, load_role_play
from edge.dialogue.repair import RepairMove, RepairPoint
from edge.errors import PrataError
from edge.events import KeyPressed, LearnerTurn, Mode
from edge.lesson.folder import PLAY
from edge.settings import Learner, Plan
from edge.swedish.slots import SLOT
from tests.dialogue.talk import Talk

NOISE = "brmpf kzzt wuff", 0.1


@pytest.fixture
def enter(library):
    def enter(**plan):
        plan = Plan(**{"learners": (Learner(),), "seed": 0} | plan)
        return Talk(library.converse(plan), library.nlu)

    return enter


@pytest.fixture
def visit(enter):
    talk = enter()
    talk.says("4 7 1 1")
    return talk


def test_a_whole_visit_by_title_author_and_number(enter):
    talk, books = enter(), load_role_play().catalogue
    assert "lånekort" in talk.greeting
    assert "nummer 4, 7, 1, 1" in talk.says("mitt nummer är fyra sju elva")
    assert talk.says("jag vill låna Pippi Långstrump").startswith("Pippi Långstrump av Astrid")
    assert talk.says("har ni något av Karin Boye?").startswith("Kallocain av Karin Boye finns")
    number = books.ids[books.fields["title"].index("Stöld")]
    assert talk.says(f"nummer {number}").startswith("Stöld av")
    assert "fyra böcker" in talk.says("1984")
    assert "Pippi Långstrump, Kallocain, Stöld och 1984." in talk.says("ja")
    assert talk.turn.kind is TurnKind.CLOSING
    assert talk.core.finished


def test_every_title_and_author_of_the_shipped_catalogue_is_understood(enter):
    books = load_role_play().catalogue
    for name in {*books.fields["title"], *books.fields["author"]}:
        talk = enter()
        talk.says("4711")
        assert name.rstrip(".") in talk.says(name), name


def test_an_authors_books_are_offered_one_at_a_time(visit):
    assert (
        visit.says("Astrid Lindgren")
        == "Vi har 4 böcker av Astrid Lindgren. Vill du låna Pippi Långstrump?"
    )
    assert visit.says("nej tack") == "Vill du låna Bröderna Lejonhjärta?"
    assert visit.says("nej") == "Vill du låna Ronja rövardotter?"
    assert visit.says("ja gärna").startswith("Varsågod")
    assert visit.says("något av Mankell").endswith("Mördare utan ansikte?")
    visit.says("nej")
    assert "inga fler" in visit.says("nej")
    assert "Då lånar du Ronja rövardotter." in visit.says("det var allt")


def test_an_objection_takes_the_book_back(visit):
    visit.says("Utvandrarna")
    assert "Jag tar bort den boken. Invandrarna av" in visit.says("nej, jag sa Invandrarna")
    visit.says("Hemsöborna")
    assert "Jag tar bort" in visit.says("det var inte det jag sa")
    assert "Då lånar du Invandrarna." in visit.says("hej då")


def test_the_fourth_book_can_be_objected_to(visit):
    for title in "Stöld", "Kallocain", "Björnstad", "Persepolis":
        visit.says(title)
    assert "Jag tar bort" in visit.says("nej")
    assert "Stöld, Kallocain och Björnstad." in visit.says("det var allt")


def test_the_robot_moves_on_at_the_third_failure(visit):
    kinds = [visit.says(*NOISE) and visit.turn.kind for _ in range(3)]
    assert kinds == [TurnKind.CLARIFY, TurnKind.CLARIFY, TurnKind.PASS]
    assert "finns inne" in visit.says("Sommarboken")


def test_a_garbled_title_is_found_and_the_decisions_are_recorded(visit):
    assert "Bröderna Lejonhjärta" in visit.says("jag vill lova bröder nå lejon järta", 0.4)
    assert [point for point, _ in visit.decisions] == ["search", "results"]
    assert visit.turn.phrases[0].personal


@pytest.mark.parametrize("title", ["Moby Dick", "jag vill låna Krig och fred", "Da Vinci-koden"])
def test_a_book_that_the_library_lacks_is_said_to_be_absent(visit, title):
    assert "finns inte hos oss" in visit.says(title)


@pytest.mark.parametrize("opening", ["Harry Potter", "Hundraåringen", "Nils Holgersson", "Pippi"])
def test_the_beginning_of_a_title_is_enough(visit, opening):
    assert opening in visit.says(opening)


@pytest.mark.parametrize("pardon", ["Va?", "Förlåt?", "vad sa du"])
def test_a_bare_pardon_is_no_title(visit, pardon):
    assert "Vilken bok" in visit.says(pardon)
    assert visit.turn.kind is TurnKind.REPEAT


@pytest.mark.parametrize("asked", ["en författare", "ett nummer"])
def test_a_title_is_found_though_another_field_was_asked_for(visit, asked):
    visit.says(asked)
    assert "Hemsöborna av August Strindberg finns inne" in visit.says("Hemsöborna")


def test_a_card_may_have_the_number_of_a_title(enter):
    assert "nummer 1, 9, 8, 4" in enter().says("1984")


def test_a_yes_with_another_title_lends_that_one(visit):
    visit.says("Astrid Lindgren")
    visit.says("ja, men jag vill ha Ronja Rövardotter")
    assert "Då lånar du Ronja rövardotter." in visit.says("det var allt")


@pytest.mark.parametrize("refusal", ["nej, inte den", "jag vill inte ha Stöld", "jag ångrar mig"])
def test_an_unwanted_book_is_given_back(visit, refusal):
    visit.says("Stöld")
    assert "Jag tar bort" in visit.says(refusal)
    assert "inga böcker" in visit.says("hej då")


def test_an_unwanted_book_is_never_lent(visit):
    assert visit.says("jag vill inte ha Kallocain").startswith("Vilken bok")
    assert "inga böcker" in visit.says("jag vill inte låna något mer")


@pytest.mark.parametrize(
    "answer", ["inte den", "den andra", "nästa", "vad har du mer?", "jag vill inte ha den"]
)
def test_turning_one_book_down_brings_the_next(visit, answer):
    visit.says("Astrid Lindgren")
    assert visit.says(answer) == "Vill du låna Bröderna Lejonhjärta?"


@pytest.mark.parametrize("answer", ["en annan", "en till", "tack så mycket"])
def test_asking_for_more_is_neither_a_title_nor_the_end(visit, answer):
    visit.says("Stöld")
    assert visit.says(answer).startswith(("Vilken bok", "Vad har boken"))


def test_asking_who_wrote_a_book_finds_it(visit):
    assert "Karin Boye" in visit.says("Vem har skrivit Kallocain?")


def test_a_long_number_is_not_said_back_in_place_of_a_book():
    request = BookRequest(LearnerTurn(0.0, 1, 0.0, 0.0), "198501011234")
    assert RepairMove.ECHO not in request.moves(RepairPoint.NO_SEARCH)
    request.words = "145"
    assert RepairMove.ECHO in request.moves(RepairPoint.NO_SEARCH)


def test_a_wizard_has_no_key_that_says_a_long_number_back(enter):
    talk = enter(mode=Mode.WIZARD)
    talk.presses("g")
    talk.says("19850101 1234")
    assert not any("1985" in key.text for key in talk.panel)


def test_a_book_is_lent_only_once(visit):
    visit.says("Stöld")
    assert "redan" in visit.says("Stöld")


def test_a_learner_with_no_book_in_mind_gets_a_suggestion(visit):
    assert "tips" in visit.says("jag vet inte")
    assert visit.says("ja").startswith("Varsågod")


def test_a_doubtful_card_is_checked_and_a_real_identity_number_is_never_said(enter):
    talk = enter()
    assert talk.says("19850101-1234").startswith("Säg inte ditt personnummer")
    assert talk.says("ett två tre fyra", 0.5) == "Sa du 1, 2, 3, 4?"
    assert "Du får låna ändå" in talk.says("nej") + talk.says(*NOISE)


def test_requests_for_help_are_honoured(visit):
    assert "Vilken bok" in visit.says("kan du säga det igen")
    assert visit.turn.kind is TurnKind.REPEAT
    assert visit.says("jag förstår inte").endswith("Vilken bok vill du låna?")
    visit.says("kan du prata långsammare")
    assert visit.turn.slow
    assert visit.says("hur gammal är du").endswith("Vilken bok vill du låna?")
    assert visit.turn.kind is TurnKind.ANSWER
    assert visit.says("vad betyder författare").startswith("En författare skriver böcker.")


def test_a_pair_take_turns_and_the_partner_may_help(enter):
    talk = enter(learners=(Learner({"name": "Amir"}), Learner({"name": "Sara"})))
    talk.says("4711")
    assert talk.says("säg Stöld", seat=2) is None
    assert "Stöld av" in talk.says("Stöld", seat=1)
    assert "din tur, Sara" in talk.says("det var allt")
    assert talk.turn.addressee == 2
    talk.says("1234")
    assert "inga böcker" in talk.says("hej då")
    assert talk.core.finished


def test_when_time_is_up_the_loans_are_summed_up(enter):
    talk = enter(duration_s=12)
    talk.says("4711")
    talk.says("Stöld")
    assert talk.waits().startswith("Nu stänger biblioteket. Då lånar du Stöld.")


def test_a_wizard_searches_and_sees_no_scores(enter):
    talk = enter(mode=Mode.WIZARD)
    assert talk.says("4711") is None
    talk.presses("j")
    talk.says("röda rommet", 0.3)
    assert talk.presses("q") is None
    best = next(key for key in talk.panel if key.shortcut == "1")
    assert best.text.rpartition(" ")[0] == "Röda rummet av August Strindberg, nr"
    assert talk.presses("6") == "Menar du Röda rummet av August Strindberg?"
    talk.says("jaha")
    assert talk.presses("j").startswith("Varsågod")
    talk.says(*NOISE)
    assert talk.presses("x") == "Vem har skrivit boken?"
    assert talk.decisions == [
        ("search", "search"),
        ("results", "confirm"),
        ("search", "no-search"),
        ("no-search", "ask-author"),
    ]
    assert {str(each.by) for each in talk.entries if hasattr(each, "by")} == {"wizard"}


def test_a_wizard_can_search_while_the_robot_speaks(enter):
    talk = enter(mode=Mode.WIZARD)
    talk.presses("g")
    talk.core.handle(KeyPressed(0, "repeat"))
    talk.presses("f", "Kallocain")
    assert talk.core.speaking
    assert any(key.text.startswith("Kallocain av") for key in talk.panel)


def test_a_book_that_was_well_heard_and_given_back_is_not_asked_about(visit):
    visit.says("Stöld")
    assert "Vilken bok" in visit.says("jag vill inte ha den")
    assert "Harry Potter" in visit.says("Harry Potter")


def test_a_borrower_may_take_their_time(visit):
    assert visit.says("vänta lite") is None
    assert "finns inne" in visit.says("Stöld")


def test_a_teachers_copy_with_an_unknown_slot_is_refused(tmp_path):
    shutil.copy(LIBRARY / PLAY, tmp_path)
    assert load_role_play(tmp_path).play.title == LibraryLoader.title
    (tmp_path / PLAY).write_text((LIBRARY / PLAY).read_text().replace("{heard}", "{ord}"))
    with pytest.raises(PrataError, match=r"roleplay.yaml:\d+: `echo` has no slot \{ord\}"):
        load_role_play(tmp_path)


def test_every_spoken_word_is_in_the_swedish_dictionary():
    play = load_role_play().play
    texts = [f"{line.text} {line.easy or ''}" for line in play.lines.values()]
    spoken = SLOT.sub("", "\n".join([*texts, *(gloss.sv for gloss in play.glossary.values())]))
    command = ["hunspell", "-d", "sv_SE", "-i", "utf-8", "-l"]
    assert subprocess.check_output(command, input=spoken, encoding="utf-8").split() == []
