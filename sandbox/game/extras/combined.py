"""All the extras together."""

from sandbox.game.extras.airlift import AirliftEdits, AirliftOrders
from sandbox.game.extras.cards import CardsEdits, CardsOrders
from sandbox.game.extras.classic import ClassicEdits, ClassicOrders
from sandbox.game.extras.convoys import ConvoyEdits, ConvoyOrders
from sandbox.game.extras.generals import GeneralsEdits, GeneralsOrders
from sandbox.game.extras.morale import MoraleEdits, MoraleOrders
from sandbox.game.extras.neutrals import NeutralsEdits, NeutralsQueries
from sandbox.game.extras.prospects import Prospects
from sandbox.game.extras.sorties import SortieOrders
from sandbox.game.extras.special_operations import AtomicEdits, SpecialOperations
from sandbox.game.extras.statecraft import StatecraftEdits, StatecraftOrders
from sandbox.game.extras.strikes import StrikesEdits, StrikesOrders
from sandbox.game.extras.war_effort import WarEffortEdits, WarEffortOrders


class Extras(
    WarEffortOrders,
    ConvoyOrders,
    GeneralsOrders,
    AirliftOrders,
    StrikesOrders,
    CardsOrders,
    ClassicOrders,
    SortieOrders,
    SpecialOperations,
    StatecraftOrders,
    MoraleOrders,
    NeutralsQueries,
    Prospects,
):
    pass


class FullEditor(
    WarEffortEdits,
    ConvoyEdits,
    GeneralsEdits,
    NeutralsEdits,
    AirliftEdits,
    AtomicEdits,
    StrikesEdits,
    CardsEdits,
    ClassicEdits,
    StatecraftEdits,
    MoraleEdits,
):
    pass
