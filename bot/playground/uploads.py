"""Photos and documents, as uploaded or named by a `file_id`."""

import io
from dataclasses import dataclass

from PIL import Image

from bot.playground.errors import bad_request
from bot.playground.state import Json
from bot.playground.world import World

MAX_PHOTO_BYTES = 10 * 1024 * 1024
MAX_DOCUMENT_BYTES = 50 * 1024 * 1024
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20


@dataclass
class Upload:
    name: str
    mime_type: str
    content: bytes


def take_photo(world: World, photo: object) -> list[Json]:
    if not isinstance(photo, Upload):
        return [_known(world, photo, "photo", "width")]
    if len(photo.content) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(photo.content)} bytes is too big for a photo")
    try:
        with Image.open(io.BytesIO(photo.content), formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            width, height = image.size
    except Image.DecompressionBombError:
        raise bad_request("PHOTO_INVALID_DIMENSIONS") from None
    except OSError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if width + height > MAX_PHOTO_SIDES or max(width, height) > MAX_PHOTO_RATIO * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return [world.storage.add_file(world.state, photo.content, {"width": width, "height": height})]


def take_document(world: World, document: object) -> Json:
    if not isinstance(document, Upload):
        return _known(world, document, "document", "file_name")
    if not document.content:
        raise bad_request("file must be non-empty")
    if len(document.content) > MAX_DOCUMENT_BYTES:
        raise bad_request("file is too big")
    facts = {"file_name": document.name, "mime_type": document.mime_type}
    return world.storage.add_file(world.state, document.content, facts)


def _known(world: World, file_id: object, kind: str, mark: str) -> Json:
    if not file_id:
        raise bad_request(f"there is no {kind} in the request")
    file = world.state.files.get(str(file_id), {})
    if mark not in file:
        raise bad_request("wrong file identifier/HTTP URL specified")
    return file
