"""Forms for the questions that are not orders, built from their limits alone."""

from functools import partial
from typing import Any

from sandbox.model.questions import Question
from sandbox.ui.controls import button, primary, stepper, text_field
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import die, hint, sentence


class AnswerForm(Form):
    def answer(self, choice: Any) -> None:
        self.desk.order(partial(self.game.answer, choice, pause=True))


class ChoiceForm(AnswerForm):
    def _places(self) -> dict[str, str]:
        """The options that name a space, by that space, so that they can be picked on the map."""
        spaces, found = self.game.spaces, dict[str, list[str]]()
        for option in self.limits["options"]:
            name = option.partition(" (")[0]
            if place := next((each for each in (name, name.partition(" to ")[2]) if each in spaces), ""):
                found.setdefault(place, []).append(option)
        return {place: options[0] for place, options in found.items() if len(options) == 1}

    def footer(self) -> Html:
        default, battle = self.question.default, self.game.battle
        others = [option for option in self.limits["options"] if option != default]
        title = "Roll the dice" if self.question.kind == "continue" and battle else sentence(default)
        return join(
            tag(".options", (button(sentence(o), partial(self.answer, o), look="chip") for o in others))
            if others
            else None,
            primary(title, partial(self.answer, default)),
        )

    def marks(self) -> Marks:
        places = self._places()
        attack = self.game.hostile(places)
        return Marks(self.question.space or None, tuple(attack), tuple(p for p in places if p not in attack))

    def clicked(self, space: str) -> None:
        if option := self._places().get(space):
            self.answer(option)


class PickForm(AnswerForm):
    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.counts = dict(question.default)

    def _cost(self) -> int:
        return sum(o.get("cost", 0) * self.counts.get(o["label"], 0) for o in self.limits["options"])

    def _change(self, label: str, count: int) -> None:
        """When the pick is full, one more of these means one fewer of something else."""
        self.counts[label] = count
        if sum(self.counts.values()) > self.limits["max"]:
            self.counts[next(other for other in self.picked if other != label)] -= 1

    def _row(self, option: dict[str, Any]) -> Html:
        label, count = option["label"], self.counts.get(option["label"], 0)
        remark = option.get("remark", f"of {option['max']}")
        remark += f" · costs {option['cost']}" if "budget" in self.limits else ""
        return tag(
            ".row.unit.chosen" if count else ".row.unit",
            tag(".face", self.unit_face(option.get("unit", ""), label, remark, option.get("power", ""))),
            stepper(label, count, min(option["max"], self.limits["max"]), partial(self._change, label)),
        )

    def body(self) -> Html:
        return join(map(self._row, self.limits["options"]))

    def footer(self) -> Html:
        least, most, total = self.limits["min"], self.limits["max"], sum(self.counts.values())
        budget = self.limits.get("budget")
        legal = least <= total <= most and (budget is None or self._cost() <= budget)
        wanted = f"{total} of {most}" if least == most else f"{total} picked, from {least} to {most}"
        spent = "" if budget is None else f" · cost {self._cost()} of {budget}"
        press = partial(self.answer, self.picked) if legal else None
        return primary("Confirm", press, "Confirm", tag("small", wanted + spent))

    def marks(self) -> Marks:
        return Marks(self.question.space or None, peaceful=tuple(self._places()))

    def _places(self) -> dict[str, dict[str, Any]]:
        return {option["space"]: option for option in self.limits["options"] if "space" in option}

    def clicked(self, space: str) -> None:
        if option := self._places().get(space):
            count = self.counts.get(option["label"], 0)
            self._change(option["label"], min(count + 1, option["max"], self.limits["max"]))


class DiceForm(AnswerForm):
    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.faces: list[int] = []

    def body(self) -> Html:
        missing, sides = self.limits["count"] - len(self.faces), self.limits.get("sides", 6)
        keys = (
            button(
                f"Die showing {n}",
                partial(self.faces.append, n) if missing else None,
                die(n, "", sides),
                look="key",
            )
            for n in range(1, sides + 1)
        )
        entered = (
            button(
                f"Take back die {index + 1}", partial(self.faces.pop, index), die(face, "", sides), look="key"
            )
            for index, face in enumerate(self.faces)
        )
        return join(
            tag(".keypad", keys),
            tag(".dice.tray", entered, (tag("span.die.blank") for _ in range(missing))),
            text_field("Typed dice", "", self._typed, "Or type 1 4 6 and press Enter"),
            hint("Click a die in the tray to take it back."),
        )

    def _typed(self, text: str) -> None:
        if text.strip():
            self.answer(text)

    def footer(self) -> Html:
        count = self.limits["count"]
        press = partial(self.answer, self.faces) if len(self.faces) == count else None
        return join(
            button("Roll them for me", partial(self.answer, None)),
            primary("Use these dice", press, "Use these dice", tag("small", f"{len(self.faces)} of {count}")),
        )


ANSWER_FORMS: dict[str, type[Form]] = {"choice": ChoiceForm, "pick": PickForm, "dice": DiceForm}
