"""Objections, corrections, question intonation and topic boundaries.

The speech is synthesised and the disputes are model-written, by the model that wrote the rules.
Only the false alarms are measured on real speech and on real learners' sentences.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

import numpy as np

from benchmarks.common import OWN_DATA, PUBLIC_DATA, clips, parser, print_table, share
from benchmarks.room import listen, open_input
from edge.audio.signal import RATE_HZ, Samples, duration_s, pad_to_frames, resample, silence
from edge.events import LearnerTurn
from edge.lesson.lesson import Lesson, load_lesson
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.nlu.embeddings import Embedder
from edge.nlu.intonation import rises
from edge.nlu_result import DialogueContext
from edge.pipeline.input_pipeline import InputConfig
from edge.pipeline.transcriber import Transcriber
from edge.prosody.extractor import ProsodyExtractor
from edge.prosody.topic_shifts import WEIGHTS, TopicShiftCues, topic_starts
from edge.swedish.corrections import dispute
from edge.swedish.replies import heard_words
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.vad.detector import voiced_frames
from edge.workspace import Workspace
from models.recipes.material.corpora import half, learner_sentences, read_table
from models.recipes.material.splicing import SPEECH_SETS, room_tone
from models.recipes.material.synthetic_asr import hear, spoken

_VOICES = Espeak("sv"), Espeak("sv+m3"), Espeak("sv+f2")
_NEAR_S = 1.0


def disputes(tuning: bool) -> Iterator[list[str]]:
    def kind(transcript: Transcript, context: DialogueContext) -> str:
        found = dispute([word.text for word in heard_words(transcript)], context)
        return "corrects" if found.signal.corrects else "objects" if found.objects else "neither"

    rows = half(read_table(OWN_DATA / "disputes.tsv"), tuning)
    typed = [Transcript.typed(row["text"]) for row in rows]
    heard = hear([(voice, row["text"]) for voice in _VOICES for row in rows])
    for name, transcripts in ("typed", typed), ("spoken", heard):
        pairs = [
            (
                row["kind"],
                kind(transcript, DialogueContext(said=row["said"], asks=row["asks"] or None)),
            )
            for row, transcript in zip(cycle(rows), transcripts)
        ]
        yield [
            f"Objections and corrections, {name}",
            share([found != "neither" for meant, found in pairs if meant != "neither"]),
            share([found != "neither" for meant, found in pairs if meant == "neither"]),
        ]
    context = DialogueContext(said="Hur är livet i Sverige?", asks="open")
    kinds = [
        kind(Transcript.typed(text), context) for text in learner_sentences(PUBLIC_DATA, tuning)
    ]
    yield ["Real learners' sentences (DaLAJ)", "-", share([each != "neither" for each in kinds])]


def repeats(config: InputConfig, countries: Sequence[str]) -> list[str]:
    """An answer, the same again louder and slower, and then another answer more so still."""
    hits, alarms, rng = [], [], np.random.default_rng(0)
    for country, other, voice in zip(countries[::2], countries[1::2], cycle(_VOICES)):
        turns = (country, 1.0, 0.15), (country, 0.8, 0.22), (other, 0.65, 0.33)
        said = [gain * voice.render(f"Jag kommer från {to}.", pace) for to, pace, gain in turns]
        sound = np.concatenate([part for each in said for part in (silence(1), each, silence(3))])
        heard = listen(
            config, (sound + room_tone(len(sound), rng))[None], DialogueContext(wants="country")
        )
        found = [each.nlu.repair.corrects for each in heard if isinstance(each, LearnerTurn)]
        hits.append(any(found[1:2]))
        alarms.append(any(found[2:]))
    return ["Louder and slower repeats", share(hits), share(alarms)]


def questions(config: InputConfig, countries: Sequence[str], tuning: bool) -> Iterator[list[str]]:
    def rising(samples: Samples, text: str) -> bool:
        mono = pad_to_frames(samples)
        prosody = ProsodyExtractor.of(mono, voiced_frames(config.models.silero, mono)).measure(text)
        return rises(Transcript.typed(text), prosody)

    asked, stated = (
        [rising(spoken(voice, name + mark), name) for name, voice in zip(countries, cycle(_VOICES))]
        for mark in "?."
    )
    yield ['"Syrien?" against "Syrien."', share(asked), share(stated)]
    for name in SPEECH_SETS:
        statements = [rising(*clip) for clip in clips(name, tuning) if "?" not in clip.text]
        yield [f"Real statements ({name})", "-", share(statements)]


def monologue(lesson: Lesson, topic_ids: Sequence[str], rng: Random) -> tuple[Samples, list[float]]:
    """Pauses are longer before a topic, on average, and the pitch sinks within each one."""
    parts, starts_s = [silence(0)], []
    for name in topic_ids:
        lines = sorted({line.answer or "" for line in lesson.topics[name].lines if line.answer})
        for index, text in enumerate(rng.sample(lines, rng.randint(4, 6))):
            parts.append(silence(0.6 + rng.lognormvariate(-1 if index else 0, 0.6)))
            if not index:
                starts_s.append(sum(map(duration_s, parts)))
            higher = 2 ** ((1.5 - 0.6 * index + rng.gauss(0, 0.8)) / 12)
            sentence = Espeak().render(text.partition(". ")[0], 1 / higher)
            parts.append(resample(sentence, RATE_HZ * higher))
    sound = np.concatenate(parts) / np.float32(2)
    return sound + room_tone(len(sound), np.random.default_rng(0)), starts_s[1:]


def boundaries(config: InputConfig, lesson: Lesson, tuning: bool) -> Iterator[list[str]]:
    sound, true_s = monologue(lesson, half(sorted(lesson.topics), tuning), Random(tuning))
    passages = list(Transcriber(config.models).passages(sound, None, True))
    embedder = Embedder(ModelStore(Workspace.from_environment()).find(ModelRole.TWO_TOWER))
    for name, weights in {
        "pauses, pitch reset and words": WEIGHTS,
        "pauses and pitch reset": TopicShiftCues(*WEIGHTS[:2], 0, 0),
        "words": TopicShiftCues(0, 0, *WEIGHTS[2:]),
    }.items():
        found_s = [passages[each].start_s for each in topic_starts(passages, embedder, weights)[1:]]
        is_near = np.abs(np.subtract.outer(true_s, found_s)) <= _NEAR_S
        alarms = f"{(~is_near.any(axis=0)).sum()} in {len(passages) - 1} pauses"
        yield [f"Topic boundaries, by {name}", share([*map(any, is_near)]), alarms]


def main() -> None:
    tuning, lesson = parser(__doc__).parse_args().tuning, load_lesson()
    config = replace(open_input(), vocabulary=lesson.vocabulary)
    countries = Random(0).sample(half(sorted(lesson.vocabulary.country), tuning), 36)
    rows = [*disputes(tuning), repeats(config, countries[:24])]
    rows += [*questions(config, countries, tuning), *boundaries(config, lesson, tuning)]
    print_table(["", "Found", "False alarms"], rows)


if __name__ == "__main__":
    main()
