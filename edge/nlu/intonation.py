"""What the way a turn was said adds to what its words mean."""

from collections.abc import Mapping
from dataclasses import replace
from math import log2

from rapidfuzz import fuzz

from edge.nlu_result import DialogueAct, DialogueContext, NluResult, RepairSignal
from edge.swedish.corrections import is_bare_no
from edge.swedish.frequency import rank_of
from edge.text import words_of
from edge.transcript import Transcript

_FINAL_S = 0.25
_QUESTION_SEMITONES = 4.0
# In a word or two the rise lifts the median that it is measured from.
_SHORT_WORDS, _SHORT_QUESTION_SEMITONES = 2, 1.5
# Either is emphasis enough, and so is half of each.
_LOUDER_DB, _SLOWER_BY = 5.0, 1.5
_FUNCTION_WORD_RANK = 200
_SAME_WORDS = 70


def with_voice(
    nlu: NluResult,
    transcript: Transcript,
    previous: Transcript,
    prosody: Mapping[str, float],
    context: DialogueContext,
) -> NluResult:
    """`previous` is the same learner's turn before this one."""
    protests = (
        context.asks != "yes_no"
        and is_bare_no(transcript.text)
        and prosody.get("energy_max_db_vs_previous", 0) >= _LOUDER_DB
    )
    insists = (
        nlu.act is DialogueAct.STATEMENT
        and _emphasis(prosody) >= 1
        and _says_again(transcript, previous)
    )
    repair = RepairSignal(nlu.repair.objects or protests, nlu.repair.corrects or insists)
    return replace(nlu, repair=repair, rises=rises(transcript, prosody))


def rises(transcript: Transcript, prosody: Mapping[str, float]) -> bool:
    """Whether the voice ends high and is still going up."""
    if (slope_st_s := prosody.get("pitch_slope_st_s", 0)) <= 0:
        return False
    is_short = len(transcript.words) <= _SHORT_WORDS
    needed = _SHORT_QUESTION_SEMITONES if is_short else _QUESTION_SEMITONES
    return prosody["pitch_final_st"] + _FINAL_S * slope_st_s >= needed


def _emphasis(prosody: Mapping[str, float]) -> float:
    tempo = prosody.get("tempo_syllables_s", 0)
    tempo_before = tempo - prosody.get("tempo_syllables_s_vs_previous", 0)
    slower = log2(tempo_before / tempo) if min(tempo, tempo_before) > 0 else 0.0
    return prosody.get("energy_mean_db_vs_previous", 0) / _LOUDER_DB + slower / log2(_SLOWER_BY)


def _says_again(transcript: Transcript, previous: Transcript) -> bool:
    """A repeat may leave words out, but brings no new ones. The two need not be heard alike."""
    now, before = (
        "".join(word for word in words_of(each.text) if rank_of(word) > _FUNCTION_WORD_RANK)
        for each in (transcript, previous)
    )
    likeness = fuzz.partial_ratio if 2 * len(now) <= len(before) else fuzz.ratio
    return len(now) > 3 and likeness(now, before) >= _SAME_WORDS
