// A widget whose kernel has gone would look alive and drop every input. This makes it say so.

const STOPPED = "Python has stopped or restarted, so this is switched off. Click here and press Shift+Enter to run its cell again. If you have started cnnlab again, do that in its new tab.";
const CUT_OFF = "Waiting for JupyterLab to answer. If you have closed it, start it again, then run this cell again.";
const ENDINGS = ["restarting", "autorestarting", "terminating", "dead"];

/** Fades `root`, takes its controls out of use and lays the words over it. Returns the undoing. */
function veil(root, words) {
  const parts = [...root.children];
  const [sheet, note] = [document.createElement("div"), document.createElement("p")];
  const paper = "var(--jp-layout-color0, #fff)";
  sheet.className = "cnnlab-inactive";
  sheet.style.cssText = `position: absolute; inset: 0; z-index: 1; display: grid; place-items: center;
    background: color-mix(in srgb, ${paper} 65%, transparent); backdrop-filter: grayscale(1)`;
  note.style.cssText = `max-width: 30em; margin: 8px; padding: 12px 18px; border: 2px solid; border-radius: 6px;
    background: ${paper}; color: var(--jp-content-font-color0, #111); text-align: center;
    font: 15px/1.45 var(--jp-ui-font-family, sans-serif)`;
  note.textContent = words;
  sheet.append(note);
  Object.assign(root.style, { position: "relative", isolation: "isolate" });
  // Otherwise the focus would be lost, and with it the notebook's keys.
  if (root.contains(document.activeElement)) root.closest(".jp-Cell")?.focus({ preventScroll: true });
  for (const part of parts) part.inert = true;
  root.append(sheet);
  return () => {
    sheet.remove();
    for (const part of parts) part.inert = false;
  };
}

/**
 * Switches `root` off while the kernel that made `model` is gone or out of reach.
 * `onReturn` is called when a lost connection comes back: messages may have gone missing.
 * Returns a function that stops watching.
 */
export function switchOffWithoutKernel(model, root, onReturn = () => {}) {
  const widget = model.set({}); // Setting nothing returns the model behind anywidget's wrapper.
  const { kernel } = model.widget_manager; // Only JupyterLab and Notebook have one.
  let [ended, shown, unveil] = [kernel === null || kernel?.hasComm?.(widget.model_id) === false, "", null];

  const update = () => {
    ended ||= !widget.comm_live || kernel?.isDisposed || ENDINGS.includes(kernel?.status);
    const words = ended ? STOPPED : (kernel?.connectionStatus ?? "connected") === "connected" ? "" : CUT_OFF;
    if (words === shown) return;
    unveil?.();
    [shown, unveil] = [words, words ? veil(root, words) : null];
    if (!words) onReturn();
  };
  // This is all that one hears of a restart or a shutdown that was ordered from another tab.
  const overhear = (_, { header }) => {
    if (header.msg_type !== "shutdown_reply") return;
    ended = true;
    update();
  };

  const { statusChanged, connectionStatusChanged, disposed, iopubMessage } = kernel ?? {};
  const slots = [[statusChanged, update], [connectionStatusChanged, update], [disposed, update], [iopubMessage, overhear]];
  for (const [signal, slot] of slots) signal?.connect(slot);
  widget.on("comm_live_update", update);
  update();
  return () => {
    for (const [signal, slot] of slots) signal?.disconnect(slot);
    widget.off("comm_live_update", update);
  };
}
