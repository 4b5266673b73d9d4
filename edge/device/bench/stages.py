"""The stages that can be timed one by one. All speech is synthesised."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from queue import Empty, SimpleQueue
from random import Random

import numpy as np
from onnxruntime import InferenceSession
from rich.console import Console

from edge.actions import Phrase
from edge.activities.cafe.activity import CafeActivity
from edge.asr.recogniser import Recogniser, warm_up
from edge.audio.echo import EchoCanceller
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples, duration_s, pad_to_frames, to_pcm16
from edge.decisions import HISTORY_LINES, Option, OptionRole, Situation
from edge.device.bench.report import Timings
from edge.errors import PrataError
from edge.lesson.schema import START, Static
from edge.nlu_result import DialogueContext
from edge.runtime.demo import SCRIPT
from edge.selection.statistical import StatisticalSelector
from edge.selection.tables import TransitionTable
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.tts.voice import Voice
from edge.vad.detector import VoiceActivityDetector
from firmware_bridge.address import Address
from firmware_bridge.bridge import Bridge
from firmware_bridge.heads import Head
from firmware_bridge.heads.terminal import TerminalHead
from firmware_bridge.link import Link
from firmware_bridge.messages import Accepted, Attend, Command, OrderReport, Speak, Started
from firmware_bridge.speaker import Loudspeaker, Speaker

QUESTION = "Vad tycker du om att göra på fritiden när du är ledig?"
_STATIC_OPTIONS, _TOPIC_OPTIONS, _TABLE_LINES = 7, 10, 1000
_LONGEST_TURN_S = 4.0
_REPORT_TIMEOUT_S = 10.0


def timed(work: Callable[[], object], rounds: int, rest_s: float = 0) -> list[float]:
    """A first round is left out, as a lesson warms each stage up before it begins."""
    seconds = []
    for _ in range(rounds + 1):
        if rest_s:
            time.sleep(rest_s)
        started_s = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started_s)
    return seconds[1:]


def frame(silero: InferenceSession, rounds: int) -> Timings:
    """While the robot speaks, which is when the echo canceller works."""
    speech = pad_to_frames(Espeak().render(QUESTION))
    canceller, vad = EchoCanceller(1), VoiceActivityDetector(silero, 1)
    canceller.playback.start(np.resize(speech, (rounds + 1) * FRAME_SAMPLES), stream_s=0)
    frames = cycle(speech[::-1].reshape(-1, 1, FRAME_SAMPLES))
    return Timings("frame", timed(lambda: vad.labels(*canceller.clean(next(frames))), rounds))


def recognition(recogniser: Recogniser, rounds: int) -> tuple[Timings, float]:
    """The wait from the last sample to the text, and the real-time factor of all the work."""
    warm_up(recogniser)
    waits_s, busy_s, speech_s = [], 0.0, 0.0
    for samples in islice(spoken_answers(), rounds):
        began_s, stream = time.perf_counter(), recogniser.begin()
        stream.feed(samples)
        fed_s = time.perf_counter()
        stream.transcript()
        waits_s.append(time.perf_counter() - fed_s)
        busy_s += time.perf_counter() - began_s
        speech_s += duration_s(samples)
    return Timings("recognition", waits_s), busy_s / speech_s


def spoken_answers() -> Iterator[Samples]:
    for text, voice in zip(cycle(SCRIPT.answers.values()), cycle(SCRIPT.voices)):
        samples = np.pad(Espeak(voice).render(text, 0.8) * np.float32(0.5), RATE_HZ // 4)
        if duration_s(samples) <= _LONGEST_TURN_S:
            yield samples


def next_sentence(activity: CafeActivity, rounds: int) -> Timings:
    openers = activity.lesson.topics[SCRIPT.topics[0]].states[START]
    context = DialogueContext(candidate_ids=tuple(line.id for line in openers))
    answers = cycle(map(Transcript.typed, SCRIPT.answers.values()))
    seconds = timed(lambda: activity.nlu.understand(next(answers), 1, context), rounds)
    return Timings("next_sentence", seconds)


def selection(rounds: int) -> Timings:
    rng, names = Random(0), [f"line.{number}" for number in range(_TABLE_LINES)]
    static, topical = names[:_STATIC_OPTIONS], names[_STATIC_OPTIONS:]
    counts = {(name, each): rng.randint(1, 9) for name in names for each in rng.sample(names, 10)}
    selector = StatisticalSelector(TransitionTable.from_counts(counts, static))
    always = [Option(name, OptionRole.STATIC) for name in static]
    situations = [
        Situation([rng.choice(names)], [*always, *map(Option, rng.sample(topical, _TOPIC_OPTIONS))])
        for _ in range(rounds + 1)
    ]
    return Timings("selection", timed(lambda: selector.probabilities(situations.pop()), rounds))


def default_selection(activity: CafeActivity, rounds: int) -> Timings:
    """As lessons on this device choose: late in a lesson, after an answer that has been scored."""
    rng = Random(0)
    ids = [line.id for topic in activity.lesson.topics.values() for line in topic.states[START]]
    offered = rng.sample(ids, _TOPIC_OPTIONS)
    options = [Option(name, OptionRole.STATIC) for name in list(Static)[:_STATIC_OPTIONS]]
    options += map(Option, offered)
    context = DialogueContext(candidate_ids=tuple(offered))
    answers = [Transcript.typed(text) for text in SCRIPT.answers.values()]
    situations = cycle(
        [
            Situation(
                rng.choices(ids, k=HISTORY_LINES),
                options,
                transcript=answer,
                nlu=activity.nlu.understand(answer, 1, context),
                earlier=rng.choices(answers, k=3),
            )
            for answer in answers
        ]
    )
    seconds = timed(lambda: activity.selector.probabilities(next(situations)), rounds)
    note = "" if activity.bundle else "untrained, and slower once `prata train` has taught it"
    return Timings("default_selection", seconds, note)


@contextmanager
def linked(address: Address, head: Head) -> Iterator[Link]:
    with Link(address) as link, Bridge(address, head):
        link.wait_for_head(_REPORT_TIMEOUT_S)
        yield link


def messages(
    address: Address, broker: str, speaker: Speaker, voice: Voice, rounds: int
) -> list[Timings]:
    """The lines are rendered, but silence of their length is played."""
    reports: SimpleQueue[OrderReport] = SimpleQueue()
    names = (f"Amira {number}" for number in range(rounds + 1))
    with linked(address, TerminalHead(speaker, Console(quiet=True))) as link:
        link.listen(reports.put)

        def until(kind: type[Accepted | Started], command: Command) -> None:
            order_id = link.send(command)
            try:
                while True:
                    report = reports.get(timeout=_REPORT_TIMEOUT_S)
                    if isinstance(report, kind) and report.id == order_id:
                        return
            except Empty:
                raise PrataError("The head stopped answering; run `prata doctor`.") from None

        def call_by_name() -> None:
            phrase = Phrase("", f"{next(names)}, nu är det din tur.", personal=True)
            silent = np.zeros_like(voice.say([phrase], slowness=0))
            until(Started, Speak(text=phrase.text, pcm=to_pcm16(silent)))

        line = Speak(text=QUESTION, pcm=bytes(2 * 3 * RATE_HZ))
        acknowledgement = timed(lambda: until(Accepted, Attend()), rounds, 0.01)
        with_audio = timed(lambda: until(Accepted, line), rounds, 0.02)
        first_sample = timed(call_by_name, rounds // 4, 0.05)
    mute = "" if isinstance(speaker, Loudspeaker) else "without a loudspeaker's delay"
    return [
        Timings("acknowledgement", acknowledgement, broker),
        Timings("speak_acknowledgement", with_audio),
        Timings("first_sample", first_sample, mute),
    ]
