// The map editor: its tools, and keeping the page and the form in step with the drawing.
import { drawBoard, drawCell, listen, showCell } from "./board.js";
import { Drawing } from "./drawing.js";
import { drawInspector, drawSides, lootObstacle, showInspector, valueOf } from "./inspector.js";
import { aboutNpc, fillChoices, given, inLanguage, refreshPalette, root, sideName, words } from "./palette.js";

const DRAGGING = ["wall", "obstacle", "container", "floor", "start"];
const form = root.closest("form");
const find = (selector) => root.querySelector(selector);
const brush = (key) => valueOf(find(`[data-brush=${key}]`), key);
const tell = (text) => (find(".notice").textContent = text);

const drawing = new Drawing(given.drawing);
const marks = { selected: given.faultyCell, faulty: given.faultyCell };
let saved = given.unsaved ? "" : drawing.json;
let tool = "look";
let carried = null; // an NPC on its way to another cell

const editor = {
  drawing,

  // Panels are kept while one of their own controls is in use, or it would lose the focus.
  changed({ keepPanels = false } = {}) {
    drawing.settle();
    form.elements.drawing.value = drawing.json;
    drawBoard(drawing, marks);
    fillChoices(find(".brush"), drawing);
    find("[data-about-npc]").textContent = aboutNpc(brush("npc"));
    find("[data-size=width]").value = drawing.width;
    find("[data-size=height]").value = drawing.height;
    find("[data-alone]").checked = Boolean(drawing.scene.free_for_all);
    find("[data-do=undo]").disabled = !drawing.canUndo;
    find("[data-do=redo]").disabled = !drawing.canRedo;
    find("[data-do=addSide]").disabled = drawing.sides.length >= given.mostSides;
    offerInInteractions();
    if (keepPanels) return;
    drawInspector(editor, marks.selected);
    drawSides(editor);
  },

  putLoot(cell, thing) {
    const obstacle = lootObstacle(drawing, cell, thing);
    tell(obstacle || "");
    if (!obstacle) drawing.addLoot(cell, thing);
  },

  pickUp(npc) {
    chooseTool("look");
    carried = npc;
    tell(words.whereTo);
    showCell(npc.at);
  },
};

// An interaction can name an NPC or a side that has not been saved yet.
function offerInInteractions() {
  const names = drawing.scene.fighters.map((npc) => inLanguage(npc.name)).filter(Boolean);
  const choices = {
    '[name$="_who"], [name$="-against"]': new Map(names.map((name) => [name, name])),
    '[name$="_side"]': new Map(drawing.sides.map((side) => [side, sideName(drawing, side)])),
  };
  for (const [selector, labels] of Object.entries(choices)) {
    for (const select of form.querySelectorAll(`[data-list] select:is(${selector})`)) {
      const { value } = select;
      const kept = [...select.options].filter((option) => !option.value || (option.selected && !labels.has(value)));
      select.replaceChildren(...kept, ...[...labels].map(([id, label]) => new Option(label, id)));
      select.value = value;
    }
  }
}

function paintObject(cell, kind) {
  const traits = { name: brush("name"), toughness: brush("toughness") };
  if (kind === "obstacle" && !brush("liftable")) traits.liftable = false;
  drawing.paint(cell, kind, Object.fromEntries(Object.entries(traits).filter(([, value]) => value !== undefined)));
  if (kind === "container" && brush("inside")) editor.putLoot(cell, brush("inside"));
}

const TOOLS = {
  wall: (cell) => drawing.paint(cell, "wall"),
  floor: (cell) => drawing.paint(cell, "floor"),
  obstacle: (cell) => paintObject(cell, "obstacle"),
  container: (cell) => paintObject(cell, "container"),
  loot: (cell) => editor.putLoot(cell, brush("thing")),
  start: (cell) => (drawing.isFree(cell) || drawing.startAt(cell) ? drawing.addStart(cell, brush("startSide")) : tell(words.taken)),
  npc(cell) {
    if (drawing.isFree(cell)) drawing.scene.fighters.push({ npc: brush("npc"), side: brush("npcSide"), at: cell });
    else if (!drawing.npcsAt(cell).length) tell(words.taken);
  },
  look(cell) {
    if (!carried) return requestAnimationFrame(showInspector);
    if (cell !== carried.at && !drawing.isFree(cell)) return tell(words.taken);
    carried.at = cell;
    carried = null;
  },
};

function chooseTool(chosen) {
  tool = chosen;
  carried = null;
  tell("");
  root.classList.toggle("dragging", DRAGGING.includes(tool));
  for (const button of root.querySelectorAll("[data-tool]")) button.ariaPressed = button.dataset.tool === tool;
  for (const control of root.querySelectorAll("[data-for]")) control.hidden = !control.dataset.for.split(" ").includes(tool);
}

const ACTIONS = {
  undo: () => drawing.undo(),
  redo: () => drawing.redo(),
  addSide: () => drawing.addSide(words.side),
  zoom: () => (find("[data-do=zoom]").ariaPressed = root.classList.toggle("whole")),
};

function act(action) {
  chooseTool(tool); // undoing may take away the NPC that is being moved
  ACTIONS[action]();
  editor.changed();
}

listen({
  drags: () => DRAGGING.includes(tool),
  touch(cell) {
    document.activeElement.closest(".panels")?.querySelector(":focus").blur(); // what was being typed counts first
    tell("");
    TOOLS[tool](cell);
    marks.selected = DRAGGING.includes(tool) ? null : cell;
    marks.faulty = null;
    drawCell(drawing, cell, marks);
  },
  finish: () => editor.changed(),
  cancel: () => (drawing.revert(), editor.changed()),
});

root.addEventListener("click", ({ target }) => {
  const { tool: chosen, do: action } = target.closest("button")?.dataset ?? {};
  if (chosen) chooseTool(chosen);
  if (action) act(action);
});
root.addEventListener("keydown", (event) => {
  if (event.target.matches("input")) {
    if (event.key === "Enter") (event.preventDefault(), event.target.blur());
  } else if ((event.ctrlKey || event.metaKey) && event.code === "KeyZ") {
    event.preventDefault();
    act(event.shiftKey ? "redo" : "undo");
  }
});
for (const select of root.querySelectorAll("[data-size]")) {
  select.append(...Array.from({ length: given.longest }, (_, index) => new Option(index + 1)));
  select.addEventListener("change", () => {
    drawing.resize(+find("[data-size=width]").value, +find("[data-size=height]").value);
    editor.changed();
  });
}
find("[data-alone]").addEventListener("change", ({ target }) => {
  drawing.scene.free_for_all = target.checked;
  editor.changed();
});
find("[data-brush=npc]").addEventListener("change", () => editor.changed());

form.addEventListener("click", ({ target }) => target.matches("[data-add]") && offerInInteractions());
form.addEventListener("submit", () => (saved = drawing.json));
addEventListener("beforeunload", (event) => drawing.json !== saved && event.preventDefault());
addEventListener("focus", async () => (await refreshPalette()) && editor.changed());

chooseTool(tool);
editor.changed();
find("[data-brush=startSide]").value = Object.keys(drawing.scene.starts)[0] ?? drawing.sides[0];
find("[data-brush=npcSide]").value = drawing.sides.find((side) => !drawing.scene.starts[side]?.length) ?? drawing.sides[0];
if (marks.faulty) showCell(marks.faulty);
