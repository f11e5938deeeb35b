"""What the page's worker calls. Requests and responses are JSON; pixels and files are buffers."""

from smallworlds.api.dispatcher import handle_request

__all__ = ["handle_request"]
