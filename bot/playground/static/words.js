const WORDS = {
  en: {
    playground: "playground",
    hint: "You are every player here. Press Start in a private chat and try /spar, or send /duel in the group and accept as another player.",
    names: ["Anna", "Boris", "Vera"],
    group: "Punch Club",
    chats: "Chats",
    addPlayer: "Add a player",
    theme: "Light or dark",
    otherLanguage: "RU",
    switchLanguage: "По-русски",
    offline: "No connection to the playground. Is it still running? Reconnecting…",
    notSent: "Not sent: no connection to the playground.",
    noAnswer: "The bot did not answer.",
    copied: "Copied",
    close: "Close",
    name: "Name",
    playerLanguage: "Player's language",
    cancel: "Cancel",
    add: "Add",
    empty: "No messages here yet",
    actingAs: "You are",
    commands: "Commands",
    noCommands: "The bot has no commands here",
    message: "Message",
    send: "Send",
    start: "Start",
    privateChat: "private chat with the bot",
    groupChat: "group · administrator: {name}",
    unread: "Unread",
    reply: "Reply",
    edit: "Edit",
    edited: "edited",
    photo: "Photo",
    spoiler: "Show hidden text",
    expand: "Expand or fold the quote",
    unheard: "In a group the bot sees only commands and replies to it",
    joined: "{name} joins the group",
    left: "{name} leaves the group",
    changed: "The group's settings have changed",
  },
  ru: {
    playground: "песочница",
    hint: "Здесь вы играете за всех. Нажмите «Запустить» в личном чате и попробуйте /spar или отправьте /duel в группу и примите вызов за другого игрока.",
    names: ["Анна", "Борис", "Вера"],
    group: "Клуб",
    chats: "Чаты",
    addPlayer: "Добавить игрока",
    theme: "Светлая или тёмная тема",
    otherLanguage: "EN",
    switchLanguage: "In English",
    offline: "Нет связи с песочницей. Она ещё запущена? Подключаемся…",
    notSent: "Не отправлено: нет связи с песочницей.",
    noAnswer: "Бот не ответил.",
    copied: "Скопировано",
    close: "Закрыть",
    name: "Имя",
    playerLanguage: "Язык игрока",
    cancel: "Отмена",
    add: "Добавить",
    empty: "Здесь пока нет сообщений",
    actingAs: "Вы сейчас",
    commands: "Команды",
    noCommands: "Здесь у бота нет команд",
    message: "Сообщение",
    send: "Отправить",
    start: "Запустить",
    privateChat: "личный чат с ботом",
    groupChat: "группа · администратор: {name}",
    unread: "Непрочитанные",
    reply: "Ответить",
    edit: "Изменить",
    edited: "изменено",
    photo: "Фото",
    spoiler: "Показать скрытый текст",
    expand: "Развернуть или свернуть цитату",
    unheard: "В группе бот видит только команды и ответы на свои сообщения",
    joined: "{name} теперь в группе",
    left: "{name} покидает группу",
    changed: "Настройки группы изменились",
  },
};

export let language = localStorage.language ?? (navigator.language.startsWith("ru") ? "ru" : "en");

export function switchLanguage() {
  language = localStorage.language = language === "ru" ? "en" : "ru";
}

export function word(key, name) {
  const text = WORDS[language][key];
  return name === undefined ? text : text.replace("{name}", () => name);
}

export function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of root.querySelectorAll("[data-label]")) node.ariaLabel = node.title = word(node.dataset.label);
}
