// Drawing the grid, and turning a mouse, a finger or the keyboard into cells.
import { cellName, placeOf } from "./drawing.js";
import { element, inLanguage, lootName, npcName, root, sideColour, sideName, words } from "./palette.js";

const frame = root.querySelector(".frame");
const board = root.querySelector(".board");
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let buttons = new Map();
let size = "";

function layOut({ width, height }) {
  size = `${width}×${height}`;
  buttons = new Map();
  board.style.setProperty("--columns", width);
  board.style.setProperty("--rows", height);
  const ruler = (className, text = "") => element("span", { className: `ruler ${className}` }, text);
  const parts = [ruler("top left")];
  for (let x = 0; x < width; x++) parts.push(ruler("top", cellName(x, 0)[0]));
  for (let y = 0; y < height; y++) {
    parts.push(ruler("left", y + 1));
    for (let x = 0; x < width; x++) {
      const button = element("button", { type: "button", tabIndex: x || y ? -1 : 0 });
      button.dataset.cell = cellName(x, y);
      buttons.set(button.dataset.cell, button);
      parts.push(button);
    }
  }
  board.replaceChildren(...parts);
}

// For a cell whose NPCs come only against a party of some size.
function partySize(npcs) {
  const least = Math.min(...npcs.map((npc) => npc.from_players ?? 1));
  const most = Math.max(...npcs.map((npc) => npc.up_to_players ?? Infinity));
  if (most === Infinity) return least > 1 && `${least}+`;
  return least === most ? `=${least}` : `${least}–${most}`;
}

export function drawCell(drawing, cell, { selected, faulty }) {
  const kind = drawing.kindAt(cell);
  const { name, toughness } = drawing.scene.objects[cell] ?? {};
  const loot = drawing.scene.loot[cell] ?? [];
  const npcs = drawing.npcsAt(cell);
  const start = drawing.startAt(cell);
  const piece = (className, text, side) => {
    const made = element("i", { className }, text);
    if (side) made.style.setProperty("--side", sideColour(drawing, side));
    return made;
  };
  const pieces = [
    kind !== "floor" && piece(kind, toughness === "unbreakable" ? "∞" : (toughness ?? "")),
    start && piece("start", start.number, start.side),
    npcs.length && piece("token", [...npcName(npcs[0])].slice(0, 2).join(""), npcs[0].side),
    npcs.length && partySize(npcs) && piece("party", partySize(npcs)),
    loot.length && piece("gem", "◆"),
  ];
  const said = [
    cell,
    kind !== "floor" && (inLanguage(name) || words[kind]),
    start && `${words.start}: ${sideName(drawing, start.side)}`,
    ...npcs.map(npcName),
    ...loot.map(lootName),
  ];
  const button = buttons.get(cell);
  button.classList.toggle("selected", cell === selected);
  button.classList.toggle("faulty", cell === faulty);
  button.title = button.ariaLabel = said.filter(Boolean).join(" · ");
  button.replaceChildren(...pieces.filter(Boolean));
}

export function drawBoard(drawing, marks) {
  if (size !== `${drawing.width}×${drawing.height}`) layOut(drawing);
  for (const cell of buttons.keys()) drawCell(drawing, cell, marks);
}

export const showCell = (cell) => buttons.get(cell)?.scrollIntoView({ block: "nearest", inline: "center" });

// A quick hand skips cells between two events.
function line(from, to) {
  const [[x, y], [lastX, lastY]] = [placeOf(from), placeOf(to)];
  const steps = Math.max(Math.abs(lastX - x), Math.abs(lastY - y));
  const along = (start, end, step) => Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps }, (_, step) => cellName(along(x, lastX, step + 1), along(y, lastY, step + 1)));
}

// A tool that `drags()` gets `touch` for each cell of a stroke; any other gets one for a tap.
export function listen({ drags, touch, finish, cancel }) {
  const fingers = new Map();
  let last = null;
  const cellUnder = (event) => document.elementFromPoint(event.clientX, event.clientY)?.dataset.cell;

  board.addEventListener("pointerdown", (event) => {
    if (!drags() || event.button || !event.target.dataset.cell) return;
    fingers.set(event.pointerId, event);
    if (fingers.size === 1) {
      touch((last = event.target.dataset.cell));
    } else if (last) {
      last = null;
      cancel();
    }
  });
  addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    fingers.set(event.pointerId, event);
    const cell = last && cellUnder(event);
    if (cell) {
      line(last, cell).forEach((next) => touch(next));
      last = cell;
    } else if (fingers.size > 1) {
      frame.scrollBy((before.clientX - event.clientX) / fingers.size, (before.clientY - event.clientY) / fingers.size);
    }
  });
  for (const [type, end] of [["pointerup", finish], ["pointercancel", cancel]]) {
    addEventListener(type, (event) => {
      if (!fingers.delete(event.pointerId) || !last) return;
      last = null;
      end();
    });
  }
  board.addEventListener("click", ({ target, detail }) => {
    const byKeyboard = detail === 0;
    if (!target.dataset.cell || (drags() && !byKeyboard)) return;
    touch(target.dataset.cell);
    finish();
  });
  board.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const [x, y] = placeOf(event.target.dataset.cell);
    buttons.get(cellName(x + step[0], y + step[1]))?.focus();
  });
}
