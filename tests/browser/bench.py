"""Works a Workbench in the browser as a person would, by mouse and keyboard."""

import json

from playwright.sync_api import expect

IDLE = "() => ![...document.querySelectorAll('.wb [aria-busy=true]')].some((el) => el.checkVisibility())"


class Bench:
    def __init__(self, lab):
        self.lab = lab
        self.page = lab.page
        self.root = lab.page.locator(".wb").first
        self.side = self.root.locator(".wb-side")

    def control(self, name):
        return self.root.locator(f"[data-do={json.dumps(name, ensure_ascii=False)}]")

    def settle(self):
        """Wait until Python has answered everything that was clicked."""
        self.page.wait_for_function(IDLE)

    def press(self, *names):
        for name in names:
            self.control(name).click()
            self.settle()

    def choose(self, name, value):
        self.control(name).select_option(value)
        self.settle()

    def type(self, name, text):
        self.control(name).fill(text)
        self.control(name).blur()
        self.settle()

    def click(self, space):
        self.lab.click_space(space)
        self.settle()

    def send(self, source, target, *units):
        """Click a space, take all of some kinds of unit, and click where they go."""
        self.click(source)
        self.press(*(f"All {unit}" for unit in units))
        self.click(target)

    def lit(self, look):
        edges = self.root.locator(f".aa-edge.aa-{look}")
        return set(edges.evaluate_all("paths => paths.map(path => path.dataset.marks)"))

    @property
    def next_action(self):
        return self.side.locator(".wb-primary")

    def go_on(self):
        self.next_action.click()
        self.settle()

    @property
    def phase(self):
        return self.root.locator(".wb-phases [aria-current]").inner_text()

    def expect_mover(self, power):
        expect(self.root.locator(".wb-mover b")).to_have_text(power)
