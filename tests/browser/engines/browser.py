"""What the tests do in WebKit and Firefox. Playwright can drive neither's ordinary build."""

from pathlib import Path

from tests.support.cluster.waiting import wait_for

PHONE, DESKTOP, TV = (360, 640), (1280, 800), (1920, 1080)

_LAYOUT_FAULTS, _TAP_POINT = (
    (Path(__file__).parent / name).read_text() for name in ("layout-faults.js", "tap-point.js")
)


class Browser:
    """One tab. A subclass speaks its engine's protocol."""

    size = None

    def goto(self, url):
        raise NotImplementedError

    def run(self, function, *args):
        """Calls a JavaScript function in the page, and returns what it resolves to."""
        raise NotImplementedError

    def console_errors(self):
        """Returns the errors since the last call."""
        raise NotImplementedError

    def _perform(self, actions):
        raise NotImplementedError

    def _set_viewport(self, width, height):
        raise NotImplementedError

    def resize(self, size):
        if size != self.size:
            self._set_viewport(*size)
            wait_for(lambda: tuple(self.run("() => [innerWidth, innerHeight]")) == size, f"{size}")
            self.size = size

    def has(self, selector):
        return self.run("selector => document.querySelector(selector) !== null", selector)

    def open(self, url, ready):
        self.goto(url)
        wait_for(lambda: self.has(ready), f"{ready} at {url}")

    def tap(self, *selectors):
        """Clicks something that the first useful selector finds, and returns that selector."""
        if not (found := self.run(_TAP_POINT, selectors)):
            return None
        selector, x, y = found
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])
        return selector

    def faults(self, *sizes):
        """Returns the layout's faults at each size, and the console's errors."""
        found = []
        # The present size first, which saves a resize.
        for size in sorted(sizes, key=lambda size: size != self.size):
            self.resize(size)
            found += [f"at {size[0]} px, {fault}" for fault in self.run(_LAYOUT_FAULTS)]
        return found + self.console_errors()
