// A message's text and entities as elements. Offsets are in UTF-16 units, as JavaScript's are.
import { element } from "./elements.js";
import { language, word } from "./words.js";

const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre", blockquote: "blockquote" };
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function richText(text, entities = [], pane) {
  const waiting = [...entities];
  let at = 0;
  const until = (end) => {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      nodes.push(text.slice(at, entity.offset));
      at = Math.max(at, entity.offset);
      const node = wrapper(entity, text.slice(entity.offset, entity.offset + entity.length), pane);
      const inner = until(Math.min(entity.offset + entity.length, end));
      if (!node.textContent) node.append(...inner);
      nodes.push(node);
      // A block ends its line by itself.
      if (node.matches("blockquote, pre") && text[at] === "\n" && at < end) at += 1;
    }
    nodes.push(text.slice(at, end));
    at = Math.max(at, end);
    return nodes;
  };
  return until(text.length);
}

function wrapper(entity, text, pane) {
  switch (entity.type) {
    case "bot_command":
      return link("#", () => pane.say(text));
    case "url":
    case "text_link":
      return link(entity.url ?? text, () => pane.open(entity.url ?? text));
    case "mention":
      return element("span", { className: "mention" });
    case "spoiler":
      return unfolding("span", "spoiler", word("spoiler"));
    case "expandable_blockquote":
      return unfolding("blockquote", "expandable", word("expand"));
    case "date_time":
      return time(entity);
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

function link(href, follow) {
  if (!/^(#|https?:)/i.test(href)) return element("span", { className: "mention" });
  const onclick = (event) => {
    event.preventDefault();
    event.stopPropagation();
    follow();
  };
  return element("a", { href, onclick, rel: "noreferrer" });
}

function unfolding(tag, className, title) {
  const node = element(tag, { className, title, tabIndex: 0, ariaExpanded: "false" });
  node.onclick = (event) => {
    event.stopPropagation();
    if (getSelection().isCollapsed) node.ariaExpanded = String(node.ariaExpanded === "false");
  };
  node.onkeydown = (event) => event.key === "Enter" && event.target === node && node.click();
  return node;
}

function time({ unix_time: unix, date_time_format: format }) {
  const date = new Date(unix * 1000);
  const node = element("time", { dateTime: date.toISOString(), title: date.toLocaleString(language), data: { format } });
  if (format) node.textContent = format === "r" ? relative(date) : absolute(date, format);
  return node;
}

function relative(date) {
  const seconds = Math.round((date - Date.now()) / 1000);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size * 1.5) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

function absolute(date, format) {
  const parts = {
    w: { weekday: "long" },
    d: { day: "2-digit", month: "2-digit", year: "2-digit" },
    D: { day: "numeric", month: "long", year: "numeric" },
    t: { hour: "2-digit", minute: "2-digit" },
    T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
  };
  return new Intl.DateTimeFormat(language, Object.assign({}, ...[...format].map((letter) => parts[letter]))).format(date);
}

setInterval(() => {
  for (const node of document.querySelectorAll('time[data-format="r"]')) {
    const text = relative(new Date(node.dateTime));
    if (node.textContent !== text) node.textContent = text;
  }
}, 1000);
