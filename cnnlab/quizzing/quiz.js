// Draws the `view` that view.py makes, and reports what the learner does. Marking is in Python.
import { surviveSlowStart } from "../widgets/static/slow_start.js";
import { isSaveKey, Postbox } from "../widgets/static/save_key.js";

const WAITING = "Python has not answered yet, so your last change is not recorded.";

function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

const box = (name, ...children) => element("div", { class: name }, ...children);
const rich = (spans) => spans.map(([tag, text]) => element(tag, {}, text));
const plain = (spans) => spans.map(([, text]) => text).join("");
const tone = (right) => (right ? "right" : "wrong");
const tick = (right) => (right ? "✓" : "✗");
const button = (text, onclick, attributes) =>
  element("button", { type: "button", onclick, ...attributes }, text);

function figure({ label, size, numbers, colours, alt, mark }) {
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

function options(card, given, edit) {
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

function typed(card, given, edit, longest) {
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

function ordered(card, given, edit, announce) {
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

function explanation({ right, why, explanation }, mode) {
  const words = mode === "predict" ? ["You predicted it.", "Not this time."] : ["Right.", "Not quite."];
  return element(
    "div",
    { class: `feedback ${tone(right)}`, tabindex: -1 },
    element("p", {}, element("strong", { class: "verdict" }, `${tick(right)} ${words[right ? 0 : 1]} `), rich(why ?? [])),
    element("p", {}, rich(explanation)),
  );
}

function render({ model, el }) {
  let view, givens, index; // `index` is one past the last card on the results page.
  const [header, offers, body] = [box("header"), box("offers"), box("body")];
  const message = element("span", { class: "message", role: "status" });
  const pending = element("span", { class: "reminder", "aria-live": "polite" });
  const root = element("div", { class: "cnnlab-quiz", role: "group" }, header, offers, body);
  const postbox = new Postbox(model, () => (message.textContent = WAITING));
  root.addEventListener("keydown", (event) => {
    // Keeps JupyterLab's other shortcuts, such as D D to delete a cell, away from the controls.
    root.toggleAttribute("data-lm-suppress-shortcuts", !isSaveKey(event));
    if (event.key !== "Escape" && !isSaveKey(event)) event.stopPropagation();
  });
  el.append(root);

  const firstOpen = (from = 0) => {
    const open = view.cards.map((card, i) => (card.answered ? -1 : i)).filter((i) => i >= 0);
    return open.find((i) => i >= from) ?? open[0] ?? view.cards.length;
  };
  const focus = (selector) => body.querySelector(selector)?.focus();
  const go = (to) => {
    index = to;
    draw();
    focus(".prompt, .score");
  };

  function drawHeader() {
    const pill = (card, i) => {
      const state = card.feedback ? tone(card.feedback.right) : card.answered ? "answered" : card.pending ? "pending" : "open";
      const said = { open: "not answered", pending: "not counted yet" }[state] ?? state;
      return button(card.feedback ? tick(card.feedback.right) : `${i + 1}${card.pending ? "!" : ""}`, () => go(i), {
        class: state,
        "aria-label": `Question ${i + 1}: ${said}`,
        "aria-current": i === index && "step",
      });
    };
    root.setAttribute("aria-label", view.title);
    const pills = view.mode !== "predict" && box("pills", view.cards.map(pill));
    header.replaceChildren(element("strong", {}, view.title), pills || "");
    const line = (place, i) =>
      box(
        "offer",
        `This computer has answers that were given in ${place}.`,
        button("They are mine: bring them back", () => postbox.send({ action: "recover", index: i })),
      );
    offers.replaceChildren(...view.stranded.map(line));
  }

  function reminder() {
    const card = view.cards[index];
    if (view.mode === "keyless" && card?.kind === "order" && !card.answered) {
      return "Not counted until you move a step or press Save and go on.";
    }
    if (!card?.pending) return "";
    return view.mode === "keyless" ? "Not counted until it is complete." : "Not counted until you press Check.";
  }

  function question(card) {
    const at = index;
    const announce = (text) => (message.textContent = text);
    const edit = (given) => {
      givens[at] = given;
      announce("");
      postbox.send({ action: "draft", index: at, given });
    };
    const controls =
      card.kind === "order" ? ordered(card, givens[at], edit, announce)
      : card.choices.length ? options(card, givens[at], edit)
      : typed(card, givens[at], edit, view.longest);
    const onsubmit = (event) => {
      event.preventDefault();
      if (!card.feedback) postbox.send({ action: "check", index: at, given: givens[at] });
      else if (view.mode !== "predict") go(firstOpen(at + 1));
    };
    const isPrediction = view.mode === "predict";
    const onward = firstOpen(at + 1) < view.cards.length ? "Next question" : "See your score";
    const commit = { predict: "Reveal the answer", keyless: "Save and go on" }[view.mode] ?? "Check";
    const number = !isPrediction && element("b", {}, `${at + 1}. `);
    const figures = card.figures.map(figure);
    const beside = card.kind === "grid";
    if (beside) controls.prepend(...figures);
    return element(
      "form",
      { onsubmit, "data-question": card.id },
      element(
        "fieldset",
        {},
        element("legend", { class: "prompt", tabindex: -1 }, number, rich(card.prompt)),
        box(
          "stacked",
          !beside && figures.length && box("figures", figures),
          card.instruction && !card.feedback && box("note", card.instruction),
          controls,
        ),
      ),
      card.feedback && explanation(card.feedback, view.mode),
      !(isPrediction && card.feedback) &&
        box(
          "footer",
          element("button", { type: "submit", class: "primary" }, card.feedback ? onward : commit),
          pending,
          message,
          element("span", { class: "note tally" }, isPrediction ? "A guess is never graded." : view.tally),
        ),
    );
  }

  function results() {
    const keyless = view.mode === "keyless";
    const advice = keyless
      ? "Your teacher will mark this quiz. To change an answer, choose its number above."
      : `${view.summary} ${view.cards.length ? "Choose a question above to read its explanation again." : ""}`;
    const again = view.mode === "review" ? "Review what is left" : "Try again with new numbers";
    return box(
      "results",
      view.tally && element("p", { class: "score", tabindex: -1 }, view.tally),
      element("p", { class: view.tally ? "" : "score", tabindex: -1 }, advice),
      view.repeatable && button(again, () => postbox.send({ action: "again" }), { class: "primary" }),
    );
  }

  function draw() {
    message.textContent = "";
    pending.textContent = reminder();
    drawHeader();
    body.replaceChildren(index < view.cards.length ? question(view.cards[index]) : results());
  }

  function start() {
    givens = view.cards.map((card) => card.given);
    index = view.mode === "predict" ? 0 : firstOpen();
  }

  function update() {
    const look = (card, given) => card && JSON.stringify([card.prompt, card.figures, card.choices, card.feedback, given]);
    const onScreen = look(view.cards[index], givens[index]);
    view = model.get("view");
    const { action, problem, ticket, index: checked } = view.event;
    postbox.acknowledge(ticket);
    if (message.textContent === WAITING) message.textContent = "";
    // Once Python has heard everything, its word is final: another tab may have changed an answer.
    view.cards.forEach((card, i) => (card.feedback || postbox.isEmpty) && (givens[i] = card.given));
    if (action === "again" || action === "recover") {
      start();
      go(index);
    } else if (action === "draft" || checked !== index) {
      if (look(view.cards[index], givens[index]) !== onScreen) return draw();
      // Redrawing the question would take the cursor from under the learner's fingers.
      drawHeader();
      pending.textContent = reminder();
      if (view.mode !== "predict") body.querySelector(".tally")?.replaceChildren(view.tally);
    } else if (problem) {
      message.textContent = problem;
    } else if (view.mode === "keyless") {
      go(firstOpen(index + 1));
    } else {
      draw();
      focus(".feedback");
    }
  }

  view = model.get("view");
  start();
  draw();
  model.on("change:view", update);
  return () => {
    model.off("change:view", update);
    postbox.close();
  };
}

export default { initialize: surviveSlowStart, render };
