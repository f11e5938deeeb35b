"""Serving from the teacher's laptop."""

import http.client
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest
import zxingcpp

from sitebuild import network, serve
from sitebuild.common import DIST, ROOT, BuildError


@pytest.fixture(scope="module")
def port():
    command = [sys.executable, "-u", "-m", "sitebuild", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT / "py", stdout=subprocess.PIPE, text=True) as server:
        line = next(line for line in server.stdout if "http://" in line)
        yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", line)[1])
        server.terminate()


def send_request(port, path):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read()


@pytest.mark.parametrize(
    "path", ["/../README.md", "/%2e%2e/build.py", "/parts/", "/.git/config", f"/{ROOT}/LICENSE"]
)
def test_it_serves_nothing_but_dist(port, path):
    assert send_request(port, path)[0] == 404


def test_forty_first_visits_at_once(port):
    site = {"/": (DIST / "index.html").read_bytes()}
    site |= {
        f"/parts/{part.name}": part.read_bytes()
        for part in (DIST / "parts").iterdir()
        if "notebook" not in part.name
    }
    barrier = threading.Barrier(40)

    def download_site(_):
        barrier.wait()
        return all(send_request(port, path) == (200, content) for path, content in site.items())

    with ThreadPoolExecutor(40) as executor:
        assert list(executor.map(download_site, range(40))) == [True] * 40


@pytest.fixture
def run_server(monkeypatch, capsys):
    """Run `serve_site` with mock adapters and a mock server. Returns its host and its output."""

    def run(is_room, adapter_addresses, default_address=None):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in adapter_addresses])
        create_server = MagicMock()
        create_server.return_value.__enter__.return_value.server_port = 8000
        monkeypatch.setattr(serve, "create_server", create_server)
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
        monkeypatch.setattr(network, "get_default_route_address", lambda: default_address)
        serve.serve_site(None, network.list_room_addresses() if is_room else [])
        return create_server.call_args.args[0], capsys.readouterr().out

    return run


def test_by_default_it_listens_on_loopback_only(run_server):
    host, output = run_server(False, ["127.0.0.1", "10.1.2.3"])
    assert (host, re.findall(r"http\S+", output)) == ("127.0.0.1", ["http://127.0.0.1:8000/"])


@pytest.mark.parametrize(
    ("addresses", "default_address", "expected"),
    [
        (["127.0.0.1", "10.1.2.3", "192.168.0.5"], "192.168.0.5", ["192.168.0.5", "10.1.2.3"]),
        (["127.0.1.1", ("::1", 0, 0), "192.168.0.5"], None, ["192.168.0.5"]),
        (["169.254.7.7", "192.168.0.5", "127.0.0.1"], "127.0.0.1", ["192.168.0.5", "169.254.7.7"]),
    ],
)
def test_the_room_gets_no_loopback_address(run_server, addresses, default_address, expected):
    host, output = run_server(True, addresses, default_address)
    assert (host, re.findall(r"http://([\d.]+):8000/", output)) == ("0.0.0.0", expected)
    # Each character is two modules, one above the other.
    lines = [line for line in output.splitlines() if "█" in line or "▀" in line]
    modules = [[char in lit for char in line] for line in lines for lit in ("█▀", "█▄")]
    image = (255 * np.kron(modules, np.ones((6, 6)))).astype(np.uint8)
    assert zxingcpp.read_barcode(image).text == f"http://{expected[0]}:8000/"


def test_the_room_option_fails_with_no_network(run_server):
    with pytest.raises(BuildError, match="not on a network"):
        run_server(True, ["127.0.0.1", "127.0.1.1"])
