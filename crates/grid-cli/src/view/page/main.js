// The controls: which panels are shown, and at which step.

const PANELS_A_PAGE = 4;

/** @param {Search | Puzzle} figure */
const rangeOf = (figure) => (figure instanceof Search ? [figure.first, figure.last] : [0, figure.boards.length - 1]);

/** Figures share a slider only if they count the same thing in the same test. */
const clockOf = (/** @type {PackedSearch | Puzzle} */ figure) => `${figure.test} ${figure.unit}`;

class Player {
  /** @param {PageData} data */
  constructor(data) {
    this.slider = find("step", HTMLInputElement);
    this.chooser = find("page", HTMLSelectElement);
    /** @type {Camera} */
    this.camera = { zoom: 1, across: 0, down: 0 };
    /** @type {Panel[]} */
    this.panels = [];
    /** @type {{panel: Panel, search: Search, state: number, route: number[]} | null} */
    this.pointed = null;
    /** @type {Map<PackedSearch, Promise<Search>>} */
    this.unpacked = new Map();
    this.timer = 0;
    this.isDue = false;
    this.clock = "";

    /** @type {{figure: PackedSearch | Puzzle, index: number}[][]} */
    this.pages = [];
    for (const figure of data.figures) {
      figure.titles.forEach((_, index) => {
        const last = this.pages.at(-1);
        if (last && last.length < PANELS_A_PAGE && clockOf(last[0].figure) === clockOf(figure)) last.push({ figure, index });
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
   * Shows a page at the step that was shown. Another test begins at its end, and not zoomed.
   * @param {number} page
   */
  async turnTo(page) {
    if (!this.pages[page]) return;
    this.chooser.selectedIndex = page;
    const figures = await Promise.all(this.pages[page].map(({ figure }) => this.open(figure)));
    if (this.chooser.selectedIndex !== page) return;
    const clock = clockOf(this.pages[page][0].figure);
    const step = clock !== this.clock || this.step === Number(this.slider.max) ? Infinity : this.step;
    if (clock !== this.clock) {
      Object.assign(this.camera, { zoom: 1, across: 0, down: 0 });
      this.play(false);
    }
    this.clock = clock;
    const listener = { onMove: () => this.repaint(), onPoint: this.point.bind(this) };
    this.panels = figures.map((figure, place) => new Panel(figure, this.pages[page][place].index, this.camera, listener));
    find("panels", HTMLElement).replaceChildren(...this.panels.map((panel) => panel.element));
    showLegend([...new Set(figures)]);
    this.markPagesOfRoute(figures[0], this.pages[page][0].figure);
    find("previous", HTMLButtonElement).disabled = page === 0;
    find("next", HTMLButtonElement).disabled = page + 1 === this.pages.length;

    this.slider.min = `${Math.min(...figures.map((figure) => rangeOf(figure)[0]))}`;
    this.slider.max = `${Math.max(...figures.map((figure) => rangeOf(figure)[1]))}`;
    this.pointed = null;
    this.goTo(step);
  }

  /** @type {(search: Search | Puzzle, figure: PackedSearch | Puzzle) => void} */
  markPagesOfRoute(search, figure) {
    this.pages.forEach((panels, page) => {
      const isOnRoute = panels.some((panel) => panel.figure === figure && search instanceof Search && search.routePanels.includes(panel.index));
      const option = this.chooser.options[page];
      if (isOnRoute && figure.titles.length > PANELS_A_PAGE && !option.text.startsWith("★")) option.text = `★ ${option.text}`;
    });
  }

  /** Turns to the panel that the route is in at this step. */
  followRoute() {
    const search = this.panels[0].figure;
    if (!(search instanceof Search)) return;
    const state = search.route.find((step) => search.numbers[step] >= this.step);
    if (state === undefined) return;
    const page = this.pages.findIndex((panels) => panels.some(({ figure, index }) => figure === search.data && index === search.place(state).panel));
    if (page !== this.chooser.selectedIndex) this.turnTo(page);
  }

  /**
   * The nearest step in a direction at which something is reached. With costs, most have nothing.
   * @param {number} way
   */
  stepAfter(way) {
    const isEmpty = (/** @type {number} */ step) => this.panels.every(({ figure }) => figure instanceof Search && figure.wave(step).length === 0);
    let step = this.step + way;
    while (step > Number(this.slider.min) && step < Number(this.slider.max) && isEmpty(step)) step += Math.sign(way);
    return step;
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
    const count = Math.max(...this.panels.map(({ figure }) => (figure instanceof Search ? new Set(figure.offsets).size : last)));
    const pause = Math.max(33, Math.min(500, 10000 / count));
    this.timer = setInterval(() => {
      this.goTo(this.stepAfter(Math.max(1, Math.round(count / 300))));
      this.followRoute();
      if (this.step >= Number(this.slider.max)) this.play(false);
    }, pause);
  }

  /** @type {(panel: Panel, spot: Spot | null) => void} */
  point(panel, spot) {
    const search = panel.figure;
    this.pointed = null;
    if (spot && search instanceof Search && spot.row * search.cols + spot.col < search.area) {
      const state = panel.index * search.area + spot.row * search.cols + spot.col;
      this.pointed = { panel, search, state, route: search.routeTo(state) };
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
    const [wall, unreached, route, faint] = ["--wall", "--unreached", "--route", "--faint"].map((name) => style.getPropertyValue(name).trim());
    for (const panel of this.panels) {
      panel.paint(this.step, this.routeIn(panel.figure), { wall, unreached, route, faint }, this.pointed?.panel === panel);
    }
    const figures = [...new Set(this.panels.map((panel) => panel.figure))];
    const { unit } = this.pages[this.chooser.selectedIndex][0].figure;
    find("position", HTMLElement).textContent = `drawn up to ${measured(unit, this.step)}`;
    find("queue", HTMLElement).textContent = figures.map((figure) => describeQueue(figure, this.step, figures.length > 1)).join(" · ");
    const advice = figures[0] instanceof Search ? "Point at a cell for its distance and a route to it." : "";
    find("pointed", HTMLElement).textContent = this.pointed ? describeState(this.pointed.search, this.pointed.state, this.step) : advice;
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

  listen() {
    const stepTo = (/** @type {number} */ step) => {
      this.play(false);
      this.goTo(step);
    };
    /** @type {[string, string[], () => void][]} A button's id, its keys, and what it does. */
    const actions = [
      ["play", ["p"], () => this.play(!this.timer)],
      ["back", ["ArrowLeft"], () => stepTo(this.stepAfter(-1))],
      ["forward", ["ArrowRight"], () => stepTo(this.stepAfter(1))],
      ["", ["Home"], () => stepTo(0)],
      ["", ["End"], () => stepTo(Infinity)],
      ["previous", ["["], () => this.turnTo(this.chooser.selectedIndex - 1)],
      ["next", ["]"], () => this.turnTo(this.chooser.selectedIndex + 1)],
      ["zoom-in", ["+", "="], () => this.panels[0].move(2)],
      ["zoom-out", ["-"], () => this.panels[0].move(0.5)],
      ["fit", ["0"], () => this.panels[0].move(0)],
    ];
    for (const [id, , action] of actions) if (id) find(id, HTMLElement).onclick = action;
    // A button that keeps the focus after a click would take Space for itself.
    document.onclick = (event) => {
      if (event.detail > 0 && event.target instanceof HTMLButtonElement) event.target.blur();
    };
    document.onkeydown = (event) => {
      const isTheControls = event.target === this.chooser;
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
  showHeading(data);
  const player = new Player(data);
  await player.turnTo(0);
  player.goTo(data.until ?? Infinity);
}

start().catch((error) => {
  find("queue", HTMLElement).textContent = `The search cannot be shown: ${error}`;
});
