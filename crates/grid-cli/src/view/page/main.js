// The controls: which panels are shown, at which step, and what is said about them.

const PANELS_A_PAGE = 4;
const MOST_LISTED = 8;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @param {Search | Puzzle} figure */
const rangeOf = (figure) => (figure instanceof Search ? [figure.first, figure.last] : [0, figure.boards.length - 1]);

class Player {
  /** @param {PageData} data */
  constructor(data) {
    this.slider = find("step", HTMLInputElement);
    this.chooser = find("page", HTMLSelectElement);
    /** @type {Camera} */
    this.camera = { zoom: 1, across: 0.5, down: 0.5 };
    /** @type {Panel[]} */
    this.panels = [];
    /** @type {{search: Search, state: number, route: number[]} | null} */
    this.pointed = null;
    /** @type {Map<PackedSearch, Promise<Search>>} */
    this.unpacked = new Map();
    this.timer = 0;
    this.isDue = false;

    /** @type {{figure: PackedSearch | Puzzle, index: number}[][]} */
    this.pages = [];
    for (const figure of data.figures) {
      figure.titles.forEach((_, index) => {
        const last = this.pages.at(-1);
        if (last && last.length < PANELS_A_PAGE && last[0].figure.test === figure.test) last.push({ figure, index });
        else this.pages.push([{ figure, index }]);
      });
    }
    this.pages.forEach(([{ figure, index }, ...more], page) => {
      const label = `${page + 1} of ${this.pages.length}: ${figure.titles[index]}${more.length ? " …" : ""}`;
      this.chooser.add(new Option(label));
    });
    find("pager", HTMLElement).hidden = this.pages.length < 2;
    this.listen();
  }

  get step() {
    return this.slider.valueAsNumber;
  }

  /** @param {PackedSearch | Puzzle} figure */
  async open(figure) {
    if ("boards" in figure) return figure;
    const search = this.unpacked.get(figure) ?? unpack(figure.packed).then((next) => new Search(figure, next));
    this.unpacked.set(figure, search);
    return search;
  }

  /**
   * Shows a page at the step that was shown, or at its end if that was the end.
   * @param {number} page
   */
  async turnTo(page) {
    if (!this.pages[page]) return;
    this.chooser.selectedIndex = page;
    const figures = await Promise.all(this.pages[page].map(({ figure }) => this.open(figure)));
    if (this.chooser.selectedIndex !== page) return;
    const listener = { onMove: () => this.repaint(), onPoint: this.point.bind(this) };
    this.panels = figures.map((figure, place) => new Panel(figure, this.pages[page][place].index, this.camera, listener));
    find("panels", HTMLElement).replaceChildren(...this.panels.map((panel) => panel.element));
    find("legend", HTMLElement).hidden = !figures.some((figure) => figure instanceof Search);
    find("previous", HTMLButtonElement).disabled = page === 0;
    find("next", HTMLButtonElement).disabled = page + 1 === this.pages.length;

    const step = this.step === Number(this.slider.max) ? Infinity : this.step;
    this.slider.min = `${Math.min(...figures.map((figure) => rangeOf(figure)[0]))}`;
    this.slider.max = `${Math.max(...figures.map((figure) => rangeOf(figure)[1]))}`;
    if (!figures.includes(this.pointed?.search ?? figures[0])) this.pointed = null;
    this.goTo(step);
  }

  /** @param {number} step */
  goTo(step) {
    this.slider.valueAsNumber = Math.max(0, Math.min(step, Number(this.slider.max)));
    this.repaint();
  }

  /** @param {boolean} isPlaying */
  play(isPlaying) {
    clearInterval(this.timer);
    this.timer = 0;
    find("play", HTMLElement).textContent = isPlaying ? "Pause" : "Play";
    if (!isPlaying) return;
    const [first, last] = [this.slider.min, this.slider.max].map(Number);
    if (this.step === last) this.goTo(first);
    // Slow enough to follow, but about ten seconds at most.
    const pause = Math.max(33, Math.min(500, 10000 / (last - first)));
    this.timer = setInterval(() => {
      this.goTo(this.step + Math.max(1, Math.round((last - first) / 300)));
      if (this.step >= Number(this.slider.max)) this.play(false);
    }, pause);
  }

  /** @type {(panel: Panel, spot: Spot | null) => void} */
  point({ figure: search, index }, spot) {
    this.pointed = null;
    if (spot && search instanceof Search) {
      const state = index * search.area + spot.row * search.data.cols + spot.col;
      this.pointed = { search, state, route: search.routeTo(state) };
    }
    this.repaint();
  }

  repaint() {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.paint();
    });
  }

  paint() {
    const style = getComputedStyle(document.body);
    const [wall, unreached, route] = ["--wall", "--unreached", "--route"].map((name) => style.getPropertyValue(name).trim());
    for (const panel of this.panels) panel.paint(this.step, this.routeIn(panel.figure), { wall, unreached, route });
    document.body.classList.toggle("zoomed", this.camera.zoom > 1);
    find("position", HTMLElement).textContent = `${this.step} / ${this.slider.max}`;
    const figures = [...new Set(this.panels.map((panel) => panel.figure))];
    find("queue", HTMLElement).textContent = figures.map((figure) => this.describe(figure, figures.length > 1)).join(" · ");
    find("pointed", HTMLElement).textContent = this.describePointed();
    document.body.dataset.step = `${this.step}`;
  }

  /**
   * The route to what is pointed at, or else to the goal, once the wave has come that far.
   * @param {Search | Puzzle} figure
   */
  routeIn(figure) {
    if (!(figure instanceof Search)) return [];
    const route = this.pointed?.search === figure ? this.pointed.route : figure.route;
    const number = figure.numbers[route.at(-1) ?? 0];
    return number !== UNREACHED && number <= this.step ? route : [];
  }

  /**
   * @param {Search | Puzzle} figure
   * @param {boolean} needsName
   */
  describe(figure, needsName) {
    if (!(figure instanceof Search)) {
      const moves = figure.boards.length - 1;
      return figure.isSolved ? `The board after ${Math.min(this.step, moves)} of ${moves} moves` : "The start; there is no route";
    }
    const { titles, unit } = figure.data;
    const name = needsName ? `${titles[0]}: ` : "";
    if (unit === "group") return `${name}${figure.wave(this.step).length} cells in group ${this.step}`;
    const queued = figure.queued(this.step);
    const listed = Array.from(queued.length <= MOST_LISTED ? queued : [], (state) => {
      const { panel, row, col } = figure.place(state);
      return `(${row}, ${col}${titles.length > 1 ? `; ${titles[panel]}` : ""})`;
    });
    const count = `${queued.length} ${queued.length === 1 ? "state" : "states"} queued`;
    return `${name}${count}${listed.length ? ": " : ""}${listed.join(" ")}`;
  }

  describePointed() {
    if (!this.pointed) return this.panels[0]?.figure instanceof Search ? "Point at a cell for its distance and a route to it." : "";
    const { search, state } = this.pointed;
    const { panel, row, col } = search.place(state);
    const number = search.numbers[state];
    const fact = number === UNREACHED ? "never reached" : `${search.data.unit} ${number}${number > this.step ? ", not reached yet" : ""}`;
    const parts = [`row ${row}, column ${col}`, search.data.titles[panel], search.marksAt(state) & WALL ? "a wall" : ""];
    return `${parts.filter(Boolean).join(", ")}: ${fact}`;
  }

  listen() {
    const stepTo = (/** @type {number} */ step) => {
      this.play(false);
      this.goTo(step);
    };
    /** @type {[string, string[], () => void][]} A button's id, its keys, and what it does. */
    const actions = [
      ["play", [" "], () => this.play(!this.timer)],
      ["back", ["ArrowLeft"], () => stepTo(this.step - 1)],
      ["forward", ["ArrowRight"], () => stepTo(this.step + 1)],
      ["", ["Home"], () => stepTo(0)],
      ["", ["End"], () => stepTo(Infinity)],
      ["previous", ["PageUp"], () => this.turnTo(this.chooser.selectedIndex - 1)],
      ["next", ["PageDown"], () => this.turnTo(this.chooser.selectedIndex + 1)],
      ["zoom-in", ["+", "="], () => this.panels[0].move(2)],
      ["zoom-out", ["-"], () => this.panels[0].move(0.5)],
      ["fit", ["0"], () => this.panels[0].move(0)],
    ];
    for (const [id, , action] of actions) if (id) find(id, HTMLElement).onclick = action;
    document.onkeydown = (event) => {
      const isTheControls = event.target === this.chooser || (event.key === " " && event.target instanceof HTMLButtonElement);
      const action = actions.find(([, keys]) => keys.includes(event.key))?.[2];
      if (!action || isTheControls || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    this.slider.oninput = () => stepTo(this.step);
    this.chooser.onchange = () => this.turnTo(this.chooser.selectedIndex);
    window.onresize = matchMedia("(prefers-color-scheme: dark)").onchange = () => this.repaint();
  }
}

async function start() {
  /** @type {PageData} */
  const data = JSON.parse(find("data", HTMLElement).textContent ?? "");
  for (const [heading, text] of data.notes) {
    find("notes", HTMLElement).appendChild(document.createElement("h2")).textContent = heading;
    find("notes", HTMLElement).appendChild(document.createElement("pre")).textContent = text;
  }
  const player = new Player(data);
  await player.turnTo(0);
  player.goTo(data.until ?? Infinity);
}

start().catch((error) => {
  find("queue", HTMLElement).textContent = `The search cannot be shown: ${error}`;
});
