// Which chats are on the screen, and everything around them.
import { avatar, element, fullName } from "./elements.js";
import { Pane } from "./pane.js";
import { call, follow, world } from "./server.js";
import { language, switchLanguage, translate, word } from "./words.js";

const find = (selector) => document.querySelector(selector);
const WIDTHS = [matchMedia("(min-width: 720px)"), matchMedia("(min-width: 1080px)")];

const panes = new Map();
const tabs = new Map();
const lastRead = JSON.parse(localStorage.lastRead ?? "{}");
let recent = JSON.parse(sessionStorage.recent ?? "[]");

function showChat(id) {
  recent = [id, ...recent.filter((other) => other !== id)];
  sessionStorage.recent = JSON.stringify(recent);
  if (panes.has(id)) panes.get(id).atBottom = true;
  draw();
}

// A phone shows the latest chat; a wider screen, a group beside the latest private chats.
function chatsOnScreen() {
  const ids = [...new Set([...recent, ...world.chats.keys()])].filter((id) => world.chats.has(id));
  const room = 1 + WIDTHS.filter((width) => width.matches).length;
  if (room === 1) return ids.slice(0, 1);
  const groups = ids.filter((id) => id < 0).slice(0, 1);
  return [...groups, ...ids.filter((id) => id > 0)].slice(0, room);
}

function draw() {
  document.documentElement.lang = language;
  document.title = `Punch City · ${word("playground")}`;
  translate(document);
  for (const id of panes.keys()) {
    if (world.chats.has(id)) continue;
    for (const node of [panes.get(id).node, tabs.get(id)]) node.remove();
    panes.delete(id);
    tabs.delete(id);
  }
  const shown = chatsOnScreen();
  for (const chat of world.chats.values()) {
    if (!panes.has(chat.id)) addChat(chat.id);
    const pane = panes.get(chat.id);
    pane.node.hidden = !shown.includes(chat.id);
    if (!pane.node.hidden) {
      pane.draw();
      lastRead[chat.id] = Math.max(0, ...chat.posts.keys());
    }
    drawTab(chat, !pane.node.hidden);
  }
  localStorage.lastRead = JSON.stringify(lastRead);
}

function addChat(id) {
  const place = id < 0 ? "prepend" : "append";
  panes.set(id, new Pane(id, showChat));
  tabs.set(id, element("button", { data: { tab: id }, onclick: () => showChat(id) }));
  find("#panes")[place](panes.get(id).node);
  find("#tabs")[place](tabs.get(id));
}

function drawTab(chat, isShown) {
  const who = world.people.get(chat.id) ?? chat;
  const unread = [...chat.posts.values()].filter(
    ({ message }) => message.from.id === world.bot.id && message.message_id > (lastRead[chat.id] ?? 0),
  ).length;
  const tab = tabs.get(chat.id);
  tab.ariaCurrent = String(isShown);
  tab.dataset.unread = unread;
  tab.replaceChildren(avatar(who), element("bdi", {}, fullName(who)));
  if (unread) tab.append(element("span", { className: "badge", title: word("unread") }, String(unread)));
}

async function addPlayer(form) {
  const { person, language: spoken } = form.elements;
  const user = await call("add_person", { name: person.value.trim(), language: spoken.value });
  const group = [...world.chats.keys()].find((id) => id < 0);
  if (group) await call("set_member", { chat: group, user, status: "member" });
  form.reset();
  showChat(user);
}

function applyTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = localStorage.theme ?? system;
}

find("#theme").onclick = () => {
  localStorage.theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  applyTheme();
};
find("#language").onclick = () => {
  switchLanguage();
  draw();
};
find("#add").onclick = () => {
  find("#newcomer select").value = language;
  find("#newcomer").showModal();
};
find("#newcomer form").onsubmit = ({ target }) => void addPlayer(target);
find("#newcomer [type=button]").onclick = () => find("#newcomer").close();
find("#viewer").onclick = () => find("#viewer").close();
find("#hint").hidden = "hintClosed" in localStorage;
find("#hint button").onclick = () => (find("#hint").hidden = localStorage.hintClosed = true);
matchMedia("(prefers-color-scheme: dark)").onchange = applyTheme;
for (const width of WIDTHS) width.onchange = draw;

applyTheme();
translate(document);
follow(draw, (connected) => (find("#offline").hidden = connected));
