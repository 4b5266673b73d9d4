import json
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from random import Random

import pytest
from typer.testing import CliRunner

from benchmarks.activities import open_cafe
from edge.cli.main import app
from edge.decisions import Decider, Option, OptionRole, Situation
from edge.errors import PrataError
from edge.lesson.priors import TOPIC_CHANGE
from edge.records.archive import open_archive
from edge.runtime.erasing import erase
from edge.selection import selector_store
from edge.selection.bundle import load_bundle
from edge.selection.features import HISTORY_BUCKETS
from edge.selection.fused import LineEvidence, without_transcripts
from edge.selection.method import Method
from edge.selection.selector_store import SelectorStore
from edge.settings import Consent, Strategy
from edge.training import retrain as retraining
from edge.training.fused.trainer import FusedTraining
from edge.training.logs import LogReader
from edge.training.retrain import retrain, train_into
from edge.transcript import Transcript
from tests.training.test_selectors_on_a_bad_disk import shelved
from tests.training.wizards import ANSWERS, by_priors, least_likely, led_by

TOPICS = "mat", "resor", "djur", "film", "sport", "musik", "natur", "vader", "staden", "fika"
MM = Option("mm", OptionRole.STATIC)


@pytest.fixture
def teach(workspace, cafe_activity, cafe):
    def teach(*records, force=False):
        open_archive(workspace).add(records)
        return retrain(LogReader(workspace, cafe), force=force)

    return teach


@pytest.fixture
def lesson_by(cafe_activity):
    return lambda wizard, *names, **more: led_by(
        wizard, cafe_activity, *names, topic_ids=TOPICS, **more
    )


def openers(cafe_activity, topic):
    return [
        x
        for x in cafe_activity.lesson.topics[topic].states["start"]
        if x.suits(cafe_activity.plan.strategy, 2)
    ]


def as_trained(activity, method):
    return open_cafe(activity.lesson, activity.plan, method)


def chance(cafe_activity, line_id, situation, method=Method.FUSED):
    probabilities = as_trained(cafe_activity, method).selector.probabilities(situation)
    return probabilities[[option.id for option in situation.options].index(line_id)]


def after(cafe_activity, line, *more, **heard):
    """As the autonomous core would offer it."""
    topic = next(topic for topic in cafe_activity.lesson.topics.values() if line in topic.lines)
    followers = [x for x in topic.states[line.next] if x.suits(cafe_activity.plan.strategy, 2)]
    return Situation([line.id], [*(Option(x.id) for x in followers), *more], **heard)


def test_ten_choices_teach_it_the_opener_that_the_priors_rank_last(cafe_activity, teach, lesson_by):
    last = least_likely(openers(cafe_activity, "mat"))
    starts = [after(cafe_activity, intro) for intro in cafe_activity.lesson.topics["mat"].intros]
    assert max(chance(cafe_activity, last, start) for start in starts) < 0.35
    outcome = teach(lesson_by(least_likely, turns=10))
    assert (outcome.decisions, outcome.in_use) == (10, True)
    assert min(chance(cafe_activity, last, start) for start in starts) > 0.75
    taught = as_trained(cafe_activity, Method.FUSED)
    assert taught.why(starts[0], last)[0].name == LineEvidence.HABITS
    assert taught.versions["selector"] == outcome.version


def test_mm_after_every_opener_carries_over_to_other_topics(cafe_activity, teach, lesson_by):
    ids, otherwise = {x.id for topic in TOPICS for x in openers(cafe_activity, topic)}, by_priors(0)
    outcome = teach(lesson_by(lambda lines, said, _: "mm" if said[-1] in ids else otherwise(lines)))
    assert outcome.agreement > outcome.agreement_before + 0.05
    opener = openers(cafe_activity, "teknik")[0]
    follow_up = cafe_activity.lesson.lines[after(cafe_activity, opener).options[0].id]
    assert chance(cafe_activity, "mm", after(cafe_activity, opener, MM)) > 0.6
    assert chance(cafe_activity, "mm", after(cafe_activity, follow_up, MM)) < 0.25


def test_what_words_have_taught_fades_smoothly_with_confidence(cafe_activity, teach, lesson_by):
    def wizard(lines, _, words):
        return "mm" if words == ANSWERS[0] else lines[0].id

    teach(*(lesson_by(wizard, f"lesson {n}", (f"A{n}", f"B{n}"), turns=40) for n in range(5)))
    situations = [
        after(
            cafe_activity,
            openers(cafe_activity, "teknik")[0],
            MM,
            transcript=Transcript.typed(words, confidence),
        )
        for words, confidence in [(ANSWERS[0], c) for c in (1, 0.5, 0)] + [(ANSWERS[1], 1)]
    ]
    sure, unsure, deaf, other = (chance(cafe_activity, "mm", each) for each in situations)
    assert sure > unsure > deaf > other
    assert sure - other > 0.6
    assert deaf == pytest.approx(chance(cafe_activity, "mm", without_transcripts(situations[0])))


def test_a_line_added_after_the_training_is_ranked_by_its_fit(cafe_activity, teach, lesson_by):
    teach(lesson_by(by_priors(0)))
    known = after(cafe_activity, cafe_activity.lesson.topics["teknik"].intros[0])
    old = known.options[0].id
    added = Situation(
        ["new.intro"], [Option("new.line"), Option(old)], transcript=Transcript.typed("hej")
    )
    fitting, jarring = (
        replace(added, nlu=replace(added.nlu, line_scores={"new.line": fit, old: 0}))
        for fit in (8, -8)
    )
    assert (
        chance(cafe_activity, "new.line", fitting)
        > 0.5
        > chance(cafe_activity, "new.line", jarring)
    )


def test_the_studys_rules_hold_for_a_table_counted_from_a_swedish_lesson(
    workspace, cafe_activity, teach, lesson_by
):
    record = lesson_by(least_likely, turns=1)
    (decision,) = record.entries.values()
    options = (
        Option("mat.lagar"),
        Option(TOPIC_CHANGE, OptionRole.TOPIC_CHANGE),
        Option("repeat", OptionRole.REPEAT),
    )
    asked = replace(decision, situation=Situation(["mat.intro"], options))
    chosen = ["mat.lagar"] * 3 + [TOPIC_CHANGE] * 3 + ["repeat"] * 2
    entries = {n: replace(asked, chosen_id=name) for n, name in enumerate(chosen, 1)}
    teach(replace(record, entries=entries), force=True)
    first_offer = Situation(["mat.intro"], options, turns_on_offer=1, repeats=2)
    weights = [6 / 8 * 1 / 2, 6 / 8 * 1 / 2 / (4 - 1), 2 / 8 / 2]
    probabilities = as_trained(cafe_activity, Method.STATISTICAL).selector.probabilities(
        first_offer
    )
    assert probabilities.tolist() == pytest.approx([weight / sum(weights) for weight in weights])
    assert list(SelectorStore(workspace).in_use().learned.tables) == [Strategy.INTERLOCUTOR]


def test_it_learns_neither_from_the_robot_nor_without_consent(teach, lesson_by):
    robots = lesson_by(least_likely, "robot")
    entries = {n: replace(each, by=Decider.ROBOT) for n, each in robots.entries.items()}
    unwilling = lesson_by(least_likely, "unwilling", consent=Consent(transcripts=True))
    with pytest.raises(PrataError, match="no choices by a wizard"):
        teach(replace(robots, entries=entries), unwilling)
    assert teach(lesson_by(least_likely, "willing")).lessons == 1


def test_a_simulated_wizard_is_named_and_gives_way_to_people(workspace, teach, lesson_by):
    record = lesson_by(least_likely, "simulated")
    outcome = teach(replace(record, header=replace(record.header, simulated=True)))
    assert outcome.version.endswith("-simulated")
    assert "simulated wizard" in outcome.summary
    outcome = teach(lesson_by(least_likely, "people"))
    assert (outcome.simulated, SelectorStore(workspace).in_use().manifest.lesson_ids) == (
        False,
        ("people",),
    )


def test_a_model_that_replays_worse_is_refused_unless_forced(
    workspace, cafe, teach, lesson_by, tmp_path
):
    good = teach(*(lesson_by(least_likely, f"lesson {n}", (f"A{n}",)) for n in range(3)))
    elsewhere = open_archive(workspace, tmp_path / "elsewhere.sqlite")
    elsewhere.add([lesson_by(lambda *_: "kanske", "other")])
    refused = retrain(LogReader(workspace, cafe), [elsewhere.path])
    assert (refused.in_use, refused.version, len(SelectorStore(workspace).local())) == (
        False,
        good.version,
        1,
    )
    assert refused.worse.agreement < refused.worse.agreement_before
    assert "In a test on 30 choices" in refused.summary
    assert retrain(LogReader(workspace, cafe), [elsewhere.path], force=True).version != good.version


@pytest.mark.parametrize("code", ["A", "Z"], ids=["sorted first", "sorted last"])
@pytest.mark.parametrize(("first", "second"), [(40, 4), (45, 10), (10, 45)])
def test_a_second_lesson_like_the_first_is_put_to_use(teach, lesson_by, first, second, code):
    teach(lesson_by(least_likely, "first", ("M", "ZZ"), turns=first))
    outcome = teach(lesson_by(least_likely, "second", (code, "ZZ"), turns=second))
    assert outcome.in_use
    assert outcome.agreement > outcome.agreement_before - 0.1


def test_training_twice_on_the_same_choices_gives_the_same_figure(
    workspace, cafe, teach, lesson_by
):
    teach(lesson_by(least_likely, "first"))
    once = teach(lesson_by(by_priors(0), "second", ("C3",), turns=10))
    twice = retrain(LogReader(workspace, cafe))
    assert once.in_use
    assert twice.agreement == pytest.approx(once.agreement)
    assert twice.agreement_before == pytest.approx(once.agreement)
    assert (
        SelectorStore(workspace).status().version,
        SelectorStore(workspace).status().agreement,
    ) == (
        twice.version,
        twice.agreement,
    )
    listed = CliRunner().invoke(app, ["train", "list"]).stdout.splitlines()[-1]
    assert listed.startswith(f"* {twice.version}")
    assert f"Agreement {once.agreement:.0%}." in listed


def test_a_teacher_may_change_course_but_lessons_of_random_keys_are_refused(teach, lesson_by):
    teach(lesson_by(by_priors(1), "first", turns=10))
    assert teach(lesson_by(least_likely, "second", turns=10)).in_use
    assert teach(*(lesson_by(least_likely, f"more {n}", (f"C{n}", "X")) for n in range(4))).in_use
    rng, static = Random(0), ["mm", "ja", "nej", "kanske"]

    def careless(lines, *_):
        return rng.choice([line.id for line in lines] + static)

    assert not teach(*(lesson_by(careless, f"random {n}", (f"D{n}", "Y")) for n in range(3))).in_use


def test_a_simulation_neither_replaces_nor_judges_what_people_taught(
    workspace, cafe, teach, lesson_by, tmp_path
):
    records = [lesson_by(by_priors(n), f"simulated {n}") for n in range(4)]
    teach(*(replace(each, header=replace(each.header, simulated=True)) for each in records))
    elsewhere = open_archive(workspace, tmp_path / "elsewhere.sqlite")
    elsewhere.add([lesson_by(lambda *_: "kanske", "people")])
    assert retrain(LogReader(workspace, cafe), [elsewhere.path]).in_use
    with pytest.raises(PrataError, match="all simulated"):
        retrain(LogReader(workspace, cafe))
    assert retrain(LogReader(workspace, cafe), force=True).simulated


def test_a_bundle_holds_no_code_or_word_and_is_erased_with_its_learner(workspace, teach, lesson_by):
    first = teach(lesson_by(least_likely, "one", ("kod-amir", "kod-sara")))
    second = teach(lesson_by(least_likely, "two", ("kod-olga",)))
    stored = b"".join(
        path.read_bytes() for path in SelectorStore(workspace).folder_in_use().iterdir()
    )
    assert not any(word.encode() in stored for word in ("kod-", "tycker", "ibland", "länge"))
    assert erase(workspace, "kod-olga").model_versions == (second.version,)
    assert SelectorStore(workspace).in_use().manifest.version == first.version
    erase(workspace, "kod-sara")
    assert (SelectorStore(workspace).in_use(), SelectorStore(workspace).local()) == (None, {})


def test_an_erasure_during_the_training_leaves_no_bundle(workspace, teach, lesson_by, monkeypatch):
    monkeypatch.setattr(
        retraining,
        "FusedTraining",
        lambda *given: erase(workspace, "A17") and FusedTraining(*given),
    )
    with pytest.raises(PrataError, match="erased during"):
        teach(lesson_by(least_likely))
    assert SelectorStore(workspace).local() == {}


def test_word_features_need_consent_and_expire_with_their_lesson(
    workspace, teach, lesson_by, monkeypatch
):
    def holds_words():
        SelectorStore(workspace).expire()
        bundle = SelectorStore(workspace).in_use()
        found = (
            load_bundle(SelectorStore(workspace).folder_in_use()).learned.networks.buckets
            >= HISTORY_BUCKETS
        ).any()
        assert bundle.manifest.has_words == found
        return found

    teach(lesson_by(least_likely, "wordless", consent=Consent(training=True)))
    assert not holds_words()
    teach(lesson_by(least_likely, "worded", ("C3",)))
    assert holds_words()
    next_year = datetime.now(timezone.utc) + timedelta(days=365)
    monkeypatch.setattr("time.time", next_year.timestamp)
    assert holds_words(), "a clock that jumps takes nothing away"
    open_archive(workspace).confirm_date(next_year)
    assert not holds_words()
    assert SelectorStore(workspace).in_use().learned.habits


def test_local_wins_until_the_teacher_says_otherwise(workspace, cafe, teach, lesson_by):
    versions = [teach(lesson_by(least_likely, turns=5)).version]
    shipped = train_into(
        workspace.updates / "current" / "selector", LogReader(workspace, cafe), []
    ).version
    versions += [retrain(LogReader(workspace, cafe)).version for _ in range(3)]
    assert [folder.name for folder in SelectorStore(workspace).local()] == versions[1:]
    assert SelectorStore(workspace).in_use().manifest.version == versions[-1]
    SelectorStore(workspace).reset()
    assert SelectorStore(workspace).in_use().manifest.version == shipped
    for version in "priors", versions[1]:
        SelectorStore(workspace).use(version)
        assert selector_store.version_of(SelectorStore(workspace).in_use()) == version
    with pytest.raises(PrataError, match="choose from priors"):
        SelectorStore(workspace).use("../updates")


def test_a_damaged_bundle_is_refused_and_stops_no_lesson(
    workspace, cafe_activity, teach, lesson_by, caplog
):
    teach(lesson_by(least_likely, turns=5))
    folder = SelectorStore(workspace).folder_in_use()
    for path in sorted(folder.iterdir()):
        whole = path.read_bytes()
        path.write_bytes(whole[: len(whole) // 2])
        with pytest.raises(PrataError, match="is no whole"):
            load_bundle(folder)
        path.write_bytes(whole)
    parts = json.loads((folder / "parts.json").read_bytes())
    (folder / "parts.json").write_text(json.dumps(parts | {"line_ids": [*parts["line_ids"], "x"]}))
    assert as_trained(cafe_activity, Method.FUSED).versions["selector"] == "priors"
    assert "is no whole selector bundle" in caplog.text
    (folder / "bundle.json").write_text('{"format": 3}')
    with pytest.raises(PrataError, match="later Prata"):
        load_bundle(folder)


@pytest.mark.parametrize("version", ["65071549-simulated", "12-65071549-simulated"])
def test_a_bundle_keeps_its_id_under_a_new_number_even_if_the_id_is_all_digits(workspace, version):
    shelved("lesson")
    store = SelectorStore(workspace)
    assert store.add(store.in_use().relabelled(version=version)) == "2-65071549-simulated"
