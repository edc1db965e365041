"""The random bot's research tokens, aid to China and scorched earth."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from sandbox.model.orders import Order, Research, Selection
from sandbox.variants.anniversary2.orders import AidChina, Dismantle


def orders(limits: Mapping[str, Any], random: Random) -> Iterator[Order]:
    if "tokens" in limits and random.random() < 0.4:
        dice = random.randint(0 if limits["tokens"] else 1, min(limits["max_dice"], 3))
        yield Research(dice, area=random.choice(list(limits["areas"]) or [""]))
    for kind in limits.get("aid_china", ()):
        if random.random() < 0.5:
            yield AidChina((Selection(kind, 1),))
    for item in limits.get("dismantle", ()):
        if random.random() < 0.01:
            yield Dismantle((Selection(item["unit"], 1),), item["space"])
