"""Find the submissions in uploaded files: hand-ins, zips of them, form exports and pasted text."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from smallworlds import BadInput
from smallworlds.assignments.encoding import decode_file, parse_line, split_lines
from smallworlds.assignments.limits import MAX_FILE_COUNT, MAX_UPLOAD_BYTES
from smallworlds.assignments.submission import Submission
from smallworlds.reading.files import open_file

MAX_ARCHIVE_DEPTH = 3
MAX_SOURCE_LENGTH = 200
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
DOCUMENT_SUFFIXES = (".pdf", ".doc", ".docx", ".odt", ".png", ".jpg", ".jpeg", ".heic")


class Finding(NamedTuple):
    """A submission, or the reason why `source` did not give one."""

    source: str
    result: Submission | BadInput


class UploadTooLarge(BadInput):
    """Refuses a whole upload, where any other error marks only one file as unreadable."""


@dataclass
class Collector:
    findings: list[Finding] = field(default_factory=list)
    remaining_bytes: int = MAX_UPLOAD_BYTES

    def add_file(self, path: str, content: bytes, depth: int = 0) -> None:
        suffix = PurePosixPath(path).suffix.lower()
        count_before = len(self.findings)
        try:
            if suffix in TABLE_SUFFIXES:
                self.add_findings(find_in_table(path, content))
            elif suffix in DOCUMENT_SUFFIXES:
                raise BadInput(
                    "suffix={suffix} is not read", code="hand_in_document", suffix=suffix
                )
            elif content.startswith(b"PK"):
                self.add_archive(path, content, depth)
            else:
                self.add_findings(find_in_text(path, content.decode("utf-8-sig", "replace")))
            if len(self.findings) == count_before:
                raise create_missing_error()
        except UploadTooLarge:
            raise
        except BadInput as error:
            self.add_findings([Finding(path, error)])

    def add_archive(self, path: str, content: bytes, depth: int) -> None:
        if depth >= MAX_ARCHIVE_DEPTH:
            raise create_archive_error()
        # zipfile raises many unrelated exception types for damaged or encrypted data.
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except Exception as error:
            raise create_archive_error() from error
        members = [member for member in archive.infolist() if not is_metadata(member.filename)]
        self.remaining_bytes -= sum(member.file_size for member in members)
        if self.remaining_bytes < 0 or len(members) > MAX_FILE_COUNT:
            raise create_upload_error()
        for member in members:
            member_path = f"{path}/{member.filename}"
            try:
                with archive.open(member) as stream:
                    # A bounded read stops a member that is larger than its header declares.
                    member_content = stream.read(member.file_size + 1)
            except Exception:
                self.add_findings([Finding(member_path, create_archive_error())])
            else:
                self.add_file(member_path, member_content, depth + 1)

    def add_findings(self, findings: Iterable[Finding]) -> None:
        for source, result in findings:
            if isinstance(result, Submission):
                self.remaining_bytes -= sum(len(answer.text) for answer in result.answers.values())
            if len(self.findings) >= MAX_FILE_COUNT or self.remaining_bytes < 0:
                raise create_upload_error()
            self.findings.append(Finding(source[-MAX_SOURCE_LENGTH:], result))


def collect_submissions(files: Iterable[tuple[str, bytes]]) -> list[Finding]:
    """Every file gives at least one finding, so none is dropped."""
    collector = Collector()
    for name, content in files:
        collector.add_file(name, content)
    return collector.findings


def is_metadata(member_name: str) -> bool:
    """Directories, and the files that macOS and Windows add to an archive."""
    return member_name.startswith("__MACOSX/") or member_name.endswith(
        ("/", ".DS_Store", "Thumbs.db")
    )


def find_in_text(source: str, text: str) -> Iterator[Finding]:
    is_json = text.lstrip().startswith("{")
    for part in [text] if is_json else split_lines(text):
        try:
            yield Finding(source, decode_file(part) if is_json else parse_line(part))
        except BadInput as error:
            yield Finding(source, error)


def find_in_table(path: str, content: bytes) -> Iterator[Finding]:
    """A row without a submission is a finding too, unless it is the header."""
    for index, cells in enumerate(read_rows(content)):
        labels = [cell[:40] for cell in cells if cell.strip() and not split_lines(cell)][:3]
        source = ", ".join([f"{path[-60:]}, row {index + 1}", *labels])
        findings = [finding for cell in cells for finding in find_in_text(source, cell)]
        yield from findings
        if index and labels and not findings:
            yield Finding(source, create_missing_error())


def read_rows(content: bytes) -> list[list[str]]:
    """With another delimiter a row is one cell, in which a submission is still found."""
    opened = open_file(content)
    if not isinstance(opened, str):
        return [row for table in opened for row in table.cells.tolist()]
    try:
        return list(csv.reader(io.StringIO(opened, newline=None)))
    except csv.Error:
        # A cell is past the module's size limit.
        return [[line] for line in opened.splitlines()]


def create_missing_error() -> BadInput:
    return BadInput("source contains no submission", code="hand_in_missing")


def create_archive_error() -> BadInput:
    return BadInput("archive is damaged, encrypted or nested too deeply", code="hand_in_archive")


def create_upload_error() -> UploadTooLarge:
    return UploadTooLarge(
        "an upload must have at most {file_count} files and {megabytes} MB",
        code="upload_too_large",
        file_count=MAX_FILE_COUNT,
        megabytes=MAX_UPLOAD_BYTES // 2**20,
    )
