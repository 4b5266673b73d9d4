"""Everything that travels over MQTT, as JSON. docs/head-protocol.md describes it for other ends."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

MAX_MESSAGE_BYTES = 4 << 20
_OWN_VOICE_SLACK = 2.0

Id: TypeAlias = Annotated[str, Field(min_length=1, max_length=64)]
Seconds: TypeAlias = Annotated[float, Field(allow_inf_nan=False)]


class _Record(BaseModel):
    # Unknown fields are ignored, so that a field can be added without a new version.
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")


def _whole_samples(pcm: bytes) -> bytes:
    if len(pcm) % 2:
        raise ValueError("holds half a 16-bit sample")
    return pcm


class Speak(_Record):
    """Say this, in place of anything that is being said."""

    type: Literal["speak"] = "speak"
    text: str = Field(max_length=2000)
    pcm: Annotated[bytes, AfterValidator(_whole_samples)] = Field(default=b"", repr=False)
    """Mono, 16-bit, little-endian. Without it the head uses its own voice, if it has one."""
    rate_hz: int = Field(default=16_000, ge=8_000, le=48_000)
    translation: str = Field(default="", max_length=2000)
    """Shown under the caption, and not spoken."""
    caption: bool = True
    """False for an "mm" that should leave the last line on the screen."""

    @property
    def duration_s(self) -> float:
        """Of the audio, or else a guess from the text."""
        return len(self.pcm) / 2 / self.rate_hz if self.pcm else len(self.text) / 13

    @property
    def longest_s(self) -> float:
        """A head's own voice may take much longer than the guess."""
        return self.duration_s * (1 if self.pcm else _OWN_VOICE_SLACK)


class Stop(_Record):
    """Fall silent."""

    type: Literal["stop"] = "stop"


class Attend(_Record):
    """Look at a seat, or between the seats."""

    type: Literal["attend"] = "attend"
    seat: Literal[1, 2] | None = None


class Gesture(_Record):
    type: Literal["gesture"] = "gesture"
    name: Literal["nod", "shake", "smile", "brow_raise"]


class Led(_Record):
    type: Literal["led"] = "led"
    color: str = Field(pattern=r"^#[0-9a-fA-F]{6}$")


DARK = Led(color="#000000")

Command: TypeAlias = Speak | Stop | Attend | Gesture | Led


class _Message(_Record):
    v: Literal[1] = 1


class Order(_Message):
    """A command on its way to one run of one bridge."""

    id: Id
    head: Id
    """From `Presence`. A restarted bridge has forgotten what it played, and has a new id."""
    expires_s: Seconds
    """On that bridge's clock, so that the two machines need not agree on the time."""
    command: Command = Field(discriminator="type")
    repeated: bool = False
    """The dialogue keeps ordering this light, so it should go out when the orders stop."""
    caption_s: Seconds | None = None
    """How much longer a caption may stay after its line, unless a later order says otherwise."""


class Accepted(_Message):
    """The bridge has the order and will carry it out."""

    type: Literal["accepted"] = "accepted"
    id: Id


class Started(_Message):
    """The first sample of a line is being played."""

    type: Literal["started"] = "started"
    id: Id
    stream_s: Seconds | None = None
    """Where in the loudspeaker's unbroken output, to the sample. It helps echo cancellation."""


class Ended(_Message):
    type: Literal["ended"] = "ended"
    id: Id
    interrupted: bool = False


class Failed(_Message):
    type: Literal["failed"] = "failed"
    id: Id
    reason: str


OrderReport: TypeAlias = Accepted | Started | Ended | Failed


class Presence(_Message):
    """A bridge's heartbeat, and with `online` false its last word."""

    type: Literal["presence"] = "presence"
    head: Id
    driver: str
    online: bool = True
    clock_s: Seconds = 0.0
    own_voice: bool = False
    """The head wants text, not audio."""
    line: OrderReport | None = Field(default=None, discriminator="type")
    """The last report on the latest line, for a dialogue that missed it."""
    trouble: str = ""
    """Why the head cannot speak just now."""


Report: TypeAlias = OrderReport | Presence

ORDERS: TypeAdapter[Order] = TypeAdapter(Order)
REPORTS: TypeAdapter[Report] = TypeAdapter(Annotated[Report, Field(discriminator="type")])
