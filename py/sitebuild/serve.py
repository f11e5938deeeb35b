"""Serve dist/, and nothing else, to this computer or to the room."""

import gzip
import mimetypes
import sys
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import segno

from .common import DIST, BuildError, hash_bytes, list_files

# Windows takes its types from the registry, where .js is sometimes plain text.
MIME_TYPES = mimetypes.MimeTypes()
MIME_TYPES.add_type("application/manifest+json", ".webmanifest")
MIME_TYPES.add_type("application/wasm", ".wasm")
COMPRESSED_SUFFIXES = (".bin", ".zip", ".whl")


class Server(ThreadingHTTPServer):
    request_queue_size = 256  # a whole class connects in the same second
    allow_reuse_address = sys.platform != "win32"  # there it would share a busy port

    def __init__(self, address: tuple[str, int], directory: Path, handler: type["Handler"]) -> None:
        super().__init__(address, handler)
        self.directory = directory


@lru_cache(maxsize=512)
def read_response_body(file: Path, modified_time: int, use_gzip: bool) -> tuple[bytes, str]:
    """Return the body and its ETag. `modified_time` makes a rebuilt file miss the cache."""
    content = gzip.compress(file.read_bytes(), 6, mtime=0) if use_gzip else file.read_bytes()
    return content, f'"{hash_bytes(content)[:16]}"'


@lru_cache(maxsize=4)
def index_files(directory: Path, prefix: str, modified_time: int) -> dict[str, Path]:
    return {prefix + file.relative_to(directory).as_posix(): file for file in list_files(directory)}


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    timeout = 120
    prefix = "/"

    def do_GET(self) -> None:
        directory = self.server.directory
        # A request can only pick from this index, so no path leads out of the directory.
        files_by_path = index_files(directory, self.prefix, directory.stat().st_mtime_ns)
        path = unquote(urlsplit(self.path).path)
        file = files_by_path.get(f"{path}index.html" if path.endswith("/") else path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        use_gzip = (
            "gzip" in self.headers.get("Accept-Encoding", "")
            and file.suffix not in COMPRESSED_SUFFIXES
        )
        content, etag = read_response_body(file, file.stat().st_mtime_ns, use_gzip)
        is_unchanged = self.headers.get("If-None-Match") == etag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_unchanged else HTTPStatus.OK)
        self.send_header(
            "Content-Type", MIME_TYPES.guess_type(file)[0] or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(content)))
        self.send_header("ETag", etag)
        self.send_header(
            "Cache-Control", "max-age=31536000" if file.suffix == ".bin" else "no-cache"
        )
        if use_gzip:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if self.command == "GET" and not is_unchanged:
            self.send_body(content)

    do_HEAD = do_GET

    def send_body(self, content: bytes) -> None:
        # In chunks, so that the timeout limits a stall and not a slow phone's whole download.
        for start in range(0, len(content), 1 << 18):
            self.wfile.write(content[start : start + (1 << 18)])

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Forty students' requests would scroll the address off the screen."""


def create_server(host: str, port: int | None) -> Server:
    for candidate in [8000, 0] if port is None else [port]:
        with suppress(OSError, OverflowError):
            return Server((host, candidate), DIST, Handler)
    raise BuildError(f"Port {port} is in use or not allowed. Choose another with --port.")


def print_room_urls(urls: list[str]) -> None:
    print(f"For the room: {urls[0]}")
    segno.make(urls[0], micro=False).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
    if urls[1:]:
        print(f"If the room is on another of this computer's networks: {' or '.join(urls[1:])}")


def serve_site(port: int | None, room_addresses: list[str]) -> None:
    """With no `room_addresses`, only this computer can connect."""
    with create_server("0.0.0.0" if room_addresses else "127.0.0.1", port) as server:
        if room_addresses:
            print_room_urls([f"http://{host}:{server.server_port}/" for host in room_addresses])
            print("Ctrl+C stops it.")
        else:
            print(f"Small Worlds is at http://127.0.0.1:{server.server_port}/  (Ctrl+C stops it)")
        server.serve_forever()
