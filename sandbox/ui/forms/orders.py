"""Which form gives which order or answer."""

import inspect
from functools import partial

from sandbox.model.errors import BadInput
from sandbox.model.questions import Question
from sandbox.ui.controls import button, text_field
from sandbox.ui.desk import Desk
from sandbox.ui.forms.answers import ANSWER_FORMS
from sandbox.ui.forms.cards import CardForm, LaboratoryForm, explained
from sandbox.ui.forms.convoys import ConvoyRaidForm, ConvoyShiftForm
from sandbox.ui.forms.deputies import RESPONSES, CommandForm, ResponseForm
from sandbox.ui.forms.diplomacy import PassageForm, WarForm
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.joint_attacks import JointAttackForm
from sandbox.ui.forms.moving import WAYS, MoveForm
from sandbox.ui.forms.operations import AtomicForm, CommandoForm, GunStrikeForm
from sandbox.ui.forms.placing import PlaceForm
from sandbox.ui.forms.spending import BuyForm, ResearchForm
from sandbox.ui.forms.statecraft import ConquestForm, ManageForm, RecruitForm, SitesForm, WeaponsForm
from sandbox.ui.forms.strikes import NuclearForm, ShellForm
from sandbox.ui.forms.transfers import TransferForm
from sandbox.ui.forms.ventures import BuildForm, CourtForm, SurrenderForm
from sandbox.ui.forms.war_effort import AidForm, DismantleForm, TokenForm
from sandbox.ui.forms.works import RepairForm, UpgradeForm
from sandbox.ui.markup import Html
from sandbox.ui.pieces import hint, labelled, section, words

ORDER_FORMS: dict[str, type[Form] | tuple[type[Form], ...]] = {
    "research": (ResearchForm, TokenForm),
    "buy": BuyForm,
    "place": PlaceForm,
    **dict.fromkeys(WAYS, MoveForm),
    **dict.fromkeys(RESPONSES, ResponseForm),
    "manage": ManageForm,
    "buy_weapons": WeaponsForm,
    "build": BuildForm,
    "court": (ConquestForm, CourtForm),
    "recruit": RecruitForm,
    "shell": ShellForm,
    "nuke": NuclearForm,
    **dict.fromkeys(("atomic_strike", "load_bomb"), AtomicForm),
    "commando_raid": CommandoForm,
    "strike_gun": GunStrikeForm,
    "raid_convoy": ConvoyRaidForm,
    "shift_convoy": ConvoyShiftForm,
    "joint_attack": JointAttackForm,
    "command": CommandForm,
    "repair": RepairForm,
    "upgrade": UpgradeForm,
    **dict.fromkeys(("clear_site", "demolish", "harden"), SitesForm),
    "aid_china": AidForm,
    "dismantle": DismantleForm,
    "declare_war": WarForm,
    "ask_passage": PassageForm,
    "transfer": TransferForm,
    "surrender": SurrenderForm,
}


class PlainOrderForm(Form):
    """For an order with no form of its own: a text field for each positional argument of its method."""

    def __init__(self, desk: Desk, question: Question, order: str) -> None:
        super().__init__(desk, question)
        self.name, self.method = words(order), getattr(self.game, order)
        parameters = inspect.signature(self.method).parameters.values()
        self.parameters = [each for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
        self.texts = {each.name: "" for each in self.parameters}

    def body(self) -> Html:
        fields = (
            labelled(
                words(name), text_field(f"{self.name}: {name}", text, partial(self.texts.__setitem__, name))
            )
            for name, text in self.texts.items()
        )
        summary = (inspect.getdoc(self.method) or "").partition("\n")[0]
        return section(self.name, hint(summary), fields, button(self.name, self._give))

    def _give(self) -> None:
        given = {name: text.strip() for name, text in self.texts.items() if text.strip()}
        if missing := [p.name for p in self.parameters if p.default is p.empty and p.name not in given]:
            raise BadInput(f"{self.name} needs: {', '.join(missing)}.")
        arguments = {name: int(text) if text.isdecimal() else text for name, text in given.items()}
        self.desk.order(partial(self.method, **arguments))


def order_forms(desk: Desk, question: Question) -> dict[str, Form]:
    """The forms that have something to offer, by title."""
    orders = question.limits["orders"]
    suited = (each if isinstance(each, tuple) else (each,) for o, each in ORDER_FORMS.items() if o in orders)
    kinds = dict.fromkeys(kind for each in suited for kind in each)
    forms = {kind.title: kind(desk, question) for kind in kinds}
    forms |= {words(o): PlainOrderForm(desk, question, o) for o in orders if o not in ORDER_FORMS}
    return {title: form for title, form in forms.items() if form.wanted()}


def answer_form(desk: Desk, question: Question) -> Form:
    if "offers" in question.limits:
        return LaboratoryForm(desk, question)
    if question.form == "choice" and explained(desk, question):
        return CardForm(desk, question)
    return ANSWER_FORMS[question.form](desk, question)
