"""A page with nothing to choose."""

from sandbox.ui.desk import Panel
from sandbox.ui.markup import Html


class Report(Panel):
    """Worked out once for each position, since odds take a while."""

    _body = Html()

    def game_changed(self) -> None:
        self._body = Html()

    def body(self) -> Html:
        self._body = self._body or self.worked_out()
        return self._body

    def worked_out(self) -> Html:
        raise NotImplementedError
