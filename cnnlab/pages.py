"""Showing something that has both a text form and an HTML form, whichever suits the reader."""

import re
import sys
from functools import cache
from typing import Any, Protocol


class Page(Protocol):
    def text(self) -> str: ...
    def html(self) -> str: ...


@cache
def _environment(package: str) -> Any:
    import jinja2
    from markupsafe import Markup, escape

    loader = jinja2.PackageLoader(package, ".")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True)
    environment.filters["prose"] = lambda text: Markup(
        re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text)))
    )
    return environment


def render(package: str, template: str, **values: object) -> str:
    """Fill in a template, escaping every value. Its `prose` filter sets `backticks` as code."""
    return _environment(package).get_template(template).render(**values)


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def show(page: Page, unseen: dict[str, Any] | None = None) -> None:
    """`unseen` is data, by MIME type, for a notebook to save with the page."""
    if in_notebook():
        from IPython.display import display

        display({"text/plain": page.text(), "text/html": page.html(), **(unseen or {})}, raw=True)
    else:
        print(page.text())
