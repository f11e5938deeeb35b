"""Parse one request from the page, call its handler, and serialize the response or the error."""

import json
from typing import get_type_hints

from smallworlds import SmallWorldsError
from smallworlds.api.operations import load_operation
from smallworlds.api.protocol import Buffer, ErrorResponse, WithBuffers
from smallworlds.formatting.messages import describe_error
from smallworlds.lessons.registry import FIRST_FRAME_LESSONS, load_lesson
from smallworlds.schema import parse_json, to_json

WAIT_RESPONSE = json.dumps({"wait": True})


def handle_request(
    message: str, attachment: Buffer = b"", is_complete: bool = True
) -> tuple[str, list[Buffer]]:
    """Until the download `is_complete`, a request that needs the rest gets WAIT_RESPONSE."""
    fields = json.loads(message)
    name = fields.pop("op")
    try:
        if not is_complete and name != "tooltip":
            if name != "view" or fields["lesson"] not in FIRST_FRAME_LESSONS:
                return WAIT_RESPONSE, []
            if "interval" in get_type_hints(load_lesson(fields["lesson"]).inputs_type):
                fields["state"]["interval"] = None
        operation = load_operation(name)
        request: object = parse_json(operation.request_type, fields, "request")
        attachments = [bytes(attachment)] if operation.has_attachment else []
        result = operation.handler(request, *attachments)
    except SmallWorldsError as error:
        result = ErrorResponse(describe_error(error), error.code)
    except ModuleNotFoundError:
        if is_complete:
            raise
        return WAIT_RESPONSE, []
    if isinstance(result, bytes):
        return "{}", [result]
    reply = result if isinstance(result, WithBuffers) else WithBuffers(result, [])
    return json.dumps(to_json(reply.response), allow_nan=False), reply.buffers
