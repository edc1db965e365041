"""What can fill the large part of the Workbench."""

from ipywidgets import DOMWidget

from sandbox.ui.desk import Panel


class View(Panel):
    """Its body comes first, and then its own widget if it has one."""

    widget: DOMWidget | None = None

    def update(self) -> None:
        """Bring the widget up to date. Called only while the view shows."""

    def close(self) -> None:
        if self.widget is not None:
            self.widget.close()
