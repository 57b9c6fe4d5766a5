// Added to the end of the formgrader's utils.js, which each of its pages loads.

// No links into Jupyter, where a student's notebook would run with no sandbox.
linkTo = () => (_, link) => {
  const text = $(link).removeAttr("title").css({ color: "inherit", textDecoration: "none" });
  return text.toggleClass("hidden", !text.text().trim())[0];
};

// A button that is switched off says why, under no heading of "Traceback".
const showLog = createLogModal;
createLogModal = (id, title, message, log, error) =>
  error && !log && !error.includes("Traceback")
    ? createModal(id, "This button is switched off", $("<p>").text(error))
    : showLog(id, title, message, log, error);

// The lists write "LAST, FIRST" even for someone who has only one name.
new MutationObserver(() => {
  for (const name of $("td.name a, td.student-name a, td.student-name:not(:has(a))")) {
    const tidy = name.textContent.replace(/, (None)?$/, "").replace(/^None, /, "");
    if (tidy !== name.textContent) name.textContent = tidy === "None" ? "(no name)" : tidy;
  }
}).observe(document.documentElement, { childList: true, subtree: true });

if (window.GradeUI) {
  const RETRY_MS = 2000;
  const unsaved = new Map(); // Each mark or comment, and the last values that were sent for it.
  let clicked = null; // A link that waits for them.

  const banner = $('<div class="alert alert-danger" role="alert" id="not-saved">')
    .css({ position: "fixed", left: 0, right: 0, bottom: 0, margin: 0, zIndex: 2000 })
    .html(
      "<strong>Your latest marks or comments are not saved.</strong> Keep this page open, and " +
        `run <code>cnnlab class mark</code> again with <code>--port ${location.port}</code>. ` +
        "They are saved as soon as it is back, and this message then goes.",
    );

  const send = Backbone.sync;
  Backbone.sync = (method, model, options) => {
    if (method !== "update") return send(method, model, options);
    const values = model.toJSON();
    const isLatest = () => unsaved.get(model) === values;
    unsaved.set(model, values);
    const success = (...reply) => {
      if (!isLatest()) return;
      unsaved.delete(model);
      if (!unsaved.size) banner.detach();
      options.success(...reply);
      if (!unsaved.size && clicked) location.assign(clicked);
    };
    const error = () => {
      if (!isLatest()) return;
      clicked = null;
      if (!banner[0].isConnected) banner.appendTo("body");
      setTimeout(() => isLatest() && model.save(values), RETRY_MS);
    };
    return send(method, model, { ...options, success, error, timeout: 5 * RETRY_MS });
  };

  $(document).on("click", "a[href]", (event) => {
    if (!unsaved.size) return;
    event.preventDefault();
    if (!banner[0].isConnected) clicked = event.currentTarget.href;
  });
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

  const { render, save } = GradeUI.prototype;
  const isOld = (grade) => grade.get("needs_manual_grade") && grade.get("manual_score") !== null;

  GradeUI.prototype.render = function () {
    render.call(this);
    this.$(".old-mark").remove();
    if (!isOld(this.model)) return;
    $('<div class="old-mark alert alert-warning" style="margin: 0">')
      .text(
        "This has changed since you marked it, so your mark does not count yet. " +
          "Press Resolve to keep the mark, or type a new one.",
      )
      .insertAfter(this.$(".panel-heading"));
  };

  // The keys for the next submission save the box in focus, which would confirm an old mark unseen.
  GradeUI.prototype.save = function (event) {
    if (event.originalEvent || !isOld(this.model)) save.call(this, event);
    else if (!unsaved.size) $(document).trigger("finished_saving");
  };
}
