"""The two encodings of a submission, a JSON file and one line, and an assignment's revision."""

import base64
import dataclasses
import hashlib
import json
import re
import zlib

from smallworlds import BadInput
from smallworlds.assignments.assignment import Assignment
from smallworlds.assignments.limits import MAX_FILE_COUNT, MAX_SUBMISSION_BYTES
from smallworlds.assignments.submission import Submission
from smallworlds.schema import get_fields, parse_json

FORMAT_VERSION = 1
SUBMISSION_FORMAT = "small-worlds-hand-in"
ASSIGNMENT_FORMAT = "small-worlds-assignment"

# Whitespace is allowed inside a line, because mail clients wrap it.
LINE_PATTERN = re.compile(r"SWH(\d{1,4}):([A-Za-z0-9_\s-]*):END")
LINE_START_PATTERN = re.compile(r"(?=SWH\d{1,4}:)")

submissions_by_line: dict[str, Submission] = {}


def omit_defaults(value: object) -> object:
    """`value` as JSON data without default fields, so a field added later changes no encoding."""
    match value:
        case str() | int() | None:
            return value
        case tuple():
            return [omit_defaults(item) for item in value]
        case dict():
            return {key: omit_defaults(item) for key, item in value.items()}
        case float():
            return int(value) if value.is_integer() else value
    record_type: type = type(value)
    return {
        field.name: omit_defaults(item)
        for field in get_fields(record_type)
        if (item := getattr(value, field.name)) != field.default or field.name == "kind"
    }


def serialize_compactly(value: Assignment | Submission) -> bytes:
    text = json.dumps(
        omit_defaults(value), separators=(",", ":"), sort_keys=True, ensure_ascii=False
    )
    return text.encode("utf-8", "replace")


def compute_revision(assignment: Assignment) -> str:
    """A digest of the whole assignment. The standard problems never change, and have none."""
    return hashlib.sha256(serialize_compactly(assignment)).hexdigest()[:8] if assignment.id else ""


def encode_line(submission: Submission) -> str:
    content = serialize_compactly(submission)
    if len(content) >= MAX_SUBMISSION_BYTES:
        raise create_size_error()
    payload = base64.urlsafe_b64encode(zlib.compress(content))
    return f"SWH{FORMAT_VERSION}:{payload.decode().rstrip('=')}:END"


def encode_file(submission: Submission) -> str:
    header = {"format": SUBMISSION_FORMAT, "version": FORMAT_VERSION}
    return json.dumps(header | dataclasses.asdict(submission), indent=1, ensure_ascii=False)


def split_lines(text: str) -> list[str]:
    """The parts of `text` that each begin with a line's prefix, whether or not they are whole."""
    return LINE_START_PATTERN.split(text)[1:]


def cache_line(line: str, submission: Submission) -> Submission:
    """Grading decodes the lines that collection has just encoded, and again after each change."""
    if len(submissions_by_line) >= MAX_FILE_COUNT:
        submissions_by_line.clear()
    submissions_by_line[line] = submission
    return submission


def decode_line(line: str) -> Submission:
    return submissions_by_line.get(line) or cache_line(line, parse_line(line))


def parse_line(line: str) -> Submission:
    """Text after the line's suffix is ignored."""
    match = LINE_PATTERN.match(line)
    if not match:
        raise BadInput("line must match SWH1:payload:END", code="hand_in_truncated")
    check_version(int(match[1]))
    decompressor = zlib.decompressobj()
    try:
        compressed = base64.urlsafe_b64decode("".join(match[2].split()) + "==")
        content = decompressor.decompress(compressed, MAX_SUBMISSION_BYTES)
    except (ValueError, zlib.error) as error:
        raise BadInput("payload must be zlib data in base64url", code="hand_in_damaged") from error
    if not decompressor.eof:
        raise create_size_error() if decompressor.unconsumed_tail else create_damage_error()
    return parse_submission(parse_json_object(content))


def decode_file(text: str) -> Submission:
    if len(text.encode("utf-8", "replace")) > MAX_SUBMISSION_BYTES:
        raise create_size_error()
    fields = parse_json_object(text)
    file_format = fields.pop("format", None)
    if file_format != SUBMISSION_FORMAT:
        raise BadInput(
            "format must be {expected}",
            code="hand_in_is_assignment" if file_format == ASSIGNMENT_FORMAT else "hand_in_missing",
            expected=SUBMISSION_FORMAT,
        )
    check_version(fields.pop("version", None))
    return parse_submission(fields)


def parse_json_object(content: str | bytes) -> dict[str, object]:
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise create_damage_error() from error
    if not isinstance(fields, dict):
        raise create_damage_error()
    return fields


def parse_submission(fields: dict[str, object]) -> Submission:
    try:
        return parse_json(Submission, fields)
    except BadInput as error:
        raise create_damage_error() from error


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise create_damage_error()
    if version > FORMAT_VERSION:
        raise BadInput(
            "version must be at most {maximum}", code="hand_in_newer", maximum=FORMAT_VERSION
        )


def create_damage_error() -> BadInput:
    return BadInput("content must be a JSON object that matches Submission", code="hand_in_damaged")


def create_size_error() -> BadInput:
    return BadInput(
        "a submission must be under {maximum} bytes",
        code="hand_in_too_large",
        maximum=MAX_SUBMISSION_BYTES,
    )
