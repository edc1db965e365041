"""The built-in bots, by name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from sandbox.bots.general.bot import General
from sandbox.bots.random_bot import RandomBot
from sandbox.bots.seat import Bot, Seat
from sandbox.formats.names import Names
from sandbox.model.errors import BadInput

BOTS: dict[str, Callable[[], Bot]] = {"general": General, "random": RandomBot}


@dataclass(frozen=True, repr=False)
class FunctionBot:
    function: Callable[[Seat], object]

    def play(self, seat: Seat) -> None:
        self.function(seat)

    def __repr__(self) -> str:
        return getattr(self.function, "__name__", repr(self.function))


def bot_named(bot: str | Bot | Callable[[Seat], object]) -> Bot:
    """A built-in bot by name. Any other object with a `play(seat)` method is a bot already."""
    if isinstance(bot, str):
        return BOTS[Names("bot", dict.fromkeys(BOTS, ())).find(bot)]()
    if not isinstance(bot, type):
        if callable(getattr(bot, "play", None)):
            return cast(Bot, bot)
        if callable(bot):
            return FunctionBot(bot)
    raise BadInput(
        f"A bot is {' or '.join(BOTS)}, a function of a seat, or an object with a play(seat) method, "
        f"such as General(), not {bot!r}."
    )
