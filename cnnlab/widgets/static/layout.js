// Gives each panel its box. Grids share one cell size, the largest at which everything fits.
import { bars, chart } from "./charts.js";
import { tiles } from "./tiles.js";
import { symbol, text } from "./words.js";

export const KINDS = { tiles, bars, chart, symbol, text };
const HEADING = 22;
const GAP = { x: 16, y: 10 };
const LARGEST_UNIT = 52;
const LARGEST_STRETCH = 320;
const NAME = { size: 13, bold: true };

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const most = (parts, length) => Math.max(0, ...parts.map((part) => part[length]));
const headingWidth = (pen, { name, shape }) => pen.measure(name, NAME) + (shape ? pen.measure(shape) + 6 : 0);

function row(parts) {
  // Signs line up with the pictures beside them, not with those pictures' headings.
  if (parts.some(({ head }) => head)) {
    for (const part of parts.filter(({ panel }) => panel?.kind === "symbol")) part.head = HEADING;
  }
  const w = total(parts.map((part) => part.w)) + (parts.length - 1) * GAP.x;
  return { parts, across: true, stretch: parts.some(({ stretch }) => stretch), w, h: most(parts, "h"), foot: most(parts, "foot") };
}

function column(parts) {
  const h = total(parts.map((part) => part.h + part.foot)) + (parts.length - 1) * GAP.y;
  return { parts, across: false, stretch: parts.some(({ stretch }) => stretch), w: most(parts, "w"), h, foot: 0 };
}

/** A row, broken like text into lines no wider than `widest`. A sign stays with what follows it. */
function wrapped(parts, widest) {
  const lines = [[]];
  for (const part of parts) {
    const line = lines.at(-1);
    if (!line.length || row([...line, part]).w <= widest) line.push(part);
    else lines.push(line.length > 1 && line.at(-1).panel?.kind === "symbol" ? [line.pop(), part] : [part]);
  }
  return lines.length > 1 ? column(lines.map(row)) : row(parts);
}

/** Lists nest alternately: the scene runs downwards, its rows across, a list in a row downwards. */
function measureNode(pen, node, panels, unit, widest, across) {
  if (Array.isArray(node)) {
    const parts = node.filter((part) => part.length !== 0).map((part) => measureNode(pen, part, panels, unit, widest, !across));
    return !across ? column(parts) : widest < Infinity ? wrapped(parts, widest) : row(parts);
  }
  const panel = panels[node];
  const body = KINDS[panel.kind].measure(pen, panel, unit, widest);
  const room = body.room ?? body;
  const head = panel.name ? HEADING : 0;
  const w = Math.max(room.w, headingWidth(pen, panel));
  return { panel, body, head, w, h: room.h + head, foot: body.foot ?? 0, stretch: body.stretch };
}

function placeNode(node, { x, y, w, h }, unit) {
  if (node.panel) {
    const body = node.stretch ? { w, h: h - node.head } : node.body;
    const [left, top] = [x + (w - body.w) / 2, y + node.head + (h - node.head - body.h) / 2];
    Object.assign(node.panel, { unit, box: { x: Math.round(left), y: Math.round(top), w: body.w, h: body.h } });
    return;
  }
  const stretchy = node.parts.filter((part) => part.stretch).length;
  let spare = Math.max(0, node.across ? w - node.w : h - node.h);
  const extra = stretchy && Math.min(LARGEST_STRETCH, spare / stretchy);
  spare -= extra * stretchy;
  const air = Math.min(14, spare / node.parts.length);
  let along = (node.across ? x : y) + (spare - air * (node.parts.length - 1)) / 2;
  for (const part of node.parts) {
    const length = (node.across ? part.w : part.h) + (part.stretch ? extra : 0);
    placeNode(part, node.across ? { x: along, y, w: length, h } : { x, y: along, w, h: length }, unit);
    along += length + air + (node.across ? GAP.x : GAP.y + part.foot);
  }
}

/** Sets each panel's `box`. Says whether they all fit. */
export function arrange(pen, { layout, panels }, area, wrap) {
  const measure = (unit) => measureNode(pen, layout, panels, unit, wrap ? area.w : Infinity, false);
  const fits = ({ w, h }) => w <= area.w && h <= area.h;
  let [low, high] = [4, LARGEST_UNIT + 1];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(measure(middle))) low = middle;
    else high = middle;
  }
  const scene = measure(low);
  placeNode(scene, area, low);
  return fits(scene);
}

export function paintHeading(pen, panel) {
  const [x, y] = [panel.box.x + (panel.box.w - headingWidth(pen, panel)) / 2, panel.box.y - 12];
  pen.write(panel.name, x, y, { ...NAME, align: "left" });
  const after = x + pen.measure(panel.name, NAME) + 6;
  pen.write(panel.shape, after, y, { align: "left", colour: pen.theme.muted });
}
