"""The built-in bots, by name."""

from collections.abc import Callable

from sandbox.bots.general.bot import General
from sandbox.bots.random_bot import RandomBot
from sandbox.bots.seat import Bot
from sandbox.formats.names import Names
from sandbox.model.errors import BadInput

BOTS: dict[str, Callable[[], Bot]] = {"general": General, "random": RandomBot}


def bot_named(bot: str | Bot) -> Bot:
    """A built-in bot by name. Any other object with a `play(seat)` method is a bot already."""
    if isinstance(bot, str):
        return BOTS[Names("bot", dict.fromkeys(BOTS, ())).find(bot)]()
    if isinstance(bot, type) or not callable(getattr(bot, "play", None)):
        raise BadInput(f"A bot is {' or '.join(BOTS)}, or an object with a play(seat) method, not {bot!r}.")
    return bot
