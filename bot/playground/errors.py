from typing import Any


class ApiError(Exception):
    """A refusal in the shape that Telegram gives it."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def body(self) -> dict[str, Any]:
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


def bad_request(cause: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {cause}", **parameters)


def forbidden(cause: str) -> ApiError:
    return ApiError(403, f"Forbidden: {cause}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
