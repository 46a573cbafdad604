"""A bot's HTTP call: its token, its fields, the faults that befall it and its line in the log."""

import asyncio
import re
from typing import Any

import msgspec
from aiohttp import web

from bot.playground.errors import ApiError, bad_request
from bot.playground.methods import chat_number, method
from bot.playground.state import Json
from bot.playground.uploads import Upload
from bot.playground.world import World

JSON_FIELDS = ("reply_markup", "reply_parameters", "allowed_updates", "commands", "scope")


def respond(body: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")


async def read_json(request: web.Request) -> Json:
    try:
        return msgspec.json.decode(await request.read() or b"{}", type=Json)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise bad_request(f"can't parse JSON object: {error}") from None


async def _read_fields(request: web.Request) -> Json:
    fields: Json = dict(request.query)
    if request.content_type == "application/json":
        fields |= await read_json(request)
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file as file:
                fields[name] = Upload(value.filename, value.content_type, file.read())
        else:
            fields[name] = value
    for name in JSON_FIELDS:
        if isinstance(fields.get(name), str):
            try:
                fields[name] = msgspec.json.decode(fields[name])
            except msgspec.DecodeError:
                raise bad_request(f"can't parse {name} JSON object") from None
    for name in ("photo", "document"):
        if isinstance(fields.get(name), str) and fields[name].startswith("attach://"):
            fields[name] = fields.get(fields[name].removeprefix("attach://"))
    return fields


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response(status=502)


async def answer_call(world: World, token: str, request: web.Request) -> web.Response:
    if world.faults.weather.unreachable:
        return _hang_up(request)
    if (given := request.match_info["token"]) != token:
        well_formed = re.fullmatch(r"[0-9]+:.+", given)
        raise ApiError(401, "Unauthorized") if well_formed else ApiError(404, "Not Found")
    name, fields = request.match_info["method"], await _read_fields(request)
    weather, chat = world.faults.weather, chat_number(fields.get("chat_id"))
    if weather.latency:
        await asyncio.sleep(weather.latency)

    failure = world.faults.failure(name, chat)
    result, error = None, None
    world.dropped_entities = 0
    if not failure or failure.after:
        try:
            result = await method.run(name, world, fields)
        except ApiError as refusal:
            error = refusal
    took_effect = result is not None
    if failure:
        error = failure.refusal()
    timed_out = failure is not None and error is None
    outcome = "timeout" if timed_out else error.description if error else "ok"
    # Polls are too many to log, unless one fails while its bot is still listening.
    if name.lower() != "getupdates" or (outcome != "ok" and request.transport):
        facts = _facts(world, fields, result) | {"code": error.code if error else None if timed_out else 200}
        world.journal.add("call", chat, method=name, outcome=outcome, took_effect=took_effect, **facts)

    if timed_out:
        await asyncio.sleep(weather.hang)
    if timed_out or world.faults.weather.unreachable:
        return _hang_up(request)
    return respond(error.body(), error.code) if error else respond({"ok": True, "result": result})


def _facts(world: World, fields: Json, result: Any) -> Json:
    is_message = isinstance(result, dict) and "message_id" in result
    shown = result if is_message else fields
    tap = world.taps.get(str(fields.get("callback_query_id")))
    return {
        "text": str(shown.get("text") or shown.get("caption") or ""),
        "message_id": result["message_id"] if is_message else None,
        "user": tap.user if tap else None,
        "dropped_entities": world.dropped_entities if is_message else 0,
        "fields": {name: v.name if isinstance(v, Upload) else v for name, v in fields.items()},
    }
