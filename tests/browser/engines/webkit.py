"""WebKitGTK on a virtual display, driven through WebDriver."""

import os
import re
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx

from tests.browser.engines.browser import Browser
from tests.support.cluster import programs
from tests.support.cluster.ports import LOOPBACK, reserved_port
from tests.support.cluster.process import Process
from tests.support.cluster.waiting import PATIENCE_SECONDS

_WINDOW = str(Path(__file__).with_name("webkit_window.py"))
_CONSOLE_ERROR = re.compile(r".*CONSOLE (?:[A-Z]+ )*ERROR.*")
# What WebKit says of a socket and of a request that are still open when their page is left.
_ON_LEAVING = ("is closed due to suspension.", "due to access control checks.")
# Painting in software costs far less than an emulated graphics card.
_ENVIRONMENT = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GTK_A11Y": "none"}
# WebKit reads this as a wish for reduced motion.
_GTK_SETTINGS = "[Settings]\ngtk-enable-animations=false\n"


class _Display(Process):
    def number(self):
        return re.search(r"^\d+$", self.log_text(), re.MULTILINE)

    def is_ready(self):
        return bool(self.number())


class _Driver(Process):
    def __init__(self, http, log, env):
        super().__init__(["WebKitWebDriver", f"--port={http.base_url.port}"], log, env=env)
        self.http = http

    def is_ready(self):
        with suppress(httpx.TransportError):
            return self.http.get("/status").is_success
        return False


class WebKit(Browser):
    def __init__(self, driver):
        self._driver = driver
        self._errors_read = 0
        self._session = "/session"
        command = {"binary": sys.executable, "args": [_WINDOW, programs.webkit()]}
        options = {"webkitgtk:browserOptions": command}
        self._session += "/" + self._send("", capabilities={"alwaysMatch": options})["sessionId"]

    def _send(self, path, **body):
        answer = self._driver.http.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def quit(self):
        self._driver.http.delete(self._session)

    def goto(self, url):
        self._send("/url", url=url)

    def run(self, function, *args):
        return self._send("/execute/sync", script=f"return ({function})(...arguments)", args=args)

    def console_errors(self):
        errors = _CONSOLE_ERROR.findall(self._driver.log_text())[self._errors_read :]
        self._errors_read += len(errors)
        return [error for error in errors if not error.endswith(_ON_LEAVING)]

    def _perform(self, actions):
        self._send("/actions", actions=actions)

    def _set_viewport(self, width, height):
        self._send("/window/rect", width=width, height=height)


@contextmanager
def webkit(folder):
    (folder / ".config/gtk-3.0").mkdir(parents=True)
    (folder / ".config/gtk-3.0/settings.ini").write_text(_GTK_SETTINGS)
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
        display = _Display(screen, folder / "display.log")
        stack.callback(display.stop)
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), **_ENVIRONMENT}
        env["DISPLAY"] = f":{display.start().number()[0]}"
        address = f"http://{LOOPBACK}:{stack.enter_context(reserved_port())}"
        http = httpx.Client(base_url=address, timeout=PATIENCE_SECONDS, trust_env=False)
        driver = _Driver(stack.enter_context(http), folder / "webkit.log", env)
        stack.callback(driver.stop)
        browser = WebKit(driver.start())
        stack.callback(browser.quit)
        yield browser
