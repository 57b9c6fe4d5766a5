// An invisible, focusable element over a panel. It reports the pointer and the keys.
import { KINDS } from "./layout.js";
import { clamp } from "./pen.js";
import { isSaveKey } from "./save_key.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const KEY_HELP = {
  point: "Arrow keys move from cell to cell.",
  edit: "Arrow keys choose a cell. Type a number, then press Enter or Tab. Escape, then Tab, leaves the grid.",
  paint: "Arrow keys choose a cell. Space switches it on or off.",
  draw: "Arrow keys move the pen. Hold Shift to draw.",
};

export function make(tag, className, parent, attributes = {}) {
  const element = Object.assign(document.createElement(tag), { className });
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

function cover(element, box, outer) {
  const percent = (length, whole) => `${(100 * length) / whole}%`;
  Object.assign(element.style, {
    left: percent(box.x - outer.x, outer.w),
    top: percent(box.y - outer.y, outer.h),
    width: percent(box.w, outer.w),
    height: percent(box.h, outer.h),
  });
}

export class Surface {
  cell = { row: 0, column: 0, index: 0 };
  input = null; // the open editor
  tabbing = false; // Tab goes from cell to cell only once one has been edited, so that nobody is trapped.

  /** `report(event)` tells Python. `ink(panel, points)` shows a stroke before Python has answered. */
  constructor(parent, report, ink) {
    this.element = make("div", "cnnlab-surface", parent, { tabindex: 0, role: "application" });
    this.cursor = make("div", "cnnlab-cursor", this.element);
    this.report = (type, details) => report({ type, panel: this.panel.name, ...this.cell, ...details });
    this.ink = ink;
    this.element.onpointerdown = (event) => this.onPointer(event, true);
    this.element.onpointermove = (event) => this.onPointer(event, false);
    this.element.onclick = (event) => event.target === this.element && this.panel.action === "edit" && this.edit();
    this.element.addEventListener("focusout", ({ relatedTarget }) => (this.tabbing &&= this.element.contains(relatedTarget)));
    this.element.onkeydown = (event) => {
      if (event.target !== this.element || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!this.onKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
  }

  update(panel, whole, settled) {
    this.panel = panel;
    const keys = KEY_HELP[panel.action] + (panel.count > 1 ? " Page Up and Page Down change map." : "");
    this.element.setAttribute("aria-label", `${panel.name}. ${keys}`);
    Object.assign(this.element.dataset, { surface: panel.name, action: panel.action });
    cover(this.element, panel.box, whole);
    this.moveTo(settled && !this.input && panel.selected ? panel.selected : this.cell);
  }

  /** Says whether this is another cell than before. */
  moveTo({ row, column, index }) {
    const { rows, columns, count, kind, box } = this.panel;
    const before = JSON.stringify(this.cell);
    this.cell = { row: clamp(row, 0, rows - 1), column: clamp(column, 0, columns - 1), index: clamp(index, 0, count - 1) };
    cover(this.cursor, KINDS[kind].boxOf(this.panel, this.cell), box);
    return JSON.stringify(this.cell) !== before;
  }

  /** Where the pointer is in the panel, from 0 to 1, as [down, across]. */
  fractions({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [(clientY - top) / height, (clientX - left) / width];
  }

  onPointer(event, pressed) {
    if (this.input && (!pressed || event.target === this.input)) return;
    this.closeEditor(true);
    const { action, box, kind } = this.panel;
    const held = pressed ? event.button === 0 : this.element.hasPointerCapture(event.pointerId);
    if (pressed && held) this.element.setPointerCapture(event.pointerId);
    if (action === "draw") {
      if (held) this.stroke(pressed ? [] : [this.last], this.fractions(event));
      return;
    }
    const [down, across] = this.fractions(event);
    const moved = this.moveTo(KINDS[kind].cellAt(this.panel, box.x + across * box.w, box.y + down * box.h));
    if (action === "paint") {
      if (held && (pressed || moved)) this.report("paint", { start: pressed });
    } else if (this.panel.pointable) this.report("point");
  }

  stroke(from, to) {
    this.last = to;
    this.report("stroke", { points: [...from, to] });
    this.ink(this.panel, [...from, to]);
  }

  onKey({ key, shiftKey }) {
    const { action, rows, columns, pointable, horizontal } = this.panel;
    const { row, column, index } = this.cell;
    if (key in ARROWS) {
      const [down, across] = ARROWS[key];
      const step = Math.max(1, Math.round(Math.max(rows, columns) / (action === "draw" ? 14 : 64)));
      const sideways = horizontal ? down + across : across;
      this.moveTo({ row: row + down * step, column: column + sideways * step, index });
      const middle = (cell) => [(cell.row + 0.5) / rows, (cell.column + 0.5) / columns];
      if (action === "draw" && shiftKey) this.stroke([middle({ row, column })], middle(this.cell));
      if (action === "paint" && shiftKey) this.report("paint", { start: false });
    } else if ((key === "PageDown" || key === "PageUp") && this.panel.count > 1) {
      this.moveTo({ row, column, index: index + (key === "PageDown" ? 1 : -1) });
    } else if (key === "Tab") {
      return this.tabbing && this.tab(shiftKey);
    } else if (key === "Escape" && this.tabbing) {
      this.tabbing = false;
    } else if (action === "edit" && /^[-\d.,+]$/.test(key)) {
      this.edit(key);
    } else if ((key === "Enter" || key === " ") && !shiftKey) {
      if (action === "edit") this.edit();
      if (action === "paint") this.report("paint", { start: true });
    } else return key.length === 1; // A stray letter must not cut or convert the notebook's cell.
    if (pointable) this.report("point");
    return true;
  }

  /** Goes to the next cell in reading order, or the one before. Says whether there was one. */
  tab(backwards) {
    const { rows, columns } = this.panel;
    const place = this.cell.row * columns + this.cell.column + (backwards ? -1 : 1);
    if (place < 0 || place >= rows * columns) return false;
    this.moveTo({ row: Math.floor(place / columns), column: place % columns, index: 0 });
    this.edit();
    return true;
  }

  edit(typed) {
    this.closeEditor(true);
    const { row, column } = this.cell;
    const label = `${this.panel.name}, row ${row}, column ${column}`;
    const input = (this.input = make("input", "cnnlab-edit", this.cursor, { "aria-label": label, maxlength: 12 }));
    // The picture may lag behind the typing, so a number counts even if it is the one on show.
    this.typedIn = Boolean(typed);
    this.tabbing = true;
    input.value = typed ?? this.panel.numbers?.[row * this.panel.columns + column] ?? "";
    input.oninput = () => (this.typedIn = true);
    input.ondblclick = () => input.select(); // or else only the 1 of -1 is replaced
    input.onblur = () => this.closeEditor(true, false);
    input.onkeydown = (event) => this.onEditorKey(event);
    input.focus({ preventScroll: true });
    if (!typed) input.select();
  }

  onEditorKey(event) {
    if (isSaveKey(event)) return;
    const { key, shiftKey } = event;
    event.stopPropagation();
    const moving = key === "Tab" || (key in ARROWS && !shiftKey);
    if (!moving && key !== "Enter" && key !== "Escape") return;
    this.closeEditor(key !== "Escape");
    if (key === "Enter" || this.onKey(event)) event.preventDefault();
  }

  closeEditor(keep, refocus = true) {
    const { input } = this;
    if (!input) return;
    this.input = input.onblur = null;
    if (keep && this.typedIn && input.value.trim()) this.report("edit", { text: input.value });
    if (refocus) this.element.focus({ preventScroll: true });
    input.remove();
  }
}
