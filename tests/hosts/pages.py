"""The built site in a real browser."""

import json
from contextlib import contextmanager

FAKE_PAD = """
window.pad = null;
navigator.getGamepads = () => [pad];
window.plugIn = () => {
    pad = { index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array(17).fill({ value: 0 }) };
};
"""


def wait_for_game(page):
    page.wait_for_function("globalThis.triplebill", timeout=120_000)


def ask(page, expression, setup=""):
    """The value of a Python expression about `app`, inside the page."""
    code = f"import js, json\napp = js.triplebill.bridge.app\n{setup}\njson.dumps({expression})"
    return json.loads(page.evaluate("code => triplebill.python.runPython(code)", code))


def showing(page):
    return ask(page, "type(app.screen).__name__")


@contextmanager
def open_page(browser, address, **options):
    """A page that must log no error and ask nothing of any other origin."""
    context = browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **options})
    page, troubles, origin = context.new_page(), [], "/".join(address.split("/")[:3])
    page.on("console", lambda message: message.type == "error" and troubles.append(message.text))
    page.on("pageerror", lambda error: troubles.append(error.message))
    page.on(
        "request",
        lambda request: request.url.removeprefix("blob:").startswith(origin) or troubles.append(request.url),
    )
    try:
        page.goto(address)
        yield page
    finally:
        context.close()
    assert troubles == []
