"""Functions that are called by name over HTTP, with arguments checked against their annotations."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from bot.playground.errors import ApiError, bad_request
from bot.playground.world import World

F = TypeVar("F", bound=Callable[..., Any])


def _key(name: str) -> str:
    return name.replace("_", "").lower()


class Operations:
    """`send_message(world, ...)` answers to `sendMessage` in any letter case, as Telegram's methods do."""

    def __init__(self, *, forbid_unknown: bool) -> None:
        self._forbid_unknown = forbid_unknown
        self._known: dict[str, tuple[Callable[..., Any], type[msgspec.Struct]]] = {}

    def __call__(self, function: F) -> F:
        _world, *parameters = inspect.signature(function).parameters.values()
        fields = [
            (p.name, p.annotation, msgspec.NODEFAULT if p.default is p.empty else p.default)
            for p in parameters
        ]
        shape = msgspec.defstruct(function.__name__, fields, forbid_unknown_fields=self._forbid_unknown)
        self._known[_key(function.__name__)] = function, shape
        return function

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._known

    async def run(self, name: str, world: World, arguments: object) -> Any:
        if name not in self:
            raise ApiError(404, "Not Found: method not found")
        function, shape = self._known[_key(name)]
        try:
            checked = msgspec.convert(arguments, shape, strict=False)
        except msgspec.ValidationError as error:
            raise bad_request(str(error)) from None
        result = function(world, *msgspec.structs.astuple(checked))
        return await result if inspect.isawaitable(result) else result
