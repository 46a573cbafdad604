// The panels beside the map: what is on the selected cell, and the sides.
import { aboutNpc, element, fillChoices, inLanguage, isTable, lootName, root, sideColour, sideName, words } from "./palette.js";

const panel = root.querySelector(".inspector");
const NUMBERS = ["toughness", "max_hp", "from_players", "up_to_players"];

function part(name, drawing) {
  const made = root.querySelector(`[data-part=${name}]`).content.firstElementChild.cloneNode(true);
  fillChoices(made, drawing);
  return made;
}

// Undefined for a control that is left empty.
export function valueOf(control, key) {
  if (control.type === "checkbox") return control.checked;
  const text = control.value.trim();
  if (key === "weapon" && text === "null") return null;
  if (key === "npc" && text === "true") return true;
  return text === "" ? undefined : NUMBERS.includes(key) && Number.isFinite(+text) ? +text : text;
}

function bind(controls, shown, set) {
  for (const control of controls.querySelectorAll("[data-key]")) {
    const { key } = control.dataset;
    if (control.type === "checkbox") {
      control.checked = shown[key];
    } else {
      const text = key === "weapon" && shown[key] === null ? "null" : String(inLanguage(shown[key]));
      control.value = text;
      // A file may give what the list does not offer, such as a toughness of 10.
      if (control.selectedIndex < 0) control.append(new Option(shown[key] === true ? "—" : text, text, true, true));
    }
    control.addEventListener("change", () => set(key, valueOf(control, key)));
  }
  return controls;
}

function removeButton(onclick, disabled = false) {
  return element("button", { type: "button", className: "remove", ariaLabel: words.remove, onclick, disabled }, "✕");
}

// Why this loot cannot go there, if it cannot.
export function lootObstacle(drawing, cell, thing) {
  if (drawing.kindAt(cell) === "floor") return isTable(thing) && words.needsObject;
  return !drawing.holdsLoot(cell) && words.locked;
}

function objectPart(editor, cell, kind) {
  const { drawing } = editor;
  const shown = { liftable: kind === "obstacle", ...drawing.scene.objects[cell] };
  return bind(part("object", drawing), shown, (key, value) => {
    (drawing.scene.objects[cell] ??= {})[key] = value;
    editor.changed({ keepPanels: true });
  });
}

function lootPart(editor, cell) {
  const { drawing } = editor;
  const controls = part("loot", drawing);
  const row = (thing, index, things) =>
    element("li", {}, lootName(thing), removeButton(() => (things.splice(index, 1), editor.changed())));
  controls.querySelector("ul").append(...(drawing.scene.loot[cell] ?? []).map(row));
  controls.querySelector("select").addEventListener("change", ({ target }) => {
    editor.putLoot(cell, target.value);
    editor.changed();
  });
  return controls;
}

function npcPart(editor, npc) {
  const { drawing } = editor;
  const controls = part("npc", drawing);
  const describe = () => (controls.querySelector("[data-about]").textContent = aboutNpc(npc.npc));
  describe();
  controls.querySelector("[data-move]").onclick = () => editor.pickUp(npc);
  controls.querySelector("[data-take-off]").onclick = () => {
    drawing.scene.fighters = drawing.scene.fighters.filter((other) => other !== npc);
    editor.changed();
  };
  return bind(controls, npc, (key, value) => {
    npc[key] = value;
    describe();
    editor.changed({ keepPanels: true });
  });
}

export function drawInspector(editor, cell) {
  const kind = cell && editor.drawing.kindAt(cell);
  panel.hidden = !kind;
  if (!kind) return;
  panel.querySelector("h2").textContent = `${cell} · ${words[kind]}`;
  panel.querySelector("div").replaceChildren(
    ...editor.drawing.npcsAt(cell).map((npc) => npcPart(editor, npc)),
    ...(kind === "floor" ? [] : [objectPart(editor, cell, kind)]),
    lootPart(editor, cell),
  );
}

export const showInspector = () => panel.querySelector("h2").scrollIntoView({ block: "nearest", behavior: "smooth" });

export function drawSides(editor) {
  const { drawing } = editor;
  const row = (side) => {
    const swatch = element("i", { className: "token" });
    swatch.style.setProperty("--side", sideColour(drawing, side));
    const name = element("input", { value: sideName(drawing, side), maxLength: 32, ariaLabel: words.side });
    name.addEventListener("change", () => {
      if (name.value.trim()) drawing.scene.side_names[side] = name.value.trim();
      name.value = sideName(drawing, side);
      editor.changed({ keepPanels: true });
    });
    const remove = () => (drawing.removeSide(side), editor.changed());
    return element("div", {}, swatch, name, removeButton(remove, drawing.isUsed(side) || drawing.sides.length < 2));
  };
  root.querySelector(".sides").replaceChildren(...drawing.sides.map(row));
}
