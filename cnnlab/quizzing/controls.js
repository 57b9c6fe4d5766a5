// The parts of a question: its figures, the controls of each kind, and the explanation.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

export const box = (name, ...children) => element("div", { class: name }, ...children);
export const rich = (spans) => spans.map(([tag, text]) => element(tag, {}, text));
const plain = (spans) => spans.map(([, text]) => text).join("");
export const tone = (right) => (right ? "right" : "wrong");
export const tick = (right) => (right ? "✓" : "✗");
export const button = (text, onclick, attributes) =>
  element("button", { type: "button", onclick, ...attributes }, text);

export function figure({ label, size, numbers, colours, alt, mark }) {
  const rows = numbers ?? colours;
  const side = Math.max(5, Math.min(18, Math.floor(150 / Math.max(rows.length, rows[0].length))));
  const cell = (content, r, c) => {
    const node = element("span", {}, numbers && content);
    node.style.gridArea = `${r + 1} / ${c + 1}`;
    if (colours) node.style.cssText += `background:${content};width:${side}px;height:${side}px`;
    return node;
  };
  const text = numbers ? numbers.map((row) => `row ${row.join(", ")}`).join("; ") : alt;
  const outlined = mark ? `. Outlined: ${mark[2]} by ${mark[3]} from row ${mark[0]}, column ${mark[1]}` : "";
  const cells = element(
    "span",
    { class: `cells ${numbers ? "numbers" : side > 9 ? "shades" : "fine"}`, role: "img", "aria-label": text + outlined },
    rows.map((row, r) => row.map((content, c) => cell(content, r, c))),
  );
  if (mark) {
    const [top, left, height, width] = mark;
    const area = `grid-area:${top + 1}/${left + 1}/span ${height}/span ${width}`;
    cells.append(element("i", { style: area }));
  }
  return element("span", { class: "figure" }, caption(label, size), cells);
}

const caption = (label, size) =>
  label && element("span", { class: "caption" }, label, " ", element("small", {}, size));

export function options(card, given, edit) {
  const { feedback, kind } = card;
  const inputs = [];
  const changed = () => edit(inputs.filter((input) => input.checked).map((input) => input.value));
  const rows = card.choices.map(({ token, text, figure: picture }) => {
    const [chosen, right] = [given.includes(token), feedback?.key.includes(token)];
    const type = kind === "multiple" ? "checkbox" : "radio";
    const input = element("input", {
      type, name: "choice", value: token, checked: chosen, disabled: !!feedback, onchange: changed,
    });
    inputs.push(input);
    const marked = feedback && (right || chosen);
    const leftOut = kind === "multiple" && right && !chosen;
    const good = right && !leftOut;
    const verdict = chosen ? "Your answer" : leftOut ? "Should be ticked" : "Right answer";
    return element(
      "label",
      { class: `option ${marked ? tone(good) : ""}` },
      input,
      element("span", { class: "content" }, picture ? figure(picture) : rich(text)),
      marked && element("span", { class: "verdict" }, `${tick(good)} ${verdict}`),
      feedback?.whys[token].length && element("span", { class: "why" }, rich(feedback.whys[token])),
    );
  });
  return box(card.choices[0].figure ? "options pictures" : "options", rows);
}

export function typed(card, given, edit, longest) {
  const { feedback, kind } = card;
  const [rows, columns] = kind === "grid" ? card.shape : [1, 1];
  const inputs = Array.from({ length: rows * columns }, (_, i) =>
    element("input", {
      type: "text", value: given[i] ?? "", maxlength: longest, autocomplete: "off", spellcheck: "false",
      readonly: !!feedback,
      class: feedback && tone(kind === "grid" ? feedback.cells[i] : feedback.right),
      "aria-invalid": feedback && String(!(kind === "grid" ? feedback.cells[i] : feedback.right)),
      "aria-label": kind === "grid" && `Row ${Math.floor(i / columns)}, column ${i % columns}`,
      oninput: () => edit(inputs.map((input) => input.value)),
    }),
  );
  const missed = feedback && !feedback.right;
  if (kind === "number") {
    const key = missed && element("span", { class: "verdict right" }, `Right answer: ${feedback.key}`);
    return box("typed", element("label", {}, "Your answer ", inputs), key);
  }
  const grid = element("span", { class: "boxes", style: `--columns:${columns}` }, inputs);
  const yours = element("span", { class: "figure" }, caption("your answer", `${rows} × ${columns}`), grid);
  return box("figures", yours, missed && figure(feedback.key));
}

export function ordered(card, given, edit, announce) {
  const { feedback } = card;
  const list = element("ol", { class: "steps" });
  const show = (tokens) => list.replaceChildren(...tokens.map((token, i) => step(tokens, token, i)));
  function step(tokens, token, i) {
    const { text } = card.choices.find((choice) => choice.token === token);
    const mover = (arrow, word, to) => {
      const stuck = to < 0 || to >= tokens.length;
      const move = () => {
        if (stuck) return;
        const moved = tokens.with(i, tokens[to]).with(to, token);
        show(moved);
        edit(moved);
        list.children[to].querySelector(`.${word}`).focus();
        announce(`${plain(text)} is now number ${to + 1} of ${tokens.length}.`);
      };
      const label = `Move ${word}: ${plain(text)}`;
      return button(arrow, move, { class: word, "aria-label": label, "aria-disabled": String(stuck) });
    };
    const right = feedback?.cells[i];
    const verdict = right ? "✓" : `✗ Should be number ${feedback?.key.indexOf(token) + 1}`;
    return element(
      "li",
      { class: `option ${feedback ? tone(right) : ""}`, "data-token": token },
      element("b", {}, String(i + 1)),
      element("span", { class: "content" }, rich(text)),
      feedback
        ? element("span", { class: "verdict" }, verdict)
        : element("span", { class: "movers" }, mover("↑", "up", i - 1), mover("↓", "down", i + 1)),
    );
  }
  show(given);
  return list;
}

export function explanation({ right, why, explanation }, mode) {
  const words = mode === "predict" ? ["You predicted it.", "Not this time."] : ["Right.", "Not quite."];
  return element(
    "div",
    { class: `feedback ${tone(right)}`, tabindex: -1 },
    element("p", {}, element("strong", { class: "verdict" }, `${tick(right)} ${words[right ? 0 : 1]} `), rich(why ?? [])),
    element("p", {}, rich(explanation)),
  );
}
