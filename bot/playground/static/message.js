import { avatar, colour, element, fullName } from "./elements.js";
import { world } from "./server.js";
import { richText } from "./text.js";
import { language, word } from "./words.js";

const author = (message) => message.sender_chat ?? message.from;

export const summary = (message) =>
  message.text ?? message.caption ?? message.document?.file_name ?? message.sticker?.emoji ?? word("photo");

export function drawPost({ message, unheard }, pane) {
  const data = { message: message.message_id, from: message.from.id };
  if (!["text", "photo", "document", "sticker"].some((kind) => kind in message)) {
    return element("p", { className: "service", data }, service(message));
  }
  const who = author(message);
  const inGroup = message.chat.type !== "private";
  const text = richText(message.text ?? message.caption ?? "", message.entities ?? message.caption_entities, pane);
  const bubble = element(
    "div",
    { className: "bubble" },
    inGroup && element("b", { className: `author ${colour(who)}` }, element("bdi", {}, fullName(who))),
    message.reply_to_message && quote(message.reply_to_message, pane),
    message.photo && photo(message.photo.at(-1)),
    message.document && attachment(message.document),
    message.sticker && element("span", { className: "sticker" }, message.sticker.emoji),
    element("div", { className: "body" }, element("span", { className: "text" }, ...text), footer(message, pane)),
  );
  data.sender = message.from.id === world.bot.id ? "bot" : "person";
  return element(
    "article",
    { className: message.photo ? "with-photo" : "", data },
    inGroup && avatar(who),
    element(
      "div",
      { className: "stack" },
      bubble,
      message.reply_markup && keyboard(message, pane),
      unheard && element("small", { className: "unheard" }, word("unheard")),
    ),
  );
}

function service(message) {
  if (message.new_chat_members) return word("joined", message.new_chat_members.map(fullName).join(", "));
  if (message.left_chat_member) return word("left", fullName(message.left_chat_member));
  return word("changed");
}

function quote(original, pane) {
  if (original.forum_topic_created) return null;
  return element(
    "button",
    { className: "quote", onclick: () => pane.reveal(original.message_id) },
    element("b", {}, fullName(author(original))),
    element("span", {}, summary(original)),
  );
}

function photo({ file_id: id, width, height }) {
  const src = `/files/${id}`;
  const onclick = () => {
    const viewer = document.querySelector("#viewer");
    viewer.querySelector("img").src = src;
    viewer.showModal();
  };
  return element("button", { className: "photo", onclick }, element("img", { loading: "lazy", src, width, height, alt: word("photo") }));
}

function attachment({ file_id: id, file_name: name, file_size: bytes }) {
  const size = Math.ceil(bytes / 1000).toLocaleString(language, { style: "unit", unit: "kilobyte" });
  return element(
    "a",
    { className: "document", href: `/files/${id}`, download: name },
    element("span", { className: "avatar colour5", ariaHidden: "true" }, "↓"),
    element("span", {}, element("b", {}, name), element("small", {}, size)),
  );
}

function footer(message, pane) {
  const tool = (name, sign, onclick) =>
    element("button", { className: name, title: word(name), ariaLabel: word(name), onclick }, sign);
  const clock = new Date(message.date * 1000).toLocaleTimeString(language, { timeStyle: "short" });
  return element(
    "span",
    { className: "meta" },
    message.text && tool("edit", "✎", () => pane.setContext("edit", message)),
    tool("reply", "↩\uFE0E", () => pane.setContext("reply", message)),
    message.edit_date ? `${word("edited")} ${clock}` : clock,
  );
}

function keyboard(message, pane) {
  const key = (button) => {
    const node = element("button", { data: { style: button.style ?? "", kind: button.url ? "link" : "tap" } }, button.text);
    node.onclick = async () => {
      node.ariaBusy = "true";
      await pane.press(message, button);
      node.ariaBusy = "false";
    };
    return node;
  };
  const rows = message.reply_markup.inline_keyboard.map((row) => element("div", {}, ...row.map(key)));
  return element("div", { className: "keyboard" }, ...rows);
}
