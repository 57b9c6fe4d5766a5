// Bar charts and line charts. Positions arrive as fractions of the axes, from 0 to 1.
import { clamp } from "./pen.js";

const AXIS_TEXT = { size: 11 };

const stretchy = (pen, panel, unit, room) => ({ w: Math.min(panel.width, room), h: panel.height, stretch: panel.stretch });
const widest = (pen, texts, style) => Math.max(0, ...texts.map((text) => pen.measure(text, style)));

function barSlot(panel, { column }) {
  const { x, y, w, h } = panel.box;
  if (panel.horizontal) return { x, y: y + (column * h) / panel.columns, w, h: h / panel.columns };
  return { x: x + (column * w) / panel.columns, y, w: w / panel.columns, h };
}

export const bars = {
  measure: stretchy,

  paint(pen, panel) {
    const { ink, muted, accent } = pen.theme;
    const { x, y, w, h } = panel.box;
    const left = x + widest(pen, panel.names, { bold: true }) + 8;
    const right = x + w - Math.max(38, widest(pen, panel.numbers, { bold: true }) + 6);
    const bottom = y + h - (panel.zero > 0 ? 34 : 18);
    const across = (fraction) => left + fraction * (right - left);
    const up = (fraction) => bottom - fraction * (bottom - y - 16);
    panel.ends.forEach((end, column) => {
      const slot = barSlot(panel, { column });
      const bold = panel.highlight.includes(column);
      const colour = accent(bold ? "pink" : "blue");
      const [name, text] = [panel.names[column], panel.numbers[column]];
      const [low, high] = [Math.min(end, panel.zero), Math.max(end, panel.zero)];
      if (panel.horizontal) {
        const [middle, thick] = [slot.y + slot.h / 2, Math.min(34, slot.h * 0.7)];
        pen.fill({ x: across(low), y: middle - thick / 2, w: across(high) - across(low), h: thick }, colour);
        pen.write(name, left - 7, middle, { bold, align: "right" });
        pen.write(text, across(high) + 5, middle, { bold, align: "left", colour: bold ? ink : muted });
      } else {
        const [middle, thick] = [slot.x + slot.w / 2, Math.min(56, slot.w * 0.7)];
        pen.fill({ x: middle - thick / 2, y: up(high), w: thick, h: up(low) - up(high) }, colour);
        pen.write(name, middle, y + h - 7, { bold, most: slot.w });
        const style = { ...AXIS_TEXT, bold, most: slot.w, colour: bold ? ink : muted };
        pen.write(text, middle, up(end) + (end < panel.zero ? 9 : -8), style);
      }
    });
    const [level, upright] = [up(panel.zero), across(panel.zero)];
    pen.line(panel.horizontal ? [[upright, y], [upright, y + h]] : [[x, level], [x + w, level]], muted);
  },

  boxOf: barSlot,

  cellAt(panel, x, y) {
    const { box, columns } = panel;
    const fraction = panel.horizontal ? (y - box.y) / box.h : (x - box.x) / box.w;
    return { row: 0, column: clamp(Math.floor(fraction * columns), 0, columns - 1), index: 0 };
  },
};

function paintKey(pen, series, middle, y) {
  const widths = series.map(({ name }) => pen.measure(name, AXIS_TEXT) + 36);
  let x = middle - widths.reduce((sum, width) => sum + width, -12) / 2;
  series.forEach(({ name, colour, style }, n) => {
    paintSeries(pen, style === "dots" ? [[x + 12, y]] : [[x, y], [x + 18, y]], colour, style);
    pen.write(name, x + 24, y, { ...AXIS_TEXT, align: "left" });
    x += widths[n];
  });
}

function paintSeries(pen, points, accent, style) {
  const colour = pen.theme.accent(accent);
  if (style !== "dots") pen.line(points, colour, 2, style === "dashed" ? [5, 4] : []);
  if (style === "dots" || style === "joined") {
    for (const [x, y] of points) pen.dot(x, y, style === "dots" ? 5 : 3, colour);
  }
}

export const chart = {
  measure: stretchy,

  paint(pen, panel) {
    const { muted, rule } = pen.theme;
    const { box } = panel;
    const margin = Math.max(24, widest(pen, panel.y_ticks.map(([, text]) => text), AXIS_TEXT));
    const left = box.x + margin + (panel.y_label ? 22 : 6);
    const named = panel.series.filter(({ name }) => name);
    const [right, top] = [box.x + box.w - 14, box.y + (named.length ? 22 : 6)];
    const bottom = box.y + box.h - (panel.x_label ? 32 : 18);
    const place = ([x, y]) => [left + x * (right - left), bottom - y * (bottom - top)];
    const style = { ...AXIS_TEXT, colour: muted };
    pen.context.globalAlpha = 0.4;
    for (const [at] of panel.y_ticks) pen.line([place([0, at]), place([1, at])], rule);
    pen.context.globalAlpha = 1;
    for (const [at, text] of panel.y_ticks) pen.write(text, left - 5, place([0, at])[1], { ...style, align: "right" });
    for (const [at, text] of panel.x_ticks) pen.write(text, place([at, 0])[0], bottom + 11, style);
    pen.line([[left, top], [left, bottom], [right, bottom]], muted);
    pen.write(panel.x_label, (left + right) / 2, bottom + 25, style);
    pen.font(style); // before save(), so that restore() keeps the font that the pen remembers
    pen.context.save();
    pen.context.translate(box.x + 6, (top + bottom) / 2);
    pen.context.rotate(-Math.PI / 2);
    pen.write(panel.y_label, 0, 0, style);
    pen.context.restore();

    pen.context.save();
    pen.context.beginPath();
    pen.context.rect(left - 5, top - 5, right - left + 10, bottom - top + 10);
    pen.context.clip();
    for (const each of panel.series) paintSeries(pen, each.points.map(place), each.colour, each.style);
    pen.context.restore();
    paintKey(pen, named, box.x + box.w / 2, box.y + 6);
  },
};
