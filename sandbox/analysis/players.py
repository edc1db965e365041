"""Bots as text and back, so that a result can say who played it and no file need hold a pickle."""

import ast
import dataclasses
import re
from collections.abc import Mapping, Sequence

from sandbox.bots.roster import BOTS, bot_named
from sandbox.bots.seat import Bot
from sandbox.formats.names import Names
from sandbox.game.game import BotLike
from sandbox.model.errors import BadInput

Bots = BotLike | Mapping[str, BotLike]
"""One bot for everybody, or bots by power or side."""
Seats = dict[str, Bot | None]
NO_BOT = "defaults"


def bot_text(bot: BotLike) -> str:
    """A built-in bot's name with the settings that are not its usual ones, or any other bot's repr."""
    if bot is None:
        return NO_BOT
    bot = bot_named(bot)
    if name := next((name for name, make in BOTS.items() if make is type(bot)), ""):
        usual = _settings(BOTS[name]())
        changed = {key: value for key, value in _settings(bot).items() if value != usual.get(key)}
        return _call(name, changed) if changed else name
    if type(bot).__repr__ is not object.__repr__:
        # An address would differ from one session to the next.
        return re.sub(r" at 0x\w+", "", repr(bot))
    plain = (str, int, float, tuple)
    return _call(type(bot).__name__, {k: v for k, v in _settings(bot).items() if isinstance(v, plain)})


def _settings(bot: object) -> dict[str, object]:
    if dataclasses.is_dataclass(bot):
        return {field.name: getattr(bot, field.name) for field in dataclasses.fields(bot) if field.repr}
    return {key: value for key, value in getattr(bot, "__dict__", {}).items() if not key.startswith("_")}


def _call(name: str, settings: Mapping[str, object]) -> str:
    # A sweep's values often come from NumPy, whose repr is not a literal.
    plain = {key: getattr(value, "tolist", lambda v=value: v)() for key, value in settings.items()}
    return f"{name}({', '.join(f'{key}={value!r}' for key, value in plain.items())})"


def bot_from_text(text: str) -> Bot | None:
    """The built-in bot that `bot_text` describes so, as in "general(aggression=1.5)". No code is run."""
    name, bracket, _ = (part.strip() for part in text.partition("("))
    name = Names("bot", dict.fromkeys([*BOTS, NO_BOT], ())).exactly(name)
    if name == NO_BOT:
        return None
    try:
        call = ast.parse(text.strip() if bracket else f"{name}()", mode="eval").body
        if not isinstance(call, ast.Call) or call.args:
            raise ValueError("its settings go by name")
        return BOTS[name](**{each.arg or "": ast.literal_eval(each.value) for each in call.keywords})
    except (SyntaxError, ValueError, TypeError, RecursionError) as error:
        raise BadInput(f"The bot {text!r} cannot be made: {error}") from None


def lineup_text(bots: Mapping[str, str], teams: Mapping[str, Sequence[str]]) -> str:
    """Who played whom, as briefly as it can be said: "general", or "Axis: general; Allies: random"."""
    if len(everyone := set(bots.values())) == 1:
        return everyone.pop()
    parts = []
    for team, powers in teams.items():
        alike = len({bots[power] for power in powers}) == 1
        parts += [f"{team}: {bots[powers[0]]}"] if alike else [f"{power}: {bots[power]}" for power in powers]
    return "; ".join(parts)
