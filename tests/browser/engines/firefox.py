"""Firefox, driven through its own WebDriver BiDi socket."""

import json
import os
from contextlib import ExitStack, contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.engines.browser import Browser
from tests.support.cluster import programs
from tests.support.cluster.ports import LOOPBACK, reserved_port
from tests.support.cluster.process import Process
from tests.support.cluster.waiting import PATIENCE_SECONDS

_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    # Scroll bars that take no room, as on a phone.
    "ui.useOverlayScrollbars": 1,
    # So that Firefox's own services call nobody. The site is reached by number.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    # The rest save processes and work.
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.tabs.remote.useCrossOriginOpenerPolicy": False,
    "browser.sessionhistory.max_total_viewers": 0,
    "layout.frame_rate": 20,
}
# BiDi's log has only what scripts print or throw. The console also shows these two.
_LOG_THE_REST = """() => {
    addEventListener("securitypolicyviolation", (event) =>
        console.error(`Content Security Policy: ${event.violatedDirective}`));
    addEventListener("error", ({target}) =>
        target === window || console.error(`Failed to load ${target.outerHTML}`), true);
}"""


class _FirefoxProcess(Process):
    def is_ready(self):
        return "WebDriver BiDi listening" in self.log_text()


class Firefox(Browser):
    def __init__(self, socket):
        self._socket = socket
        self._ids = count()
        self._errors = []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._send("script.addPreloadScript", functionDeclaration=_LOG_THE_REST)
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        sent = next(self._ids)
        self._socket.send(json.dumps({"id": sent, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != sent:
            if message["params"]["level"] == "error":
                self._errors.append(message["params"])
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        earlier, self._errors = self._errors, []
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")
        # The page that was left complains of whatever it was still loading.
        realm = self._send("script.getRealms", context=self._tab, type="window")["realms"][0]
        own = [error for error in self._errors if error["source"]["realm"] == realm["realm"]]
        self._errors = earlier + own

    def run(self, function, *args):
        call = f"({function})(...{json.dumps(args)})"
        done = self._send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await {call} ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def console_errors(self):
        errors, self._errors = self._errors, []
        return [error["text"] for error in errors]

    def _perform(self, actions):
        self._send("input.performActions", context=self._tab, actions=actions)

    def _set_viewport(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=viewport)


@contextmanager
def firefox(folder):
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (folder / "user.js").write_text("\n".join(lines))
    with ExitStack() as stack:
        port = stack.enter_context(reserved_port())
        flags = ("--headless", "--no-remote", "--profile", folder, "--remote-debugging-port")
        argv, env = [programs.firefox(), *flags, str(port)], os.environ | {"HOME": str(folder)}
        process = _FirefoxProcess(argv, folder / "firefox.log", env=env)
        stack.callback(process.stop)
        process.start()
        address = f"ws://{LOOPBACK}:{port}/session"
        socket = connect(address, proxy=None, max_size=None, ping_interval=None, open_timeout=60)
        yield Firefox(stack.enter_context(socket))
