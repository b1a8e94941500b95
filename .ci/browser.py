"""Headless Chromium, driven through the DevTools protocol on a pair of pipes. It needs only the standard library."""

import json
import os
import select
import subprocess
from pathlib import Path
from typing import Any

Message = dict[str, Any]
PATIENCE_SECONDS = 180


class Browser:
    """One tab. `problems` holds the console errors, dialogs and network requests since the last page was opened."""

    def __init__(self, profile: Path) -> None:
        their_input, self._commands = os.pipe()
        self._replies, their_output = os.pipe()
        # Chromium reads descriptor 3 and writes descriptor 4. No host name resolves, so nothing leaves this machine.
        start = (
            "exec chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage --remote-debugging-pipe"
            ' --host-resolver-rules="MAP * ~NOTFOUND" --user-data-dir="$0" 3<&0 4>&1 </dev/null >&2'
        )
        self._log = profile.with_suffix(".log")
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                ["sh", "-c", start, str(profile)], stdin=their_input, stdout=their_output, stderr=log
            )
        os.close(their_input)
        os.close(their_output)
        self.problems: list[str] = []
        self._unread = bytearray()
        self._sent = 0
        self._address = ""
        self._is_loaded = False
        self._session: Message = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self._send("Browser.close", {}, {})
        try:
            self._process.wait(PATIENCE_SECONDS)
        finally:
            self._process.kill()

    def call(self, method: str, **parameters: Any) -> Message:
        number = self._send(method, parameters, self._session)
        while (message := self._receive()).get("id") != number:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        result: Message = message["result"]
        return result

    def open(self, page: Path, scripts: bool = True) -> None:
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.problems, self._address, self._is_loaded = [], page.resolve().as_uri(), False
        self.call("Page.navigate", url=self._address)
        while not self._is_loaded:
            self._receive()

    def show_as(self, width: int, scheme: str = "light", media: str = "screen") -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=800, deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setEmulatedMedia", media=media, features=[{"name": "prefers-color-scheme", "value": scheme}])

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression}: {answer['result'].get('description')}")
        return answer["result"].get("value")

    def _send(self, method: str, parameters: Message, session: Message) -> int:
        self._sent += 1
        message = {"id": self._sent, "method": method, "params": parameters, **session}
        os.write(self._commands, json.dumps(message).encode() + b"\0")
        return self._sent

    def _receive(self) -> Message:
        while (end := self._unread.find(0)) < 0:
            ready, _, _ = select.select([self._replies], [], [], PATIENCE_SECONDS)
            chunk = os.read(self._replies, 1 << 20) if ready else b""
            if not chunk:
                raise RuntimeError(f"Chromium stopped answering:\n{self._log.read_text()[-2000:]}")
            self._unread += chunk
        message: Message = json.loads(self._unread[:end])
        del self._unread[: end + 1]
        self._notice(message.get("method", ""), message.get("params", {}))
        return message

    def _notice(self, event: str, details: Message) -> None:
        if event == "Page.loadEventFired":
            self._is_loaded = True
        elif event == "Network.requestWillBeSent" and details["request"]["url"] != self._address:
            self.problems.append(f"a request for {details['request']['url']}")
        elif event == "Page.javascriptDialogOpening":
            self.problems.append("a dialog")
            self._send("Page.handleJavaScriptDialog", {"accept": False}, self._session)
        elif event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled") or (
            event == "Log.entryAdded" and details["entry"]["level"] == "error"
        ):
            self.problems.append(f"on the console: {json.dumps(details)[:300]}")
