"""Assemble dist/: the site, the same site as one file, and a zip of both."""

import base64
import hashlib
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Literal

from . import node
from .bundle import RUNTIME_PARTS, build_bundle
from .common import (
    CACHE,
    DIST,
    PACKAGE,
    ROOT,
    SITE,
    SITEBUILD,
    compress_cached,
    hash_bytes,
    hash_paths,
    list_files,
    run_cached_step,
)
from .frames import FRAMES, build_frames
from .generate_types import write_generated_files
from .notebook import build_notebook_parts
from .notices import collect_notices

SINGLE_FILE = "small-worlds.html"
ZIP_FILE = "small-worlds.zip"
PAGE = CACHE / "page"
HOSTED_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest">\n'
    '<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">'
)


@dataclass(frozen=True)
class Part:
    """A gzipped file with a content hash in its URL. site/runtime/parts.ts loads it by name.

    A "runtime" part is loaded at start-up, and a "page" part on demand. An "optional" part is
    also loaded on demand, but is neither precached nor embedded in the single file.
    """

    name: str
    kind: Literal["runtime", "page", "optional"]
    content: bytes

    @property
    def url(self) -> str:
        # Not .gz, which some hosts would decompress in transit.
        return f"parts/{self.name}-{hash_bytes(self.content)[:12]}.bin"


def build_site(reuse_trace: bool = False) -> None:
    write_generated_files()
    bundle_directory = build_bundle(reuse_trace)
    optional_directories = build_notebook_parts()
    inputs = [ROOT / name for name in ("LICENSE", "THIRD-PARTY.md", "docs/licences")]
    inputs += [SITE, SITEBUILD, ROOT / "tsconfig.json", *sorted(PACKAGE.rglob("*.md"))]

    def assemble_site(output_directory: Path) -> None:
        print("Building the page")
        node.run_script(SITE / "tools/compile.ts", PAGE)
        parts = collect_parts(bundle_directory, optional_directories)
        write_site(output_directory, parts)

    frames_directory = build_frames(bundle_directory, reuse_trace)
    key = hash_paths([bundle_directory, frames_directory, *optional_directories, *inputs])
    run_cached_step(DIST, key, assemble_site)
    print("dist/ is up to date")


def collect_parts(bundle_directory: Path, optional_directories: list[Path]) -> list[Part]:
    """Files in `bundle_directory` and `optional_directories` must be gzipped already."""
    return [
        Part("worker", "runtime", compress_cached((PAGE / "worker.js").read_bytes())),
        Part(
            "notebook-worker",
            "optional",
            compress_cached((PAGE / "notebook-worker.js").read_bytes()),
        ),
        *(Part(name, "runtime", (bundle_directory / name).read_bytes()) for name in RUNTIME_PARTS),
        *(
            Part(file.name, "page", compress_cached(file.read_bytes()))
            for file in list_files(PAGE / "parts")
        ),
        *(
            Part(file.name, "optional", file.read_bytes())
            for directory in optional_directories
            for file in list_files(directory)
        ),
    ]


def write_site(output_directory: Path, parts: list[Part]) -> None:
    notices = collect_notices().encode("utf-8-sig")
    files = {part.url: part.content for part in parts if part.kind != "optional"} | {
        "icon.svg": (SITE / "icon.svg").read_bytes(),
        "manifest.webmanifest": (SITE / "manifest.webmanifest").read_bytes(),
        **{f"icons/{file.name}": file.read_bytes() for file in list_files(SITE / "icons")},
        "notices.txt": notices,
    }
    optional_files = {part.url: part.content for part in parts if part.kind == "optional"}
    frames_url = f"frames/{hash_paths([FRAMES])[:12]}"
    hashes = {url: get_integrity_hash(content) for url, content in files.items()}
    release: dict[str, object] = {
        "parts": [
            {"name": part.name, "kind": part.kind, "url": part.url, "size": len(part.content)}
            for part in parts
        ],
        "frames": json.loads((FRAMES / "inline.json").read_bytes()),
        "framesUrl": frames_url,
    }
    service_worker = (PAGE / "service-worker.js").read_text("utf-8")
    fingerprint = render_page(release, HOSTED_LINKS) + json.dumps(hashes) + service_worker
    release["id"] = hash_bytes(fingerprint.encode())[:12]
    manifest = {"id": release["id"], "files": hashes, "optionalFiles": list(optional_files)}

    embedded_contents = {part.name: part.content for part in parts if part.kind != "optional"}
    embedded_parts = "".join(
        f'<script type="text/plain" id="part-{name}">{encode_base64(content)}</script>\n'
        for name, content in (embedded_contents | {"notices": compress_cached(notices)}).items()
    )
    files |= {f"{frames_url}/{file.name}": file.read_bytes() for file in FRAMES.glob("*.bin")}
    files |= optional_files | {
        "index.html": render_page(release, HOSTED_LINKS).encode(),
        "sw.js": f"const RELEASE = {json.dumps(manifest)};\n{service_worker}".encode(),
        ".nojekyll": b"",
        SINGLE_FILE: render_page(release | {"embedded": True}, "", embedded_parts).encode(),
    }
    with zipfile.ZipFile(output_directory / ZIP_FILE, "w") as archive:
        for name, content in files.items():
            (output_directory / name).parent.mkdir(parents=True, exist_ok=True)
            (output_directory / name).write_bytes(content)
            archive.write(output_directory / name, name)


def render_page(release: dict[str, object], links: str, embedded_parts: str = "") -> str:
    """Inline the first screen's code, styles and fonts, so that it takes one request."""
    script = (PAGE / "main.js").read_text("utf-8")
    # Chunks run as inline scripts, so the policy rejects any that is damaged or of another release.
    scripts = [script.encode(), *(file.read_bytes() for file in sorted(PAGE.glob("parts/*.js")))]
    return Template((SITE / "index.html").read_text("utf-8")).substitute(
        script=script,
        script_hashes=" ".join(f"'{get_integrity_hash(content)}'" for content in scripts),
        style=(PAGE / "main.css").read_text("utf-8"),
        icon=encode_base64((SITE / "icon.svg").read_bytes()),
        release=json.dumps(release, separators=(",", ":")).replace("</", "<\\/"),
        links=links,
        embedded_parts=embedded_parts,
    )


def get_integrity_hash(content: bytes) -> str:
    return f"sha256-{encode_base64(hashlib.sha256(content).digest())}"


def encode_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
