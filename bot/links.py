"""Links into the private chat with the bot."""

username = ""  # Telegram tells it when the bot starts


def deep_link(prefix: str, rest: object = "") -> str:
    return f"https://t.me/{username}?start={prefix}_{rest}"
