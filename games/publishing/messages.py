"""The shapes of what a socket asks for. docs/protocol.md describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games import engine

CHANNELS = {"table", "out", *(side.team.chat for side in engine.SIDES.values() if side.team.chat)}

Number = Annotated[int, Meta(ge=0, le=2**53)]
Key = Annotated[str, Meta(max_length=32)]


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    id: str


class Act(Message, frozen=True, tag="act"):
    game: Number
    step: Number
    verb: Key
    target: Number | None = None
    targets: Annotated[tuple[Number, ...], Meta(max_length=20)] = ()
    option: Key | None = None
    counts: Annotated[tuple[tuple[Number, Number], ...], Meta(max_length=20)] = ()
    seat: Number | None = None


class Say(Message, frozen=True, tag="say"):
    text: str
    game: Number | None = None
    step: Number | None = None
    channel: Key | None = None
    shout: bool = False

    def __post_init__(self) -> None:
        if self.channel is not None and self.channel not in CHANNELS:
            raise ValueError("There is no such channel")


class TableMessage(Message, frozen=True, tag="table"):
    verb: Literal[
        "sit", "leave", "ready", "start", "add_bot", "fill_bots", "add_player", "remove", "dismiss", "move",
        "spectators", "redeal", "request", "answer", "automate", "skip", "put_off", "make_host", "here",
    ]  # fmt: skip
    value: bool = True
    member: Number | None = None
    request: Number | None = None
    position: Number = 1
    name: str = ""
    cards: Annotated[tuple[Key, ...], Meta(max_length=20)] = ()
    step: Number | None = None
