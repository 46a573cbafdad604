// The names of what can be put on a map. They only ever reach the page as text.
export const root = document.getElementById("editor");
export const words = root.dataset;
export const given = JSON.parse(document.getElementById("editor-data").textContent);

const COLOURS = ["#1f77c4", "#cf3b32", "#2b8a3e", "#8c4fc4", "#b86200", "#0c8585", "#c2367f", "#6b6b1f"];
const read = (page) => JSON.parse(page.getElementById("editor-palette").textContent);
let palette = read(document);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const inLanguage = (name) => (typeof name === "object" ? name?.[given.language] : name) ?? "";
export const isTable = (id) => palette.tables.some(([table]) => table === id);
export const aboutNpc = (id) => palette.npcs.find(([npc]) => npc === id)?.[2] ?? "";
export const npcName = (npc) => inLanguage(npc.name) || (palette.npcs.find(([id]) => id === npc.npc)?.[1] ?? "NPC");
export const sideColour = (drawing, side) => COLOURS[drawing.sides.indexOf(side) % COLOURS.length];

export function sideName(drawing, side) {
  const { side_names, free_for_all, starts } = drawing.scene;
  if (Object.hasOwn(side_names, side)) return inLanguage(side_names[side]);
  return free_for_all && Object.hasOwn(starts, side) ? words.players : side;
}

const lootGroups = () => [...palette.things, [words.tables, palette.tables]];
export const lootName = (id) => lootGroups().flatMap(([, things]) => things).find(([thing]) => thing === id)?.[1] ?? id;

// Options written in the page stay; the rest come from the palette.
export function fillChoices(within, drawing) {
  const option = ([id, name]) => new Option(name, id);
  for (const select of within.querySelectorAll("[data-choices]")) {
    const { choices } = select.dataset;
    const chosen = select.value;
    for (const old of select.querySelectorAll(":scope > .filled")) old.remove();
    const options =
      choices === "loot" ? lootGroups().map(([label, things]) => element("optgroup", { label }, ...things.map(option)))
      : choices === "sides" ? drawing.sides.map((side) => option([side, sideName(drawing, side)]))
      : palette[choices].map(option);
    for (const made of options) made.className = "filled";
    select.append(...options);
    select.value = chosen;
    if (select.selectedIndex < 0) select.selectedIndex = 0;
  }
}

// What the GM has invented in another tab is here when he comes back. Says whether there was any.
export async function refreshPalette() {
  const before = JSON.stringify(palette);
  try {
    palette = read(new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html"));
  } catch {
    // Offline or logged out: the old palette still serves.
  }
  return JSON.stringify(palette) !== before;
}
