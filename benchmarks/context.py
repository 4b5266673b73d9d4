"""Does context help the recogniser, and does it put words in the learner's mouth?

All speech is synthesised, by voices that nothing was tuned on, except the Common Voice clips.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from benchmarks.common import OWN_DATA, PUBLIC_DATA, interval, parser, print_table
from edge.asr.whisper.biasing import ContextualBiasing
from edge.asr.whisper.greedy import greedy
from edge.asr.whisper.recogniser import TOKENIZER, Whisper
from edge.audio.signal import Samples, duration_s
from edge.lesson.lesson import load_lesson
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.nlu.acts import ActClassifier
from edge.nlu_result import DialogueAct, DialogueContext
from edge.pipeline.hotwords import expected_words, shares
from edge.study.wer import word_errors
from edge.text import contains, plain, words_of
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.tts.voice import Synthesiser
from edge.workspace import Workspace
from models.recipes.material.corpora import half, read_table
from models.recipes.material.misrecognitions import SLOT_ANSWERS, real_speech
from models.recipes.material.synthetic_asr import accented_voice, spoken

_QUESTIONS = {
    "country": "Vilket land kommer du från?",
    "language": "Vilket språk talar du?",
    "interest": "Vad gör du på fritiden?",
}
_NAMES = "Yonas Halima Oksana Farhad Muna Bashir Ludmila Tariq Senait Javad Asma Taras".split()
_REQUESTS = (
    "en gång till,långsammare,förstår inte,förklara,vad betyder,upprepa,repetera,nästa fråga,"
    "hoppa över,vad sa du,hej då,byta ämne,enklare,och du då,hörde inte"
).split(",")
NOTHING, PROMPT = "nothing", "the last line as a prompt"


class Case(NamedTuple):
    text: str
    samples: Samples
    said: str
    lexicons: Mapping[str, Mapping[str, float]]
    meant: str | DialogueAct | None = None
    """A slot's value, or a request."""


def cases(tuning: bool) -> Iterator[tuple[str, list[Case]]]:
    lesson, rng = load_lesson(), Random(tuning)
    speakers: list[Synthesiser] = [Espeak("sv+m4"), Espeak("sv+f3"), accented_voice("john")]
    voices = cycle(speakers)

    def case(text: str, said: str, meant: str | None, **lexicons: Mapping[str, float]) -> Case:
        samples = spoken(next(voices), text, rng.choice((0.8, 0.9, 1.0)))
        return Case(text, samples, said, lexicons, meant)

    def lexicon(slot: str | None, names: Sequence[str]) -> Mapping[str, float]:
        return expected_words(
            lesson.vocabulary, DialogueContext(wants=slot, names=dict(enumerate(names)))
        )

    answers = []
    for slot, question in _QUESTIONS.items():
        values = getattr(lesson.vocabulary, slot)
        for value in rng.sample(sorted(values), 28):
            text, whole = rng.choice(SLOT_ANSWERS[slot]).format(value), lexicon(slot, _NAMES[:2])
            rest = {
                form: each for form, each in whole.items() if form not in (value, *values[value])
            }
            answers.append(case(text, question, value, lexicon=whole, lexicon_without_it=rest))
    for name in _NAMES:
        text, known = f"Jag heter {name}.", lexicon(None, [name, "Maria"])
        others = lexicon(None, [rng.choice(sorted({*_NAMES} - {name})), "Maria"])
        answers.append(case(text, "Vad heter du?", name, lexicon=known, lexicon_without_it=others))
    yield "slots and names", answers

    talk = []
    for row in half(read_table(OWN_DATA / "follow_ups.tsv"), tuning)[::3]:
        asked = shares([word for word in words_of(row["question"]) if len(word) > 4])
        cues = shares(lesson.topics[row["topic"]].cues if row["topic"] in lesson.topics else ())
        talk.append(case(row["answer"], row["question"], None, line_words=asked, topic_cues=cues))
    yield "free answers", talk

    rows = [
        row for row in read_table(OWN_DATA / "phrasings.tsv") if row["act"] != DialogueAct.QUESTION
    ]
    requests = [
        case(
            row["text"], rng.choice(talk).said, DialogueAct(row["act"]), requests=shares(_REQUESTS)
        )
        for row in rng.sample(
            half([row for row in rows if row["act"] in list(DialogueAct)], tuning), 60
        )
    ]
    yield "requests", requests

    real = [r for r in real_speech(PUBLIC_DATA, "commonvoice_sv", tuning) if r.condition < "d"]
    yield (
        "Common Voice, clean and in babble",
        [
            Case(
                each.text,
                each.samples,
                _QUESTIONS[slot],
                {"lexicon": lexicon(slot, rng.sample(_NAMES, 2)), "requests": shares(_REQUESTS)},
            )
            for each, slot in zip(real, cycle(_QUESTIONS))
        ],
    )


class Trial:
    def __init__(self) -> None:
        folder = ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER).folder
        self._whisper, self._acts = Whisper(folder), ActClassifier()
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))

    def rows(self, name: str, group: list[Case]) -> Iterator[list[str]]:
        heard = [dict(self._hearings(case)) for case in group]
        plainly, plain_ms = zip(*(each[NOTHING] for each in heard), strict=True)
        words = [word_errors(case.text, "").words for case in group]
        for method in heard[0]:
            texts, times_ms = zip(*(each[method] for each in heard), strict=True)
            errors, before = (
                np.array([word_errors(c.text, t).errors for c, t in zip(group, each, strict=True)])
                for each in (texts, plainly)
            )
            low, high = interval(errors - before, words)
            put = [_put_in(*each, method) for each in zip(group, plainly, texts, strict=True)]
            yield [
                f"{name} ({len(group)})",
                method.replace("_", " "),
                f"{errors.sum() / sum(words):.3f}",
                f"{(errors - before).sum() / sum(words):+.3f} [{low:+.3f}, {high:+.3f}]",
                str(sum(map(self._is_understood, group, texts))) if group[0].meant else "-",
                str(sum(put)),
                f"{np.mean(times_ms) - np.mean(plain_ms):+.1f}",
            ]

    def _hearings(self, case: Case) -> Iterator[tuple[str, tuple[str, float]]]:
        """By method, the text and the milliseconds of decoding."""
        whisper, audio_s = self._whisper, duration_s(case.samples)
        decoding = whisper.decoding(case.samples)
        for method, lexicon in {NOTHING: {}, **case.lexicons}.items():
            expectation, started_s = ContextualBiasing(lexicon), time.perf_counter()
            words = whisper.decode(decoding.rewound(), audio_s, expectation).words
            yield method, (Transcript(tuple(words)).text, 1000 * (time.perf_counter() - started_s))
        before = self._tokenizer.encode(f"<|startofprev|> {case.said}", add_special_tokens=False)
        prompt, started_s = [*before.ids, *whisper.config.prompt], time.perf_counter()
        tokens = greedy(decoding.rewound(), prompt, whisper.config.end_token, audio_s).tokens
        yield PROMPT, (self._tokenizer.decode(tokens), 1000 * (time.perf_counter() - started_s))

    def _is_understood(self, case: Case, text: str) -> bool:
        words = words_of(text)
        if isinstance(case.meant, DialogueAct):
            return bool(words) and self._acts.classify(words)[0] is case.meant
        return contains(words, plain(case.meant or ""))


def _put_in(case: Case, plainly: str, text: str, method: str) -> bool:
    """Whether a word of the context has come in that was not said, nor heard without it."""
    context = case.said if method == PROMPT else " ".join(case.lexicons.get(method, ()))
    return bool({*words_of(text)} & {*words_of(context)} - {*words_of(f"{case.text} {plainly}")})


def main() -> None:
    tuning, trial = parser(__doc__).parse_args().tuning, Trial()
    header = ["Speech", "Context", "WER", "Change [95%]", "Value or request heard"]
    print_table(
        [*header, "Turns with a word put in", "Mean ms added"],
        (row for name, group in cases(tuning) for row in trial.rows(name, group)),
    )


if __name__ == "__main__":
    main()
