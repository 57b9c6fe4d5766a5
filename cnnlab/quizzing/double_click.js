const EVENTS = ["mousedown", "mouseup", "click", "dblclick"];

/**
 * If the first click of a double click redraws `root`, the second lands on something that the
 * learner has not seen, perhaps in the next cell. This drops it.
 */
export class DoubleClickGuard {
  beganInside = false;
  redrawn = false; // Set by whoever redraws.

  constructor(root) {
    this.listener = (event) => {
      if (event.type === "mousedown" && event.detail === 1) {
        [this.beganInside, this.redrawn] = [root.contains(event.target), false];
      } else if (event.detail > 1 && this.beganInside && this.redrawn) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    };
    for (const type of EVENTS) window.addEventListener(type, this.listener, true);
  }

  close() {
    for (const type of EVENTS) window.removeEventListener(type, this.listener, true);
  }
}
