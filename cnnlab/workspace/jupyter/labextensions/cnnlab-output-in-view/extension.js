// Shift+Enter moves to the next cell, and the browser then holds that cell still. So an output
// grows upwards, and a tall one pushes its own headline or controls out of the window.
// This JupyterLab extension scrolls them back. It is written by hand, and needs no build.
(() => {
  const NAME = "cnnlab-output-in-view";
  const RUN_AND_MOVE_ON = ["notebook:run-cell-and-select-next", "notebook:run-cell-and-insert-below"];
  const LEARNER_INPUT = ["wheel", "pointerdown", "keydown"];
  const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
  const MARGIN = 8;

  /** Follows the output until the learner does anything else. */
  function follow(notebook, cell) {
    const [scroller, output] = [notebook.outerNode, cell.outputArea.node];
    const sizes = new ResizeObserver(() => {
      const [box, view] = [output, scroller].map((element) => element.getBoundingClientRect());
      const [roomAbove, cutBelow] = [box.top - view.top - MARGIN, Math.max(0, box.bottom - view.bottom)];
      // As much of it as fits, and always its top.
      const distance = Math.min(roomAbove, cutBelow);
      if (box.height && Math.abs(distance) >= 1) scroller.scrollTop += distance;
    });
    // Other cells move it too: they take their true height only as they come into view.
    for (const element of [output, cell.node.parentElement]) sizes.observe(element);

    const listening = new AbortController();
    const stop = () => {
      sizes.disconnect();
      listening.abort();
      notebook.activeCellChanged.disconnect(stop);
    };
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const type of LEARNER_INPUT) addEventListener(type, ({ key }) => MODIFIERS.includes(key) || stop(), options);
    notebook.activeCellChanged.connect(stop);
  }

  function activate({ commands, shell }) {
    commands.commandExecuted.connect((_, { id }) => {
      if (!RUN_AND_MOVE_ON.includes(id)) return;
      const notebook = shell.currentWidget?.content;
      const cell = notebook?.widgets?.[notebook.activeCellIndex - 1];
      if (cell?.outputArea && cell.node.isConnected) follow(notebook, cell);
    });
  }

  // What JupyterLab asks of every prebuilt extension: a module-federation container, by name.
  const plugin = { id: `${NAME}:plugin`, autoStart: true, activate };
  (window._JUPYTERLAB ??= {})[NAME] = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
})();
