"""The tab itself, which shows one of its pages at a time."""

from sandbox.draw.scene import Scene
from sandbox.ui.controls import segments
from sandbox.ui.desk import Desk, Marks, Panel
from sandbox.ui.markup import Html, join
from sandbox.ui.panels.odds.buying import BuyPage
from sandbox.ui.panels.odds.calculator import CalculatorPage
from sandbox.ui.panels.odds.luck import LuckPage
from sandbox.ui.panels.odds.threats import ThreatsPage
from sandbox.ui.panels.odds.turn import TurnPage


class OddsPanel(Panel):
    title = "Odds"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        pages = (CalculatorPage, ThreatsPage, TurnPage, BuyPage, LuckPage)
        self.pages = {page.title: page(desk) for page in pages}
        self.shown = pages[0].title

    @property
    def page(self) -> Panel:
        return self.pages[self.shown]

    def body(self) -> Html:
        return join(segments("Odds", list(self.pages), self.shown, self.setter("shown")), self.page.body())

    def footer(self) -> Html:
        return self.page.footer()

    def page_key(self) -> object:
        return self.shown, self.page.page_key()

    def marks(self) -> Marks:
        return self.page.marks()

    def scene(self) -> Scene | None:
        return self.page.scene()

    def clicked(self, space: str) -> None:
        self.page.clicked(space)

    def game_changed(self) -> None:
        for page in self.pages.values():
            page.game_changed()
