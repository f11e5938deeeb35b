"""A short notebook session in Firefox and in WebKit."""

import base64
import json
import zlib

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from .engines import firefox, webkit
from .hosting import serve_directory

ISOLATION_SOURCE = """import js
request = js.XMLHttpRequest.new()
try:
    request.open("GET", url, False)
    request.send()
except Exception:
    print("blocked", js.origin)"""


def find_element(driver, selector):
    return WebDriverWait(driver, 300, 0.5).until(
        lambda _: driver.find_element("css selector", selector)
    )


@pytest.mark.parametrize("start_browser", [firefox, webkit], ids=["Firefox", "WebKit"])
def test_notebook_runs_in_isolation_and_stops(start_browser, program, server, tmp_path):
    (tmp_path / "probe.txt").write_text("probe")
    with start_browser(program) as driver, serve_directory(tmp_path) as other_server:
        sources = [
            # smallworlds imports numpy indirectly.
            "from smallworlds import Beta\nBeta(1, 1).update(2, 1).mean()",
            f"url = '{other_server.url}probe.txt'\n{ISOLATION_SOURCE}",
            "print('started')\nwhile True: pass",
        ]
        cells = [
            {"id": f"c{index}", "kind": "code", "source": source}
            for index, source in enumerate(sources)
        ]
        content = json.dumps({"title": "", "setup": "", "cells": cells, "files": []})
        payload = base64.urlsafe_b64encode(zlib.compress(content.encode())).decode().rstrip("=")
        driver.set_window_size(1366, 850)
        driver.get(f"{server.url}#/python?n={payload}&v=1")
        find_element(driver, ".notebook-toolbar > button").click()
        assert find_element(driver, "[data-cell=c0] [data-output=ok]").text == "0.6"
        assert (
            find_element(driver, "[data-cell=c1] [data-output=ok]").text.strip() == "blocked null"
        )
        assert other_server.sent == []
        find_element(driver, "[data-cell=c2] [data-output=running] pre")
        find_element(driver, ".stop-button").click()
        find_element(driver, "[data-cell=c2] [data-output=stopped]")
