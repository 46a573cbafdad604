// The page's copy of the chats, kept fresh by a long poll.
import { language, word } from "./words.js";

export const world = { bot: null, people: new Map(), chats: new Map(), menus: {} };

export class Refusal extends Error {}

export async function call(name, fields = {}) {
  const response = await fetch(`/control/${name}`, { method: "POST", body: JSON.stringify(fields) });
  const body = await response.json();
  if (!body.ok) throw new Refusal(body.description);
  return body.result;
}

async function load() {
  const snapshot = await call("snapshot", { with_posts: true });
  if (!snapshot.people.length) {
    await call("furnish", { title: word("group"), names: word("names"), language });
    return load();
  }
  const byId = (items) => new Map(items.map((item) => [item.id, item]));
  const chats = snapshot.chats.filter((chat) => !chat.migrated_to && !chat.deleted);
  for (const chat of chats) {
    chat.posts = new Map(Object.values(chat.posts).map((post) => [post.message.message_id, post]));
  }
  Object.assign(world, { bot: snapshot.bot, menus: snapshot.menus, people: byId(snapshot.people), chats: byId(chats) });
  return snapshot.last;
}

const KEPT_POSTS = 300;

function apply(event) {
  const chat = world.chats.get(event.chat);
  if (!chat) return;
  if (event.kind === "deleted") return void chat.posts.delete(event.message_id);
  const { message } = event.post;
  if (!event.edited && message.from.id === world.bot.id) chat.bot_spoke_last = true;
  chat.posts.set(message.message_id, event.post);
  if (chat.posts.size > KEPT_POSTS) chat.posts.delete(chat.posts.keys().next().value);
}

export async function follow(changed, connected) {
  let after = null;
  for (;;) {
    try {
      if (after !== null) {
        const batch = await call("events", { after, kinds: ["message", "deleted", "roster"], wait: 25 });
        after = batch.missed || batch.events.some((event) => event.kind === "roster") ? null : batch.last;
        if (after !== null) batch.events.forEach(apply);
      }
      after ??= await load();
    } catch {
      after = null;
      connected(false);
      await new Promise((resolve) => setTimeout(resolve, 500));
      continue;
    }
    connected(true);
    changed();
  }
}

// The narrowest scope that has a menu wins, and within it the person's language.
export function commandsFor(chat, person) {
  const runsIt = ["creator", "administrator"].includes(chat.members[person.id]);
  const wider = chat.type === "private" ? ["all_private_chats:"] : [runsIt && "all_chat_administrators:", "all_group_chats:"];
  const scopes = [`chat:${chat.id}`, ...wider, "default:"].filter(Boolean);
  const menus = scopes.flatMap((scope) => [world.menus[`${scope}:${person.language}`], world.menus[`${scope}:`]]);
  return menus.find((menu) => menu?.length) ?? [];
}

export const membersOf = (chat) =>
  [...world.people.values()].filter((person) => ["creator", "administrator", "member"].includes(chat.members[person.id]));
