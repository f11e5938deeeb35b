"""Collect in the room: Chromium's fake camera films the QR codes that students' pages render."""

import io

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from .driver import LAPTOP, PHONE, Site
from .hosting import get_chromium_options

FRAME_SIZE = (1280, 720)
FRAME_RATE = 2


def capture_code(site):
    """The phone's screen, tilted and slightly out of focus, in a grey camera frame."""
    screen = Image.open(io.BytesIO(site.page.screenshot())).convert("L")
    screen = screen.resize((round(1.2 * screen.width), round(1.2 * screen.height)))
    screen = screen.rotate(8, Image.Resampling.BICUBIC, expand=True, fillcolor=90)
    frame = Image.new("L", FRAME_SIZE, 90)
    frame.paste(screen, (350, (FRAME_SIZE[1] - screen.height) // 2))
    site.click_buttons("Close")
    return frame.filter(ImageFilter.GaussianBlur(0.7))


def write_video(path, frames):
    """Each frame lasts one second. Chromium plays the file in a loop."""
    width, height = FRAME_SIZE
    chroma = bytes([128]) * (width * height // 2)
    content = (b"FRAME\n" + np.asarray(frame).tobytes() + chroma for frame in frames)
    header = f"YUV4MPEG2 W{width} H{height} F{FRAME_RATE}:1 Ip A1:1 C420jpeg\n".encode()
    path.write_bytes(header + b"".join(frame * FRAME_RATE for frame in content))


def test_camera_collects_results_and_hand_ins(site, chromium, tmp_path):
    site.page.set_viewport_size(PHONE)
    frames = []
    for name, data in (("Ana", "WLWWL"), ("李雷", "WWWWWWLLL")):
        site.navigate(f"globe?data={data}").expand_section("In a class").fill("Your name", name)
        frames.append(capture_code(site.click_buttons("Show it as a QR code")))
    site.navigate("practice?code=").fill("Your name", "Cai")
    for number in range(1, 22):
        site.get_field(f"Answer {number}").fill("9" if number == 4 else f"7.{number * 4099}")
    frames.append(capture_code(site.click_buttons("As a line or QR code")))
    write_video(tmp_path / "camera.y4m", frames)

    options = get_chromium_options()
    options["args"] += [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={tmp_path / 'camera.y4m'}",
    ]
    with chromium.launch(**options) as browser, browser.new_context(viewport=LAPTOP) as context:
        teacher = Site(context.new_page(), site.url).load("class")
        teacher.page.wait_for_selector("html[data-offline=ready]", timeout=90_000)
        context.set_offline(True)
        teacher.click_buttons("Scan students’ phones")
        expect(teacher.canvas).to_have_attribute("data-observations", "14")
        expect(teacher.page.locator(".viewfinder")).to_contain_text("That is a hand-in")
        lines = teacher.click_buttons("Stop scanning").get_field("Results").input_value()
        assert sorted(lines.splitlines()) == ["Ana 3/5", "李雷 6/9"]

        teacher.navigate("assign").click_buttons("Scan students’ phones")
        expect(teacher.page.locator("[data-stat=score]")).to_have_attribute("data-value", "1")
        stream = teacher.page.evaluate_handle("document.querySelector('video').srcObject")
        teacher.navigate("class")
        teacher.page.wait_for_function("(stream) => !stream.active", arg=stream)
        assert teacher.errors == []


@pytest.mark.parametrize(
    ("error_name", "expected"), [("NotFoundError", "No camera"), ("NotAllowedError", "denied")]
)
def test_camera_failure_is_explained_and_typing_still_works(site, error_name, expected):
    site.navigate("globe").navigate("class").page.evaluate(
        """(name) => {
            navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
        }""",
        error_name,
    )
    site.click_buttons("Scan students’ phones")
    expect(site.page.locator(".scanner [role=alert]")).to_contain_text(expected)
    assert site.fill("Results", "Ana 3/5").click_buttons("Stop scanning").observations == 5
