// Grids, photos and sheets of maps: one or more equal tiles of cells.
import { UNACCELERATED, clamp, grow } from "./pen.js";

const TILE_LABEL = 15;
const LEGEND = 18;
const SMALLEST_NUMBERED_CELL = 14;

/** The tiles, one above the other, with one pixel for each cell. `kept` lasts between frames. */
function bitmap(panel, buffers, kept) {
  const [width, height, key] = [panel.columns, panel.rows * panel.count, panel.pixels + panel.table];
  if (kept.key === key) return kept;
  if (kept.image?.width !== width || kept.image?.height !== height) {
    kept.image = new ImageData(width, height);
    kept.canvas = Object.assign(document.createElement("canvas"), { width, height });
  }
  const [bytes, pixels] = [buffers.get(panel.pixels), new Uint32Array(kept.image.data.buffer)];
  if (panel.table) {
    const table = packColours(buffers.get(panel.table), new Uint32Array(256));
    for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = table[bytes[cell]];
  } else packColours(bytes, pixels);
  kept.canvas.getContext("2d", UNACCELERATED).putImageData(kept.image, 0, 0);
  return Object.assign(kept, { key });
}

function packColours(rgb, packed) {
  for (let n = 0; n < packed.length; n++) {
    packed[n] = rgb[3 * n] | (rgb[3 * n + 1] << 8) | (rgb[3 * n + 2] << 16) | (255 << 24);
  }
  return packed;
}

/** The size of a tile, the step from one to the next, and the size of them all. */
function spacing(panel, unit) {
  const [h, w] = panel.tile.map((length) => length * unit);
  if (panel.stacked) {
    const depth = panel.stacked * unit;
    const step = depth / Math.max(1, panel.count - 1);
    return { w, h, step, width: w + depth, height: h + depth };
  }
  const gap = clamp(Math.round(w / panel.columns / 2), 3, 8);
  const [dx, dy] = [w + gap, h + gap + (panel.titles ? TILE_LABEL : 0)];
  const down = Math.ceil(panel.count / panel.across);
  return { w, h, dx, dy, width: dx * panel.across - gap, height: dy * down - gap };
}

function tileBox(panel, index) {
  const { w, h, dx, dy, step } = spacing(panel, panel.unit);
  const { x, y } = panel.box;
  if (panel.stacked) return { x: x + index * step, y: y + (panel.count - 1 - index) * step, w, h };
  return { x: x + (index % panel.across) * dx, y: y + Math.floor(index / panel.across) * dy, w, h };
}

function cellsBox(panel, { row, column, index = 0, height = 1, width = 1 }) {
  const tile = tileBox(panel, index ?? 0);
  const [w, h] = [tile.w / panel.columns, tile.h / panel.rows];
  return { x: tile.x + column * w, y: tile.y + row * h, w: width * w, h: height * h };
}

function paintCells(pen, panel, index, rgba) {
  const { paper, muted, ink, accent } = pen.theme;
  const { rows, columns } = panel;
  const [dim, hidden, dashed] = [panel.dim, panel.hidden, panel.dashed].map((cells) => new Set(cells));
  const tile = tileBox(panel, index);
  const side = tile.w / columns;
  const boxOf = (cell) => cellsBox(panel, { row: Math.floor(cell / columns), column: cell % columns, index });
  for (const cell of panel.dashed) {
    pen.fill(boxOf(cell), paper, 0.88);
    pen.fill(boxOf(cell), accent("blue"), 0.22);
  }
  for (const cell of panel.dim) pen.fill(boxOf(cell), paper, 0.72);
  for (const cell of panel.hidden) pen.fill(boxOf(cell), paper);
  if (side >= 9) {
    const { x, y, w, h } = tile;
    const faint = "rgb(128 128 128 / 0.35)";
    for (let n = 1; n < columns; n++) pen.fill({ x: x + n * side - 0.5, y, w: 1, h }, faint);
    for (let n = 1; n < rows; n++) pen.fill({ x, y: y + n * side - 0.5, w, h: 1 }, faint);
  }
  for (const cell of panel.dashed) pen.outline(grow(boxOf(cell), -side / 12), dim.has(cell) ? pen.theme.rule : accent("blue"), 1, [3, 2]);
  if (!panel.numbers || side < SMALLEST_NUMBERED_CELL) return;
  const depth = panel.numbers.length / (panel.count * rows * columns); // In colour, a cell has three.
  const longest = panel.numbers.reduce((best, text) => (text.length > best.length ? text : best));
  const size = Math.min(16, side * Math.min(0.56, 0.86 / depth), (side * 0.84 * 10) / pen.measure(longest, { size: 10 }));
  if (size < 6.5) return;
  for (let cell = 0; cell < rows * columns; cell++) {
    if (hidden.has(cell)) continue;
    const at = index * rows * columns + cell;
    const light = 0.3 * rgba[4 * at] + 0.59 * rgba[4 * at + 1] + 0.11 * rgba[4 * at + 2] > 125;
    const colour = dim.has(cell) ? muted : dashed.has(cell) ? ink : light ? "#000" : "#fff";
    const { x, y } = boxOf(cell);
    for (let n = 0; n < depth; n++) {
      const middle = y + side / 2 + 0.5 + (n - (depth - 1) / 2) * size * 1.05;
      pen.write(panel.numbers[at * depth + n], x + side / 2, middle, { size, colour, most: side - 2 });
    }
  }
}

function paintMark(pen, panel, mark, index) {
  let box = cellsBox(panel, { ...mark, index });
  box = grow(box, Math.max(0, 6 - Math.min(box.w, box.h)) / 2);
  const width = mark.dashed || box.w < 16 ? 2 : 3;
  const colour = pen.theme.accent(mark.colour);
  pen.outline(box, pen.theme.paper, width + (box.w < 16 ? 1 : 2));
  pen.outline(box, colour, width, mark.dashed ? [5, 3] : []);
  if (!mark.label) return;
  const style = { size: 11, bold: true, colour: pen.theme.paper };
  const w = pen.measure(mark.label, style) + 8;
  pen.fill({ x: box.x - 1, y: box.y - 15, w, h: 15 }, colour);
  pen.write(mark.label, box.x - 1 + w / 2, box.y - 7, style);
}

function paintLegend(pen, panel, table) {
  const [x, y] = [panel.box.x + panel.box.w / 2, panel.box.y + panel.box.h + 11];
  const half = Math.round(Math.min(40, panel.box.w / 6));
  for (let step = 0; step < 2 * half; step++) {
    const from = 3 * Math.round((step / (2 * half - 1)) * (table.length / 3 - 1));
    const colour = `rgb(${table[from]} ${table[from + 1]} ${table[from + 2]})`;
    pen.fill({ x: x - half + step, y: y - 4, w: 1.5, h: 8 }, colour);
  }
  const style = { size: 11, colour: pen.theme.muted };
  pen.write(panel.legend[0], x - half - 5, y, { ...style, align: "right" });
  pen.write(panel.legend[1], x + half + 5, y, { ...style, align: "left" });
}

export const tiles = {
  measure(pen, panel, unit) {
    const { width, height } = spacing(panel, unit);
    const room = { w: Math.max(width, panel.room[1] * unit), h: Math.max(height, panel.room[0] * unit) };
    return { w: width, h: height, room, foot: panel.legend ? LEGEND : 0 };
  },

  paint(pen, panel, buffers, kept) {
    const { canvas, image } = bitmap(panel, buffers, kept);
    const { rows, columns, count } = panel;
    for (let index = count - 1; index >= 0; index--) {
      const box = tileBox(panel, index);
      pen.context.imageSmoothingEnabled = box.w < 1.5 * columns;
      pen.context.drawImage(canvas, 0, index * rows, columns, rows, box.x, box.y, box.w, box.h);
      paintCells(pen, panel, index, image.data);
      pen.outline(box, pen.theme.rule);
      if (panel.titles && !panel.stacked) {
        pen.write(panel.titles[index], box.x + box.w / 2, box.y + box.h + 9, { size: 11, most: box.w });
      }
    }
    for (const mark of panel.marks) {
      const indices = mark.index === null ? Array(count).keys() : [mark.index];
      for (const index of indices) paintMark(pen, panel, mark, index);
    }
    if (panel.legend) paintLegend(pen, panel, buffers.get(panel.table));
  },

  boxOf: cellsBox,

  /** The cell nearest to a point. */
  cellAt(panel, x, y) {
    const distance = (index) => {
      const box = tileBox(panel, index);
      return Math.hypot(x - clamp(x, box.x, box.x + box.w), y - clamp(y, box.y, box.y + box.h));
    };
    const distances = Array.from({ length: panel.count }, (_, index) => distance(index));
    const index = distances.indexOf(Math.min(...distances));
    const box = tileBox(panel, index);
    const along = (offset, length, cells) => clamp(Math.floor((offset / length) * cells), 0, cells - 1);
    return { row: along(y - box.y, box.h, panel.rows), column: along(x - box.x, box.w, panel.columns), index };
  },
};
