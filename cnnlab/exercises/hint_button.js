// Draws the hints so far and the button for the next, and reports a press.
import { switchOffWithoutKernel } from "../widgets/static/liveness.js";
import { surviveSlowStart } from "../widgets/static/slow_start.js";

const NOTICEABLE_MS = 400;

function render({ model, el }) {
  el.innerHTML = `<div class="cnnlab-hints">
    <div class="jp-RenderedHTMLCommon" aria-live="polite"></div><button type="button"></button>
  </div>`;
  const root = el.firstElementChild;
  const [cards, button] = root.children;
  let waiting;

  function draw() {
    const { html, label, under } = model.get("view");
    clearTimeout(waiting);
    if (!label && document.activeElement === button) root.closest(".jp-Cell")?.focus({ preventScroll: true });
    root.dataset.under = under;
    cards.innerHTML = html;
    button.textContent = label;
    button.hidden = !label;
  }

  function press() {
    model.send({ step: model.get("view").step });
    clearTimeout(waiting);
    waiting = setTimeout(() => (button.textContent = "Waiting for Python…"), NOTICEABLE_MS);
  }

  // `detail` counts the clicks of a double click, whose second may come after the answer has.
  button.addEventListener("click", ({ detail }) => detail > 1 || press());
  // JupyterLab would take a plain Enter to mean "edit this cell". Its other keys must still work.
  const takeKey = (event) => {
    const { target, key, shiftKey, ctrlKey, altKey, metaKey, repeat } = event;
    if (target !== button || key !== "Enter" || shiftKey || ctrlKey || altKey || metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat) press();
  };
  addEventListener("keydown", takeKey, true);

  model.on("change:view", () => {
    const wasPressed = document.activeElement === button;
    draw();
    if (wasPressed) root.scrollIntoView({ block: "nearest" });
  });
  draw();
  const stopWatching = switchOffWithoutKernel(model, root, draw);
  return () => {
    stopWatching();
    removeEventListener("keydown", takeKey, true);
  };
}

export default { initialize: surviveSlowStart, render };
