"""`cnnlab class mark`: nbgrader's formgrader, on loopback and with no need of the network."""

import json
import os
import sysconfig
from importlib.resources import files
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from nbgrader.exchange.abc import ExchangeList
from tornado.web import RequestHandler

from cnnlab.classroom.layout import Course

_OURS = Path(__file__).with_name("jupyter")
_SCRIPT = "static/js/utils.js"
_NO_EXCHANGE = "cnnlab does not use nbgrader's exchange."
_SWITCHED_OFF = {
    "autograde": "This would run the student's code with no sandbox. Use: cnnlab class grade",
    "generate_feedback": "This would replace cnnlab's feedback pages. Use: cnnlab class export",
    "assign": "This would not bring the bundle up to date. Use: cnnlab class init",
    "(?:un)?release": f"{_NO_EXCHANGE} Hand out bundle.zip.",
    "collect": f"{_NO_EXCHANGE} Use: cnnlab class grade",
    "release_feedback": f"{_NO_EXCHANGE} Hand back the pages in feedback/. To bring them up to "
    "date, use: cnnlab class export",
}


class NoExchange(ExchangeList):
    """nbgrader's own looks for a shared folder on every page, and complains in the terminal."""

    def start(self) -> list[object]:
        return []


class _Refusal(RequestHandler):
    def initialize(self, reason: str) -> None:
        self.reason = reason

    def post(self) -> None:
        self.write(json.dumps({"success": False, "log": "", "error": self.reason}))


class _Script(RequestHandler):
    def get(self) -> None:
        theirs = files("nbgrader.server_extensions.formgrader") / _SCRIPT
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.write(theirs.read_bytes() + b";\n" + (_OURS / "formgrader.js").read_bytes())


class MarkingServer(ServerApp):
    def init_webapp(self) -> None:
        """Handlers that are added before nbgrader's are tried before them."""
        super().init_webapp()
        refusals = [
            (f"/formgrader/api/(?:assignment|submission)/.+/{button}", _Refusal, {"reason": reason})
            for button, reason in _SWITCHED_OFF.items()
        ]
        self.web_app.add_handlers(".*$", [*refusals, (f"/formgrader/{_SCRIPT}", _Script)])


def open_formgrader(course: Course, *, browser: bool, port: int | None) -> None:
    """Serve it behind Jupyter's token until the teacher stops it."""
    os.chdir(course.root)  # nbgrader reads nbgrader_config.py from here.
    for variable, first in (("PATH", sysconfig.get_path("scripts")), ("JUPYTER_PATH", str(_OURS))):
        os.environ[variable] = os.pathsep.join(filter(None, [first, os.environ.get(variable)]))
    MarkingServer.launch_instance(
        [
            "--ip=127.0.0.1",
            "--allow-root",
            f"--ServerApp.root_dir={course.root}",
            f"--ServerApp.open_browser={browser}",
            "--ServerApp.default_url=/formgrader/gradebook",
            "--ServerApp.jpserver_extensions=nbgrader.server_extensions.formgrader=True",
            f"--ExchangeFactory.list={__name__}.{NoExchange.__name__}",
            # The formgrader would limit the login to the folder of the first page's address.
            "--IdentityProvider.cookie_options=path=/",
            "--FormgradeExtension.debug=False",
            *([f"--port={port}", "--ServerApp.port_retries=0"] if port else []),
        ],
    )
