"""Chromium 108, the engine of a 2024 TV, which Qt 6.5 carries. It has a Python of its own.

Run as a program, it shows a URL and answers each line of JSON on its input with one on its output.
"""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

_FLAGS = "--no-sandbox --disable-gpu --no-proxy-server --disable-background-networking"


class OldTv:
    def __init__(self, process):
        self._process = process

    def _request(self, **request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def ask(self, function):
        return json.loads(self._request(script=f"JSON.stringify(({function})() ?? null)") or "null")

    def photograph(self, file):
        self._request(picture=str(file))

    @property
    def faults(self):
        return self._request()


@contextmanager
def old_tv(python, url):
    env = {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_CHROMIUM_FLAGS": _FLAGS,
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, "-I", __file__, url], env=os.environ | env, **pipes) as process:
        try:
            yield OldTv(process)
        finally:
            process.terminate()


def show(url):
    from PySide6.QtCore import QSocketNotifier, QUrl
    from PySide6.QtWebEngineCore import QWebEnginePage
    from PySide6.QtWebEngineWidgets import QWebEngineView
    from PySide6.QtWidgets import QApplication

    faults = []

    class Page(QWebEnginePage):
        def javaScriptConsoleMessage(self, level, message, line, source):  # noqa: N802
            if level == self.JavaScriptConsoleMessageLevel.ErrorMessageLevel:
                faults.append(f"{message} ({source}:{line})")

    def answer(value):
        print(json.dumps(value), flush=True)

    def hear():
        request = json.loads(sys.stdin.readline() or os._exit(0))
        if "script" in request:
            page.runJavaScript(request["script"], 0, answer)
        else:
            answer(view.grab().save(request["picture"]) if "picture" in request else faults)

    app, view = QApplication([]), QWebEngineView()
    view.setPage(page := Page(view))
    view.resize(1280, 720)
    view.show()
    page.load(QUrl(url))
    notifier = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    page.loadFinished.connect(lambda: notifier.activated.connect(hear))
    app.exec()


if __name__ == "__main__":
    show(sys.argv[1])
