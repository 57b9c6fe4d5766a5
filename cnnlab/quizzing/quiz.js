// Draws the `view` that view.py makes, and reports what the learner does. Marking is in Python.
import { switchOffWithoutKernel } from "../widgets/static/liveness.js";
import { surviveSlowStart } from "../widgets/static/slow_start.js";
import { isSaveKey, Postbox } from "../widgets/static/save_key.js";
import { box, button, element, explanation, figure, options, ordered, rich, tick, tone, typed } from "./controls.js";
import { DoubleClickGuard } from "./double_click.js";

const WAITING = "Waiting for Python, which is busy. Until it is free, your last change is not recorded.";
const UNMOVED = "You have not moved anything yet. If this is your order, press the button again.";
const SLOW_MS = 600;

function render({ model, el }) {
  let view, givens, index; // `index` is one past the last card on the results page.
  let slowTimer, isSlow, resumeAt; // `resumeAt` had the focus before its question was locked.
  const awaited = new Set(); // Requests that Python has not answered, such as "check 3".
  const [header, offers, body] = [box("header"), box("offers"), box("body")];
  const message = element("span", { class: "message", role: "status" });
  const pending = element("span", { class: "reminder", "aria-live": "polite" });
  const root = element("div", { class: "cnnlab-quiz", role: "group" }, header, offers, body);
  const postbox = new Postbox(model);
  const doubleClick = new DoubleClickGuard(root);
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
  const go = (to, takeFocus = true) => {
    index = to;
    draw();
    if (takeFocus) focus(".prompt, .score");
  };

  function saySlow() {
    isSlow = true;
    message.textContent = WAITING;
  }

  function send(event) {
    postbox.send(event);
    slowTimer ??= setTimeout(saySlow, SLOW_MS);
  }

  /** Sends what a button asks for, unless it is already on its way. */
  function request(action, at = 0, given = null) {
    if (awaited.has(`${action} ${at}`)) return;
    awaited.add(`${action} ${at}`);
    send({ action, index: at, given });
    lock();
  }

  /** What has been sent to be checked cannot be changed, so that the mark is for what is shown. */
  function lock() {
    const [fields, primary] = [body.querySelector("fieldset"), body.querySelector(".primary")];
    const isLocked = awaited.has(fields ? `check ${index}` : "again 0");
    primary?.setAttribute("aria-disabled", isLocked);
    if (!fields) return;
    if (isLocked && fields.contains(document.activeElement)) {
      resumeAt = document.activeElement;
      primary?.focus({ preventScroll: true });
    }
    fields.inert = isLocked;
  }

  function hear({ action, index: at, ticket }) {
    postbox.acknowledge(ticket);
    awaited.delete(`${action} ${at}`);
    if (postbox.isEmpty) awaited.clear();
    clearTimeout(slowTimer);
    [isSlow, slowTimer] = [false, postbox.isEmpty ? null : setTimeout(saySlow, SLOW_MS)];
    if (message.textContent === WAITING) message.textContent = "";
    lock();
  }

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
        button("They are mine: bring them back", () => request("recover", i)),
      );
    offers.replaceChildren(...view.stranded.map(line));
  }

  function reminder() {
    const card = view.cards[index];
    if (view.mode === "keyless" && card?.kind === "order" && !card.answered) {
      return "Not counted until you move a step or press Save and go on.";
    }
    if (!card?.pending) return "";
    return view.mode === "keyless" ? "Not counted until it is complete and readable." : "Not counted until you press Check.";
  }

  function question(card) {
    const at = index;
    const announce = (text) => (message.textContent = text);
    // A private quiz's answer can be changed later, so it needs no second thought.
    let isUnmoved = card.kind === "order" && view.mode !== "keyless" && String(givens[at]) === String(card.choices.map((c) => c.token));
    const edit = (given) => {
      [givens[at], isUnmoved] = [given, false];
      announce(isSlow ? WAITING : "");
      send({ action: "draft", index: at, given });
    };
    const controls =
      card.kind === "order" ? ordered(card, givens[at], edit, announce)
      : card.choices.length ? options(card, givens[at], edit)
      : typed(card, givens[at], edit, view.longest);
    const onsubmit = (event) => {
      event.preventDefault();
      if (card.feedback) return view.mode === "predict" || go(firstOpen(at + 1));
      if (awaited.has(`check ${at}`)) return;
      announce(isUnmoved ? UNMOVED : isSlow ? WAITING : "");
      if (!isUnmoved) request("check", at, givens[at]);
      isUnmoved = false;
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
      card.origin && box("note origin", card.origin),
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
          element("span", { class: "note tally" }, isPrediction ? "A guess is never graded." : view.tally),
        ),
      message,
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
      view.repeatable && button(again, () => request("again"), { class: "primary" }),
      message,
    );
  }

  function draw() {
    message.textContent = isSlow ? WAITING : "";
    pending.textContent = reminder();
    drawHeader();
    body.replaceChildren(index < view.cards.length ? question(view.cards[index]) : results());
    doubleClick.redrawn = true;
    lock();
  }

  function start() {
    givens = view.cards.map((card) => card.given);
    index = view.mode === "predict" ? 0 : firstOpen();
  }

  function update() {
    const look = (card, given) => card && JSON.stringify([card.prompt, card.figures, card.choices, card.feedback, given]);
    const onScreen = look(view.cards[index], givens[index]);
    view = model.get("view");
    const { action, problem, index: checked } = view.event;
    // After a long wait the learner may be typing somewhere else.
    const hasFocus = root.contains(document.activeElement);
    hear(view.event);
    // Once Python has heard everything, its word is final: another tab may have changed an answer.
    view.cards.forEach((card, i) => (card.feedback || postbox.isEmpty) && (givens[i] = card.given));
    if (problem) {
      drawHeader();
      pending.textContent = reminder();
      message.textContent = action === "check" && checked !== index ? `Question ${checked + 1}: ${problem}` : problem;
      if (hasFocus && action === "check") resumeAt?.focus();
    } else if (action === "again" || action === "recover") {
      start();
      go(index, hasFocus);
    } else if (action !== "check" || checked !== index) {
      if (look(view.cards[index], givens[index]) !== onScreen) return draw();
      // Redrawing the question would take the cursor from under the learner's fingers.
      drawHeader();
      pending.textContent = reminder();
      if (view.mode !== "predict") body.querySelector(".tally")?.replaceChildren(view.tally);
    } else if (view.mode === "keyless") {
      go(firstOpen(index + 1), hasFocus);
    } else {
      draw();
      if (hasFocus) focus(".feedback");
    }
    if (action === "check") resumeAt = null;
  }

  view = model.get("view");
  start();
  draw();
  model.on("change:view", update);
  // A lost connection may have swallowed an answer. The reply to "hello" ends the wait for it.
  const stopWatching = switchOffWithoutKernel(model, root, () => send({ action: "hello" }));
  return () => {
    model.off("change:view", update);
    stopWatching();
    clearTimeout(slowTimer);
    doubleClick.close();
    postbox.close();
  };
}

export default { initialize: surviveSlowStart, render };
