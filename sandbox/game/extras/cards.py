"""Event cards and the research chart."""

from collections.abc import Iterable

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.formats.names import Names
from sandbox.formats.notation import several, whole_number
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Answer
from sandbox.rules.turns import PHASES
from sandbox.variants.coldwar1955.cards import deck
from sandbox.variants.coldwar1955.cards.catalogue import catalogue
from sandbox.variants.coldwar1955.cards.orders import SetHand
from sandbox.variants.coldwar1955.cards.phase import play_ban
from sandbox.variants.coldwar1955.science.centres import Work, idle_centres, label, work_ban
from sandbox.variants.coldwar1955.science.chart import chart
from sandbox.variants.coldwar1955.science.orders import SetResearch


def _card_named(rules: Ruleset, name: str) -> str:
    if not rules.has_step("cards.play") or not catalogue(rules):
        raise IllegalOrder("This game has no event cards.")
    return Names("card", dict.fromkeys(catalogue(rules), ())).find(name)


def _line_named(rules: Ruleset, name: str) -> str:
    """A line also goes by the name of any technology on it."""
    if not rules.has_step("research.choose"):
        raise IllegalOrder(f"{rules.settings.title} has no research chart.")
    known = rules.settings.technologies
    aliases = {
        line.name: [known[box].name for box in (*line.china, *line.boxes) if box in known]
        for line in chart(rules).values()
    }
    return Names("research line", aliases).find(name)


class CardsOrders(Queries):
    def hand(self, power: str | None = None) -> dict[str, str]:
        """The cards that a power holds, by default the mover, each with what it does."""
        held = deck.hand(self._state(), self._names.powers.find(power) if power else self.power)
        return {name: catalogue(self._rules)[name].text for name in held}

    def play_card(self, card: str) -> Log:
        """Play a card from the mover's hand. `answer()` plays none."""
        name, state = _card_named(self._rules, card), self._state()
        self._require_question(state, "play_card", "a card to play")
        state.enforce(play_ban(state, name))
        return self._give(Answer(name))

    def develop(self, line: str, boxes: int = 1) -> Log:
        """Have a research centre fill the next 1 or 2 boxes of a line. A technology names its line too."""
        return self._set_to_work(Work(_line_named(self._rules, line), whole_number(boxes, "The boxes", 1)))

    def ask_aid(self, line: str) -> Log:
        """As China, ask the Pact to pay for the checkpoint that comes next in a line."""
        return self._set_to_work(Work(_line_named(self._rules, line), aid=True))

    def _set_to_work(self, work: Work) -> Log:
        state = self._state()
        state.enforce(work_ban(state, work, idle_centres(state)))
        self._require_question(state, "research", "research")
        return self._give(Answer(label(state, work)))

    def _require_question(self, state: State, kind: str, what: str) -> None:
        if (question := self.pending) is None:
            raise IllegalOrder("The game is over. Undo or branch to play on.")
        if question.kind != kind:
            raise state.refuse(PHASES, f"The open question is not about {what}: {question.prompt}")


class CardsEdits(Editor):
    def hand(self, power: str, cards: str | Iterable[str] = ()) -> Log:
        """Give a power exactly these cards, from wherever they are. Its others go under the deck."""
        given = [cards] if isinstance(cards, str) else several(cards)
        names = tuple(_card_named(self._game._rules, card) for card in given)
        return self._apply(SetHand(self._names.powers.find(power), names))

    def research(self, power: str, line: str, boxes: int) -> Log:
        """Set how many boxes of a line a power has filled. Its technologies there follow suit."""
        name, count = _line_named(self._game._rules, line), whole_number(boxes, "The boxes")
        return self._apply(SetResearch(self._names.powers.find(power), name, count))
