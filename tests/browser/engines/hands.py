"""The mouse, the keyboard and a finger, as WebDriver's actions. The browser takes them for real input."""

import re

from selenium.webdriver import Keys
from selenium.webdriver.remote.command import Command

BUTTONS = {"left": 0, "middle": 1, "right": 2}


def _move(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}


def _press(button="left"):
    return [{"type": kind, "button": BUTTONS[button]} for kind in ("pointerDown", "pointerUp")]


def _key(name):
    """From Playwright's name for it, such as "r" or "ArrowLeft"."""
    return name if len(name) == 1 else getattr(Keys, re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper())


class Device:
    source = None

    def __init__(self, page):
        self.page = page

    def _do(self, *actions, source=None):
        self.page.driver.execute(Command.W3C_ACTIONS, {"actions": [{**(source or self.source), "actions": actions}]})


class Mouse(Device):
    source = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}  # noqa: RUF012
    at = (0, 0)

    def move(self, x, y, steps=1):
        (x0, y0), self.at = self.at, (x, y)
        if _move(x0, y0) == _move(x, y):  # Chromium tells the page even of a move to the same spot
            self._do(_move(x + 1, y))
        self._do(*[_move(x0 + (x - x0) * i / steps, y0 + (y - y0) * i / steps) for i in range(1, steps + 1)])

    def down(self, button="left"):
        self._do(_move(*self.at), _press(button)[0])  # with no move between two presses, Firefox counts a double click

    def up(self, button="left"):
        self._do(_press(button)[1])

    def click(self, x, y, button="left"):
        self.at = (x, y)
        self._do(_move(x, y), *_press(button))

    def wheel(self, delta_x, delta_y):
        turn = {**_move(*self.at), "type": "scroll", "deltaX": delta_x, "deltaY": delta_y}
        self._do(turn, source={"type": "wheel", "id": "wheel"})


class Touchscreen(Device):
    source = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}  # noqa: RUF012

    def tap(self, x, y):
        if self.page.context.session.has_touch:
            self._do(_move(x, y), *_press())
        else:
            self.page.mouse.click(x, y)


class Keyboard(Device):
    source = {"type": "key", "id": "keyboard"}  # noqa: RUF012

    def down(self, key):
        self._do({"type": "keyDown", "value": _key(key)})

    def up(self, key):
        self._do({"type": "keyUp", "value": _key(key)})

    def press(self, chord):
        keys = [_key(name) for name in re.split(r"(?<=\w)\+", chord)]
        downs = [{"type": "keyDown", "value": key} for key in keys]
        self._do(*downs, *[{"type": "keyUp", "value": key} for key in reversed(keys)])

    def type(self, text):
        self._do(*[{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")])
