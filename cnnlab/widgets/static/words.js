// Operator symbols, short text, and the note that explains an impossible setting.

const textStyle = (panel) => ({ size: panel.size, mono: panel.mono });
const lineHeight = (panel) => Math.round(panel.size * 1.45);

function textLines(pen, panel, width) {
  const lines = panel.words.split("\n");
  return panel.mono ? lines : lines.flatMap((line) => pen.wrap(line, width, textStyle(panel)));
}

export const symbol = {
  measure: (pen, panel) => ({ w: pen.measure(panel.words, { size: 24 }), h: 24 }),

  paint(pen, { words, box }) {
    pen.write(words, box.x + box.w / 2, box.y + box.h / 2, { size: 24, colour: pen.theme.muted });
  },
};

export const text = {
  measure(pen, panel, unit, widest) {
    const w = Math.min(panel.width, widest);
    return { w, h: Math.max(panel.lines, textLines(pen, panel, w).length) * lineHeight(panel) };
  },

  paint(pen, panel) {
    const { x, y, w } = panel.box;
    const lines = textLines(pen, panel, w);
    const style = textStyle(panel);
    const longest = Math.max(...lines.map((line) => pen.measure(line, style)));
    style.size *= Math.min(1, w / longest);
    const left = x + (w - Math.min(w, longest)) / 2;
    lines.forEach((line, n) => {
      const middle = y + (n + 0.5) * lineHeight(panel);
      if (panel.mono) pen.write(line, left, middle, { ...style, align: "left" });
      else pen.write(line, x + w / 2, middle, style);
    });
  },
};

export function paintProblem(pen, message, width, height) {
  const style = { size: 15 };
  const w = Math.min(500, width - 8);
  const lines = message.split("\n").flatMap((line) => pen.wrap(line, w - 40, style));
  const h = lines.length * 22 + 28;
  const card = { x: (width - w) / 2, y: (height - h) / 2, w, h };
  pen.fill({ x: 0, y: 0, w: width, h: height }, pen.theme.paper, 0.86);
  pen.fill(card, pen.theme.paper);
  pen.outline(card, pen.theme.accent("pink"), 2);
  lines.forEach((line, n) => pen.write(line, width / 2, card.y + 25 + n * 22, style));
}
