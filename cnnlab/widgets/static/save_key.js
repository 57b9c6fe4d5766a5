// Ctrl+S and Cmd+S belong to the notebook, wherever the focus is.

const PATIENCE_MS = 2000;

// keyCode is what JupyterLab goes by, and is the same on a Greek or a Russian keyboard.
export const isSaveKey = (event) => (event.ctrlKey || event.metaKey) && !event.altKey && event.keyCode === 83;

/** Sends events that change the notebook, and holds a save back until Python has recorded them. */
export class Postbox {
  awaited = null; // The ticket of the last event sent, until it comes back.
  held = null;

  /** If Python is slow, the notebook is saved without the events and again with them. */
  constructor(model) {
    this.model = model;
    this.hold = (event) => {
      if (this.isEmpty || !event.isTrusted || !isSaveKey(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.held = event;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.save(), PATIENCE_MS);
    };
    window.addEventListener("keydown", this.hold, true);
  }

  get isEmpty() {
    return this.awaited === null;
  }

  send(event) {
    this.awaited = Math.random().toString(36);
    this.model.send({ ...event, ticket: this.awaited });
  }

  acknowledge(ticket) {
    if (ticket !== this.awaited) return;
    clearTimeout(this.timer);
    if (this.held) this.save();
    this.awaited = this.held = null;
  }

  save() {
    const { key, code, keyCode, ctrlKey, metaKey, shiftKey } = this.held;
    const again = { key, code, keyCode, ctrlKey, metaKey, shiftKey, bubbles: true, cancelable: true };
    document.body.dispatchEvent(new KeyboardEvent("keydown", again));
  }

  close() {
    window.removeEventListener("keydown", this.hold, true);
  }
}
