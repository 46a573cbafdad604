// One chat on the screen, and what a person can do in it.
import { avatar, element, fullName } from "./elements.js";
import { drawPost, summary } from "./message.js";
import { Refusal, call, commandsFor, membersOf, world } from "./server.js";
import { language, translate, word } from "./words.js";

const TOAST_MS = 4000;
const ANSWER_SECONDS = 15;

export class Pane {
  constructor(id, showChat) {
    this.id = id;
    this.showChat = showChat;
    this.node = document.querySelector("#pane").content.firstElementChild.cloneNode(true);
    this.log = this.find(".log");
    this.input = this.find("textarea");
    this.menu = this.find(".menu");
    this.drawn = new Map();
    this.context = null;
    this.atBottom = true;
    this.listen();
  }

  get chat() {
    return world.chats.get(this.id);
  }

  get isPrivate() {
    return this.chat.type === "private";
  }

  get speaker() {
    const members = membersOf(this.chat);
    return members.find((person) => person.id === this.speakerId) ?? members[0];
  }

  find(selector) {
    return this.node.querySelector(selector);
  }

  listen() {
    this.find(".composer").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.input.oninput = () => this.typed();
    this.input.onkeydown = (event) => {
      const onPhone = matchMedia("(pointer: coarse)").matches;
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || onPhone) return;
      event.preventDefault();
      this.submit();
    };
    this.node.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      if (this.menu.hidden) this.setContext(null);
      this.menu.hidden = true;
    };
    this.find(".commands").onclick = () => (this.menu.hidden ? this.offerCommands("") : (this.menu.hidden = true));
    this.find(".context button").onclick = () => this.setContext(null);
    this.find(".start").onclick = () => this.open(`https://t.me/${world.bot.username}`);
    this.find("select").onchange = ({ target }) => this.act("change_person", { language: target.value });
    this.log.onclick = () => (this.menu.hidden = true);
    this.log.onscroll = () => {
      const { scrollHeight, scrollTop, clientHeight } = this.log;
      if (clientHeight) this.atBottom = scrollHeight - scrollTop - clientHeight < 60;
    };
    new ResizeObserver(() => this.keepAtBottom()).observe(this.log);
  }

  draw() {
    const { chat, isPrivate, speaker } = this;
    const who = isPrivate ? speaker : chat;
    const mustStart = isPrivate && (!speaker.started || speaker.blocked);
    translate(this.node);
    Object.assign(this.node.dataset, { chat: this.id, type: isPrivate ? "private" : "group" });
    this.node.ariaLabel = this.find("h2").textContent = fullName(who);
    this.find(".portrait").replaceChildren(avatar(who));
    const creator = membersOf(chat).find((person) => chat.members[person.id] === "creator");
    this.find("header p").textContent = isPrivate ? word("privateChat") : word("groupChat", creator ? fullName(creator) : "—");
    this.find("select").hidden = !isPrivate;
    this.find("select").value = speaker?.language;
    this.find(".start").hidden = !mustStart;
    this.find(".composer").hidden = mustStart || !speaker;
    this.find(".empty").hidden = chat.posts.size > 0;
    this.drawSpeakers();
    this.drawPosts();
    this.drawContext();
    this.keepAtBottom();
  }

  drawSpeakers() {
    const row = this.find(".speakers");
    const members = membersOf(this.chat);
    const look = JSON.stringify([language, members.map((person) => [person.id, fullName(person)])]);
    const chip = (person) => {
      const onclick = () => {
        this.speakerId = person.id;
        if (this.context?.kind === "edit") this.setContext(null);
        this.draw();
      };
      return element("button", { onclick, data: { speaker: person.id } }, avatar(person), fullName(person));
    };
    // Redrawing a button between the press and the release would lose the click.
    if (look !== this.speakersLook) row.replaceChildren(element("span", {}, word("actingAs")), ...members.map(chip));
    this.speakersLook = look;
    row.hidden = this.isPrivate;
    for (const node of row.querySelectorAll("button")) node.ariaPressed = String(+node.dataset.speaker === this.speaker.id);
  }

  drawPosts() {
    const { posts } = this.chat;
    const speaker = this.speaker?.id;
    for (const [id, { node }] of this.drawn) {
      if (posts.has(id)) continue;
      node.remove();
      this.drawn.delete(id);
    }
    for (const [id, post] of posts) {
      const old = this.drawn.get(id);
      const look = language + JSON.stringify(post);
      if (old?.look !== look) {
        const node = drawPost(post, this);
        if (old) old.node.replaceWith(node);
        else this.log.append(node);
        this.drawn.set(id, { node, look });
        if (!old && post.force_reply && id === [...posts.keys()].at(-1) && this.context?.kind !== "edit") {
          this.context = { kind: "reply", message: post.message, placeholder: post.force_reply.input_field_placeholder };
        }
      }
      this.drawn.get(id).node.classList.toggle("own", post.message.from.id === speaker);
    }
  }

  drawContext() {
    const { context } = this;
    this.find(".context").hidden = !context;
    this.find(".context b").textContent = context ? word(context.kind) : "";
    this.find(".context span").textContent = context ? summary(context.message) : "";
    this.input.placeholder = context?.placeholder ?? word("message");
  }

  keepAtBottom() {
    if (this.atBottom) this.log.scrollTop = this.log.scrollHeight;
  }

  reveal(id) {
    const node = this.drawn.get(id)?.node;
    node?.scrollIntoView({ block: "center", behavior: "smooth" });
    node?.animate({ opacity: [0.3, 1] }, 900);
  }

  setContext(kind, message) {
    if (kind === "edit" || this.context?.kind === "edit") this.write(kind === "edit" ? message.text : "");
    this.context = kind && { kind, message };
    this.drawContext();
    this.input.focus();
  }

  write(text) {
    this.input.value = text;
    this.typed();
  }

  typed() {
    const { input } = this;
    input.style.height = "auto";
    input.style.height = `${input.scrollHeight}px`;
    if (/^\/\w*$/.test(input.value)) this.offerCommands(input.value.slice(1).toLowerCase());
    else this.menu.hidden = true;
  }

  offerCommands(prefix) {
    const item = ({ command, description }) => {
      const onclick = () => {
        if (/^\/\w*$/.test(this.input.value)) this.write("");
        this.menu.hidden = true;
        this.say(`/${command}`);
      };
      return element("button", { role: "menuitem", onclick }, element("b", {}, `/${command}`), element("span", {}, description));
    };
    const items = commandsFor(this.chat, this.speaker).filter(({ command }) => command.startsWith(prefix)).map(item);
    this.menu.replaceChildren(...(items.length ? items : [element("p", {}, word("noCommands"))]));
    this.menu.hidden = !items.length && prefix !== "";
  }

  toast(text) {
    const toast = Object.assign(this.find(".toast"), { textContent: text, hidden: false });
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
  }

  // Gives undefined, and says why, if the server could not do it.
  async act(name, fields) {
    try {
      return await call(name, { user: this.speaker.id, ...fields });
    } catch (error) {
      this.toast(error instanceof Refusal ? error.message : word("notSent"));
    }
  }

  async submit() {
    const { context } = this;
    const text = this.input.value;
    if (!text.trim()) return;
    this.setContext(null);
    this.write("");
    const id = context?.message.message_id;
    const sent = await (context?.kind === "edit"
      ? this.act("edit", { chat: this.id, message_id: id, text })
      : this.say(text, this.chat.posts.has(id) ? id : null));
    if (sent) return;
    this.context = context;
    this.drawContext();
    this.write([text, this.input.value].filter(Boolean).join("\n"));
  }

  say(text, replyTo = null) {
    // Telegram's apps complete a command in a group with the bot's name; privacy mode may need it.
    if (!this.isPrivate && !this.chat.bot_spoke_last) text = text.replace(/^\s*\/\w+(?=\s|$)/, `$&@${world.bot.username}`);
    this.atBottom = true;
    return this.act("say", { chat: this.id, text, reply_to: replyTo });
  }

  async press(message, button) {
    if (button.url) return this.open(button.url);
    if (button.copy_text) return navigator.clipboard.writeText(button.copy_text.text).then(() => this.toast(word("copied")));
    const user = this.speaker.id;
    const tap = { chat: this.id, message_id: message.message_id, data: button.callback_data, wait: ANSWER_SECONDS };
    const answer = await this.act("tap", tap);
    if (answer === null) this.toast(word("noAnswer"));
    if (answer?.url) await this.open(answer.url, user);
    if (answer?.text && answer.alert) {
      document.querySelector("#alert p").textContent = answer.text;
      document.querySelector("#alert").showModal();
    } else if (answer?.text) this.toast(answer.text);
  }

  async open(url, user = this.speaker.id) {
    if (!url.toLowerCase().startsWith(`https://t.me/${world.bot.username.toLowerCase()}`)) {
      if (/^https?:/i.test(url)) window.open(url, "_blank", "noreferrer");
      return;
    }
    const group = [...world.chats.values()].find((chat) => chat.type !== "private" && chat.members[user]);
    const message = await this.act("open_link", { user, url, group: group?.id });
    if (message) this.showChat(message.chat.id);
  }
}
