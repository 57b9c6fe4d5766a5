// Takes copies of a live quiz in each state, and finds what cannot be read in them.
window.quizLayout = {
  copies: [],

  /** `questions` holds a name and a wrong answer for each question of the quiz at `root`. */
  async collect(root, questions) {
    const all = (selector) => [...root.querySelectorAll(selector)];
    const until = async (test) => {
      while (!test()) await new Promise((resolve) => setTimeout(resolve, 5));
    };
    const keep = (name) => {
      const copy = root.cloneNode(true);
      copy.dataset.state = name;
      this.copies.push(copy);
    };
    const type = (texts) =>
      all("[type=text]").forEach((input, n) => {
        input.value = texts[n] ?? texts[0];
        if (!input.matches(":has(~ input)")) input.dispatchEvent(new Event("input"));
      });
    const submit = async () => {
      all("[type=submit]")[0].click();
      await until(() => !all("[type=submit][aria-disabled=true]").length);
    };
    for (const [n, [name, wrong]] of questions.entries()) {
      all(".pills button")[n]?.click();
      keep(`${name} unanswered`);
      type(["no idea"]);
      await submit();
      if (!all(".message")[0].textContent) throw new Error(`${name} was not asked again`);
      keep(`${name} asked again`);
      type(wrong);
      for (const input of all(".option input")) if (wrong.includes(input.value)) input.click();
      for (const [place, token] of all(".steps").length ? wrong.entries() : []) {
        while (all("li")[place].dataset.token !== token) all(`[data-token='${token}'] .up`)[0].click();
      }
      await submit();
      if (!all(".feedback.wrong").length) throw new Error(`${name} was not marked wrong`);
      keep(`${name} wrong`);
    }
  },

  faults(copy) {
    const [frame, found, pieces] = [copy.getBoundingClientRect(), new Set(), []];
    const boxesOf = (node, from, to) => {
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      return [...range.getClientRects()].filter((box) => box.width > 0);
    };
    const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode()); ) {
      const [name, parent] = [node.data.slice(0, 25), node.parentElement];
      for (const box of boxesOf(node, 0, node.length)) pieces.push({ name, box, parent });
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]{2,14}/gu)) {
        if (!parent.closest("code") && boxesOf(node, index, index + word.length).length > 1) found.add(`“${word}” is split`);
      }
    }
    for (const parent of copy.querySelectorAll("input, button, .cells")) {
      pieces.push({ name: parent.className || parent.type, box: parent.getBoundingClientRect(), parent, whole: true });
    }
    for (const text of copy.querySelectorAll(".content, .why, .message, .reminder")) {
      const { width, height } = text.getBoundingClientRect();
      if (!text.querySelector(".cells") && height > 45 && width < 110) found.add(`${text.className} is squeezed`);
    }
    const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
    for (const [n, { name, box, parent, whole }] of pieces.entries()) {
      const home = parent.closest(".numbers > span, .option")?.getBoundingClientRect() ?? frame;
      if (box.left < home.left - 1 || box.right > home.right + 1) found.add(`“${name}” overflows`);
      for (const other of pieces.slice(0, n)) {
        const meet = shared(box, other.box, "left", "right") > 1 && shared(box, other.box, "top", "bottom") > 3;
        if (meet && !(whole && parent.contains(other.parent))) found.add(`“${name}” overlaps “${other.name}”`);
      }
    }
    if (frame.width < 100 || frame.right > innerWidth) found.add("the quiz is off the screen");
    return [...found].slice(0, 3).map((fault) => `${copy.dataset.state}: ${fault}`);
  },
};
