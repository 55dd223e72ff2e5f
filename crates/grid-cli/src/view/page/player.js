// The controls: which panels are shown, and at which step.

/** @typedef {{titles: string[], clock: string, open: () => Promise<Figure>}} Source A figure that may not be unpacked yet. */

const PANELS_A_PAGE = 4;

/** @type {(data: PackedSearch | PackedBoards) => Source} */
function sourceOf(data) {
  /** @type {Promise<Figure> | undefined} */
  let figure;
  const open = async () => ("boards" in data ? new Boards(data) : new DistanceMap(data, await unpack(data.packed)));
  // Figures share a slider only if they count the same thing in the same test.
  return { titles: data.titles, clock: `${data.test} ${data.unit}`, open: () => (figure ??= open()) };
}

class Player {
  slider = find("step", HTMLInputElement);
  chooser = find("page", HTMLSelectElement);
  /** @type {Camera} */
  camera = { zoom: 1, across: 0, down: 0 };
  /** @type {{source: Source, index: number}[][]} */
  pages = [];
  /** @type {Panel[]} */
  panels = [];
  /** @type {Listing | null} */
  listing = null;
  /** @type {Panel | null} */
  pointed = null;
  clock = "";
  timer = 0;
  isDue = false;

  constructor() {
    this.listen();
  }

  get step() {
    return this.slider.valueAsNumber;
  }

  get figures() {
    return [...new Set(this.panels.map((panel) => panel.figure))];
  }

  /** @param {PageData} data */
  async load({ figures = [], playback, until }) {
    const sources = figures.map(sourceOf);
    const replay = playback && new Replay(playback);
    const titles = [say("Your search"), ...(playback?.right.length ? [say("A right search")] : [])];
    if (replay) sources.unshift({ titles, clock: "replay", open: async () => replay });
    Object.assign(this, { pages: [], panels: [], clock: "" });
    this.play(false);
    for (const source of sources) {
      source.titles.forEach((_, index) => {
        const last = this.pages.at(-1);
        if (last && last.length < PANELS_A_PAGE && last[0].source.clock === source.clock) last.push({ source, index });
        else this.pages.push([{ source, index }]);
      });
    }
    const options = this.pages.map(([{ source, index }, ...more], page) => {
      return new Option(`${page + 1} / ${this.pages.length}: ${source.titles[index]}${more.length ? " …" : ""}`);
    });
    this.chooser.replaceChildren(...options);
    find("pager").hidden = this.pages.length < 2;
    find("player").hidden = this.pages.length === 0;
    await this.turnTo(0);
    if (typeof until === "number") this.goTo(until);
  }

  /**
   * Shows a page at the step that was shown. Another test begins afresh, and not zoomed.
   * @param {number} number
   */
  async turnTo(number) {
    const page = this.pages[number];
    if (!page) return;
    this.chooser.selectedIndex = number;
    const figures = await Promise.all(page.map(({ source }) => source.open()));
    if (this.pages[this.chooser.selectedIndex] !== page) return;
    let step = this.step === Number(this.slider.max) ? Infinity : this.step;
    if (page[0].source.clock !== this.clock) {
      Object.assign(this.camera, { zoom: 1, across: 0, down: 0 });
      this.play(false);
      [this.clock, step] = [page[0].source.clock, figures[0].opening];
    }
    const listener = { onMove: () => this.repaint(), onPoint: this.point.bind(this) };
    this.panels = page.map(({ source, index }, place) => new Panel(figures[place], index, source.titles[index], this.camera, listener));
    find("panels").replaceChildren(...this.panels.map((panel) => panel.element));
    const replay = figures[0] instanceof Replay ? figures[0] : null;
    this.listing = replay && new Listing(find("panels"), replay);
    find("fault").hidden = !replay?.data.fault;
    find("previous", HTMLButtonElement).disabled = number === 0;
    find("next", HTMLButtonElement).disabled = number + 1 === this.pages.length;
    this.slider.min = `${Math.min(...figures.map((figure) => figure.first))}`;
    this.slider.max = `${Math.max(...figures.map((figure) => figure.last))}`;
    this.pointed = null;
    this.showLegend();
    this.starPagesOfRoute();
    this.goTo(step);
  }

  /** @type {(text: (figure: Figure) => string) => string} Each under its title, if there are several. */
  textOfEach(text) {
    const { figures } = this;
    const titleOf = (/** @type {Figure} */ figure) => this.panels.find((panel) => panel.figure === figure)?.title;
    return figures.map((figure) => (figures.length > 1 ? `${titleOf(figure)}: ${text(figure)}` : text(figure))).join("\n");
  }

  showLegend() {
    find("outcome").textContent = this.textOfEach((figure) => figure.outcome());
    find("legend").replaceChildren();
    for (const [style, symbol, meaning] of new Map(this.figures.flatMap((figure) => figure.legend()).map((entry) => [entry[2], entry])).values()) {
      const item = add(find("legend"), "li");
      if (style || symbol) add(item, "span", symbol).className = `key ${style}`;
      item.append(` ${meaning}`);
    }
  }

  /** @param {number} panel The page that has this panel of the first figure. */
  pageOf(panel) {
    const { source } = this.pages[this.chooser.selectedIndex][0];
    return this.pages.findIndex((page) => page.some((other) => other.source === source && other.index === panel));
  }

  starPagesOfRoute() {
    const [map] = this.figures;
    if (!(map instanceof DistanceMap) || map.data.titles.length <= PANELS_A_PAGE) return;
    for (const panel of map.routePanels) {
      const option = this.chooser.options[this.pageOf(panel)];
      if (!option.text.startsWith("★")) option.text = `★ ${option.text}`;
    }
  }

  /** Turns to the panel that the route is in at this step. */
  followRoute() {
    const [map] = this.figures;
    if (!(map instanceof DistanceMap)) return;
    const state = map.route.find((step) => map.numbers[step] >= this.step);
    const page = state === undefined ? this.chooser.selectedIndex : this.pageOf(map.place(state).panel);
    if (page !== this.chooser.selectedIndex) this.turnTo(page);
  }

  /**
   * The nearest step in a direction at which something is reached. With costs, most have nothing.
   * @param {number} way
   */
  stepAfter(way) {
    const [{ figures }, first, last] = [this, Number(this.slider.min), Number(this.slider.max)];
    let step = this.step + way;
    while (step > first && step < last && !figures.some((figure) => figure.hasNews(step))) step += Math.sign(way);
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
    find("play").textContent = isPlaying ? say("Pause") : say("Play");
    if (!isPlaying) return;
    const [first, last] = [this.slider.min, this.slider.max].map(Number);
    if (this.step === last) this.goTo(first);
    // Slow enough to follow. A map takes about ten seconds at most, and a replay stops at its fault.
    const count = Math.max(...this.figures.map((figure) => (figure instanceof DistanceMap ? new Set(figure.offsets).size : 1)));
    const advance = () => {
      this.goTo(this.stepAfter(Math.max(1, Math.round(count / 300))));
      this.followRoute();
      if (this.step >= Number(this.slider.max) || this.step === this.figures[0].opening) this.play(false);
    };
    this.timer = setInterval(advance, Math.max(33, Math.min(450, 10000 / count)));
  }

  /** @param {Panel | null} panel */
  point(panel) {
    this.pointed = panel;
    this.repaint();
  }

  /** @param {number} factor Zooms about the cell that is pointed at, if one is. */
  zoom(factor) {
    const panel = this.pointed ?? this.panels[0];
    panel.move(factor, this.pointed?.centreOfSpot());
  }

  repaint() {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      if (this.panels.length > 0) this.paint();
    });
  }

  paint() {
    const [{ step, pointed }, [figure], style] = [this, this.figures, getComputedStyle(document.body)];
    const [wall, unreached, route, faint] = ["--wall", "--unreached", "--route", "--faint"].map((name) => style.getPropertyValue(name).trim());
    for (const panel of this.panels) panel.paint(step, pointed, { wall, unreached, route, faint });
    find("position").textContent = figure.position(step);
    find("queue").textContent = this.textOfEach((each) => each.status(step));
    // This line stays in sight beside the buttons, however far down the code or the cell is.
    let line = this.listing?.mark(step) ?? "";
    if (figure instanceof DistanceMap) line = say("Point at a cell for its distance and a route to it.");
    if (pointed?.figure instanceof DistanceMap) line = pointed.figure.describe({ panel: pointed.index, spot: pointed.spot }, step);
    find("pointed").textContent = line;
    document.body.dataset.step = `${step}`;
  }

  listen() {
    const stepTo = (/** @type {number} */ step) => {
      this.play(false);
      this.goTo(step);
    };
    /** @type {[string, string, string[], () => void][]} A button's id, its name, its keys, and what it does. */
    const actions = [
      ["play", say("Play"), ["p"], () => this.play(!this.timer)],
      ["back", say("Step back"), ["ArrowLeft"], () => stepTo(this.stepAfter(-1))],
      ["forward", say("Step forward"), ["ArrowRight"], () => stepTo(this.stepAfter(1))],
      ["fault", say("First wrong step"), [], () => stepTo(this.figures[0].opening)],
      ["", "", ["Home"], () => stepTo(0)],
      ["", "", ["End"], () => stepTo(Infinity)],
      ["previous", say("Previous panels"), ["["], () => this.turnTo(this.chooser.selectedIndex - 1)],
      ["next", say("Next panels"), ["]"], () => this.turnTo(this.chooser.selectedIndex + 1)],
      ["zoom-in", say("Zoom in"), ["+", "="], () => this.zoom(2)],
      ["zoom-out", say("Zoom out"), ["-"], () => this.zoom(0.5)],
      ["fit", say("Fit"), ["0"], () => this.zoom(0)],
    ];
    for (const [id, name, , action] of actions.filter(([button]) => button)) {
      Object.assign(find(id), find(id).textContent ? { title: name, ariaLabel: name } : { textContent: name }, { onclick: action });
    }
    [this.slider.ariaLabel, this.chooser.ariaLabel] = [say("Step"), say("Panels")];
    find("help").textContent = say("P plays, ← and → step, Home and End jump, and + and − zoom. A pinch, or Ctrl and the wheel, zooms too. Drag with the mouse or two fingers to move a zoomed grid. Tab goes into a map, where the arrows point at cells, and Escape leaves it.");
    // A button that keeps the focus after a click would take Space for itself.
    document.onclick = (event) => {
      if (event.detail > 0 && event.target instanceof HTMLButtonElement) event.target.blur();
    };
    document.onkeydown = (event) => {
      const action = actions.find(([, , keys]) => keys.includes(event.key))?.[3];
      if (!action || this.panels.length === 0 || event.target === this.chooser || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    this.slider.oninput = () => stepTo(this.step);
    this.chooser.onchange = () => this.turnTo(this.chooser.selectedIndex);
    window.onresize = matchMedia("(prefers-color-scheme: dark)").onchange = () => this.repaint();
  }
}
