import pytest

from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.nlu.embeddings import Embedder
from edge.prosody.topic_shifts import Passage, topic_starts
from edge.transcript import Transcript
from edge.workspace import Workspace

FOOD = [
    "Jag lagar mat varje kväll.",
    "Till middag äter vi ofta ris och kyckling.",
    "Min soppa är mycket god.",
    "Jag äter bröd och ost till frukost.",
    "På söndag lagar vi fisk med potatis.",
    "Vi äter mycket grönsaker.",
]
WEATHER = [
    "I dag regnar det.",
    "På vintern är det kallt och det snöar.",
    "I morgon ska solen skina.",
    "Det blåser mycket på hösten.",
]


@pytest.fixture(scope="module")
def starts():
    embedder = Embedder(ModelStore(Workspace.from_environment()).find(ModelRole.TWO_TOWER))

    def find_starts(texts, pause_s=1.0, pitch_hz=100.0, at=3):
        """From passage `at` on, after `pause_s`, the voice has `pitch_hz`."""
        passages = []
        for index, text in enumerate(texts):
            prosody = {
                "pause_s": pause_s if index == at else 1.0,
                "pitch_median_hz": pitch_hz if index >= at else 100.0,
            }
            passages.append(Passage(0, 0, Transcript.typed(text), prosody))
        return topic_starts(passages, embedder)

    return find_starts


def test_one_topic_has_no_boundary(starts):
    assert starts(FOOD) == [0]
    assert starts(FOOD[:2], pause_s=9, at=1) == [0]
    assert starts([]) == []


def test_other_words_start_a_topic(starts):
    assert starts(FOOD + WEATHER) == [0, len(FOOD)]


def test_a_pause_with_a_pitch_reset_starts_a_topic(starts):
    assert starts(FOOD, pause_s=2, pitch_hz=110) == [0, 3]
    assert starts(FOOD, pause_s=2) == [0]


def test_another_voice_is_no_pitch_reset(starts):
    assert starts(FOOD, pause_s=2, pitch_hz=210) == [0]
