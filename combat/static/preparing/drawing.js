// A brawl's map as it is being painted: the scene's own keys, with every change undoable.
export const MARKS = { floor: ".", wall: "#", obstacle: "o", container: "c" };

export const cellName = (x, y) => String.fromCharCode(65 + x) + (y + 1);
export const placeOf = (cell) => [cell.charCodeAt(0) - 65, cell.slice(1) - 1];

export class Drawing {
  #past = [];
  #future = [];

  constructor(scene) {
    this.scene = { starts: {}, side_names: {}, objects: {}, loot: {}, fighters: [], ...scene };
    this.settled = this.json;
  }

  get json() { return JSON.stringify(this.scene); }
  get rows() { return this.scene.map.split("\n"); }
  get width() { return this.rows[0].length; }
  get height() { return this.rows.length; }
  get canUndo() { return this.#past.length > 0; }
  get canRedo() { return this.#future.length > 0; }

  get sides() {
    const { side_names, starts, fighters } = this.scene;
    return [...new Set([...Object.keys(side_names), ...Object.keys(starts), ...fighters.map((npc) => npc.side)])];
  }

  // Everything since the last call becomes one step to undo.
  settle() {
    if (this.json === this.settled) return;
    this.#past.push(this.settled);
    this.#future = [];
    this.settled = this.json;
  }

  revert() { this.scene = JSON.parse(this.settled); }
  undo() { this.#travel(this.#past, this.#future); }
  redo() { this.#travel(this.#future, this.#past); }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.settled);
    this.settled = from.pop();
    this.revert();
  }

  kindAt(cell) {
    const [x, y] = placeOf(cell);
    return Object.keys(MARKS).find((kind) => MARKS[kind] === this.rows[y]?.[x]);
  }

  npcsAt(cell) { return this.scene.fighters.filter((npc) => npc.at === cell); }

  startAt(cell) {
    const [side, cells] = Object.entries(this.scene.starts).find(([, cells]) => cells.includes(cell)) ?? [];
    return cells && { side, number: cells.indexOf(cell) + 1 };
  }

  isFree(cell) { return this.kindAt(cell) === "floor" && !this.npcsAt(cell).length && !this.startAt(cell); }

  isUsed(side) { return this.scene.starts[side]?.length > 0 || this.scene.fighters.some((npc) => npc.side === side); }

  holdsLoot(cell) {
    const kind = this.kindAt(cell);
    const { toughness = kind === "wall" ? "unbreakable" : 1, liftable = kind === "obstacle" } = this.scene.objects[cell] ?? {};
    return toughness !== "unbreakable" || liftable;
  }

  // Whatever was on the cell goes.
  paint(cell, kind, traits = {}) {
    this.#clear(cell);
    const [x, y] = placeOf(cell);
    const rows = this.rows;
    rows[y] = rows[y].slice(0, x) + MARKS[kind] + rows[y].slice(x + 1);
    this.scene.map = rows.join("\n");
    if (Object.keys(traits).length) this.scene.objects[cell] = traits;
  }

  #clear(cell) {
    delete this.scene.objects[cell];
    delete this.scene.loot[cell];
    this.scene.fighters = this.scene.fighters.filter((npc) => npc.at !== cell);
    this.removeStart(cell);
  }

  removeStart(cell) {
    const start = this.startAt(cell);
    if (start) this.scene.starts[start.side].splice(start.number - 1, 1);
  }

  addStart(cell, side) {
    if (this.startAt(cell)?.side === side) return;
    this.removeStart(cell);
    (this.scene.starts[side] ??= []).push(cell);
  }

  addLoot(cell, thing) { (this.scene.loot[cell] ??= []).push(thing); }

  addSide(word) {
    let number = this.sides.length + 1;
    while (this.sides.includes(`side${number}`)) number++;
    this.scene.side_names[`side${number}`] = `${word} ${number}`;
  }

  removeSide(side) {
    delete this.scene.side_names[side];
    delete this.scene.starts[side];
  }

  resize(width, height) {
    const rows = this.rows;
    rows.forEach((row, y) => {
      for (let x = y < height ? width : 0; x < row.length; x++) this.#clear(cellName(x, y));
    });
    const row = (_, y) => (rows[y] ?? "").slice(0, width).padEnd(width, MARKS.floor);
    this.scene.map = Array.from({ length: height }, row).join("\n");
  }
}
