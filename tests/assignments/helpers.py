"""Call the assignment operations through the JSON protocol, as the page does."""

import base64
import csv
import io
import json
import zipfile
import zlib

from smallworlds.api import handle_request


def call_operation(operation, attachment=b"", **request):
    """The response, or the file's bytes."""
    message = json.dumps({"op": f"assignments.{operation}", **request})
    response, buffers = handle_request(message, attachment)
    return buffers[0] if buffers else json.loads(response)


def wrap_answers(texts):
    return {id: text if isinstance(text, dict) else {"text": text} for id, text in texts.items()}


def create_hand_in(name, answers, **request):
    return call_operation("create_hand_in", name=name, answers=wrap_answers(answers), **request)


def write_file(name, answers, **fields):
    """A hand-in written from the documented format, and not by the code under test."""
    header = {"format": "small-worlds-hand-in", "version": 1}
    return json.dumps(header | {"name": name, "answers": wrap_answers(answers)} | fields).encode()


def write_line(content, version=1):
    payload = base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")
    return f"SWH{version}:{payload}:END"


def create_zip(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()


def collect_files(files):
    listing = [{"name": name, "size": len(content)} for name, content in files.items()]
    response = call_operation("collect_hand_ins", b"".join(files.values()), files=listing)
    return response.get("hand_ins", response)


def create_entries(*contents):
    hand_ins = collect_files({f"{index}.json": each for index, each in enumerate(contents)})
    return [
        {"id": f"e{index}", "source": each["source"], "line": each["line"]}
        for index, each in enumerate(hand_ins)
    ]


def parse_csv(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
