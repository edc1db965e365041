"""Buttons, fields and steppers."""

import json
from base64 import b64decode
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from sandbox.formats.bundles import MAX_FILES, File
from sandbox.formats.files import MAX_BYTES
from sandbox.model.errors import BadInput
from sandbox.ui.markup import Action, Content, Html, control, tag

Press = Callable[[], object]

_GLYPHS = {
    "undo": "M6 3 2.5 6.5 6 10M3 6.5H10a3.3 3.3 0 0 1 0 6.6H7",
    "redo": "M10 3 13.5 6.5 10 10M13 6.5H6a3.3 3.3 0 0 0 0 6.6H9",
    "first": "M4 3.5V12.5M12 3.5 7 8 12 12.5",
    "last": "M12 3.5V12.5M4 3.5 9 8 4 12.5",
    "back": "M10 3.5 5.5 8 10 12.5",
    "forward": "M6 3.5 10.5 8 6 12.5",
    "play": "M5 3 12.5 8 5 13Z",
    "pause": "M5.5 3.5V12.5M10.5 3.5V12.5",
    "expand": "M9.5 2.5H13.5V6.5M13.5 2.5 9.5 6.5M6.5 13.5H2.5V9.5M2.5 13.5 6.5 9.5",
    "upload": "M8 10.5V2.5M5 5.5 8 2.5 11 5.5M2.5 10.5V13.5H13.5V10.5",
    "download": "M8 2.5V10.5M5 7.5 8 10.5 11 7.5M2.5 10.5V13.5H13.5V10.5",
    "close": "M4 4 12 12M12 4 4 12",
    "plus": "M3.5 8H12.5M8 3.5V12.5",
    "minus": "M3.5 8H12.5",
    "cup": "M3.5 3.5H11V9.5A3 3 0 0 1 8 12.5H6.5A3 3 0 0 1 3.5 9.5ZM11 5H12A1.8 1.8 0 0 1 12 8.6H11",
    "bin": "M3 4.5H13M6 4.5V2.5H10V4.5M4.5 4.5 5 13.5H11L11.5 4.5",
}


def glyph(name: str) -> Html:
    return Html(f'<svg class="wb-glyph" viewBox="0 0 16 16"><path d="{_GLYPHS[name]}"/></svg>')


def button(name: str, press: Press | None, *face: Content, look: str = "", **attributes: object) -> Html:
    """A button showing `face`, or else its name. Without `press` it is disabled."""
    action = (lambda _: press()) if press else None
    return control(f"button.{look or 'button'}", name, action, face or name, type="button", **attributes)


def primary(name: str, press: Press | None, *face: Content) -> Html:
    """The obvious next thing to do."""
    return button(name, press, *face, look="button.primary")


def icon_button(name: str, icon: str, press: Press | None) -> Html:
    return button(name, press, glyph(icon), look="tool", title=name)


def toggle(
    name: str, on: bool, press: Press | None, *face: Content, look: str = "chip", tip: str = ""
) -> Html:
    return button(name, press, *face, look=look, aria_pressed=str(on).lower(), title=tip or None)


def _titles(options: Mapping[str, str] | Iterable[str]) -> Mapping[str, str]:
    return options if isinstance(options, Mapping) else {option: option for option in options}


def segments(
    name: str, options: Mapping[str, str] | Iterable[str], chosen: str, choose: Action, look: str = "segments"
) -> Html:
    """One of a few options, all in sight. A mapping gives each option's title."""
    return tag(
        f".{look}",
        (
            toggle(f"{name}: {title}", option == chosen, partial(choose, option), title, look="segment")
            for option, title in _titles(options).items()
        ),
        role="group",
    )


def dropdown(name: str, options: Mapping[str, str] | Iterable[str], chosen: str, choose: Action) -> Html:
    listed = (
        tag("option", title, value=option, selected=option == chosen)
        for option, title in _titles(options).items()
    )
    return control("select.field", name, choose, listed, data_value=chosen)


def text_field(name: str, value: str, change: Action, hint: str = "") -> Html:
    return control("input.field", name, change, value=value, data_value=value, placeholder=hint or None)


def text_box(name: str, value: str, change: Action) -> Html:
    return control("textarea.field.paste", name, change, value, data_value=value, spellcheck="false")


def file_chooser(
    name: str, take: Callable[[list[File]], object], title: str, remark: str, *, folder: bool = False
) -> Html:
    """Its value is JSON: pairs of a name and base64, which the browser leaves out beyond the limits."""

    def read(value: str) -> None:
        pairs = json.loads(value)
        if any(content is None for _, content in pairs):
            raise BadInput(f"That is more than the limit of {MAX_FILES} files or {MAX_BYTES >> 20} MB.")
        take([File(each, b64decode(content)) for each, content in pairs])

    limits = {"data_most_bytes": MAX_BYTES, "data_most_files": MAX_FILES}
    field = control("input", name, read, type="file", multiple=True, webkitdirectory=folder, **limits)
    return tag("label.drop", glyph("upload"), tag("b", title), tag("small", remark), field)


def number_field(name: str, value: int, change: Callable[[int], object]) -> Html:
    def read(text: str) -> None:
        if not (text.strip().isdecimal() and len(text) < 20):
            raise BadInput(f"{name} must be a whole number, 0 or more, not {text!r}.")
        change(int(text))

    return control("input.field.number", name, read, value=value, data_value=value, inputmode="numeric")


def stepper(name: str, value: int, most: int, change: Callable[[int], object], least: int = 0) -> Html:
    return tag(
        ".stepper",
        icon_button(f"Fewer {name}", "minus", partial(change, value - 1) if value > least else None),
        tag("output" if value else "output.muted", value),
        icon_button(f"More {name}", "plus", partial(change, value + 1) if value < most else None),
    )


def full_screen_button() -> Html:
    return tag(
        "button.tool", glyph("expand"), data_full_screen=True, title="Full screen", aria_label="Full screen"
    )
