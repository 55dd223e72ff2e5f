// A titled canvas, and the pointers and keys that zoom, pan and point in it.

/**
 * @typedef {{zoom: number, across: number, down: number}} Camera
 *   All panels share it: how far it has zoomed in, and where in a grid, from 0 to 1, its centre is.
 * @typedef {{row: number, col: number}} Spot
 */

const LARGEST_CELL = 56;
const MARGIN = 10;

class Panel {
  /**
   * @param {Search | Puzzle} figure
   * @param {number} index Which of the figure's panels this is.
   * @param {Camera} camera
   * @param {{onMove: () => void, onPoint: (panel: Panel, spot: Spot | null) => void}} listener
   */
  constructor(figure, index, camera, listener) {
    this.figure = figure;
    this.index = index;
    this.camera = camera;
    this.listener = listener;
    const isMap = figure instanceof Search;
    this.title = (isMap ? figure.data : figure).titles[index];
    this.rows = isMap ? figure.data.rows : figure.boards[0].length;
    this.cols = isMap ? figure.data.cols : figure.boards[0][0].length;
    /** @type {Spot} */
    this.spot = { row: 0, col: 0 };
    /** @type {Map<number, PointerEvent>} */
    this.pressed = new Map();

    this.element = document.createElement("figure");
    this.element.appendChild(document.createElement("figcaption")).textContent = this.title;
    this.canvas = this.element.appendChild(document.createElement("canvas"));
    this.canvas.tabIndex = 0;
    this.canvas.ariaLabel = `${this.title || "The grid"}: ${this.rows} rows and ${this.cols} columns`;
    this.listen();
  }

  /** @returns {Frame} */
  frame() {
    const width = Math.max(this.canvas.clientWidth, 3 * MARGIN);
    const tallest = Math.max(240, window.innerHeight - 260);
    const fit = Math.min(LARGEST_CELL, (width - 2 * MARGIN) / this.cols, tallest / this.rows);
    const cell = Math.min(fit * this.camera.zoom, 2 * LARGEST_CELL);
    const height = Math.ceil(Math.max(8, Math.min(tallest, cell * this.rows)) + 2 * MARGIN);
    /** @type {(room: number, extent: number, centre: number) => number} */
    const corner = (room, extent, centre) =>
      Math.min(MARGIN, Math.max(room - MARGIN - extent, room / 2 - centre * extent));
    const x = corner(width, cell * this.cols, this.camera.across);
    return { x, y: corner(height, cell * this.rows, this.camera.down), cell, width, height };
  }

  /**
   * @param {number} step
   * @param {number[]} route
   * @param {Theme} theme
   */
  paint(step, route, theme) {
    const { canvas, figure } = this;
    const [frame, density] = [this.frame(), window.devicePixelRatio];
    const [width, height] = [frame.width, frame.height].map((side) => Math.round(side * density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.height = `${frame.height}px`;
    const context = canvas.getContext("2d");
    if (!context) return;
    context.setTransform(density, 0, 0, density, 0, 0);
    const painter = new Painter(context, frame, theme);
    if (figure instanceof Search) painter.map(figure, this.index, step, route);
    else painter.board(figure.boards[Math.min(step, figure.boards.length - 1)]);
  }

  /**
   * Zooms by `factor` about a point of the canvas, which then moves by `shift`, or else about the camera's centre.
   * @param {number} factor
   * @param {number[]} [about]
   * @param {number[]} [shift]
   */
  move(factor, about, shift = [0, 0]) {
    const { camera } = this;
    const before = this.frame();
    if (factor < 1 || before.cell < 2 * LARGEST_CELL) camera.zoom = Math.max(1, camera.zoom * factor);
    if (camera.zoom === 1) {
      camera.across = camera.down = 0.5;
    } else if (about) {
      const [[x, y], { cell, width, height }] = [about, this.frame()];
      camera.across = ((x - before.x) / before.cell + (width / 2 - x - shift[0]) / cell) / this.cols;
      camera.down = ((y - before.y) / before.cell + (height / 2 - y - shift[1]) / cell) / this.rows;
    }
    this.listener.onMove();
  }

  /** @param {Spot} spot */
  pointAt(spot) {
    const isInside = spot.row >= 0 && spot.row < this.rows && spot.col >= 0 && spot.col < this.cols;
    if (isInside) this.spot = spot;
    this.listener.onPoint(this, isInside ? spot : null);
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const before = this.pressed.get(event.pointerId);
    const other = [...this.pressed.values()].find((held) => held.pointerId !== event.pointerId);
    if (before) this.pressed.set(event.pointerId, event);
    if (before && other) {
      const apart = (/** @type {PointerEvent} */ one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      this.move(apart(event) / (apart(before) || 1), [other.offsetX, other.offsetY]);
    } else if (before && before !== event && this.camera.zoom > 1) {
      this.move(1, [0, 0], [event.clientX - before.clientX, event.clientY - before.clientY]);
    } else {
      const { x, y, cell } = this.frame();
      const row = this.rows === 1 && cell < 8 ? 0 : Math.floor((event.offsetY - y) / cell);
      this.pointAt({ row, col: Math.floor((event.offsetX - x) / cell) });
    }
  }

  listen() {
    const { canvas } = this;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.pressed.set(event.pointerId, event);
      this.follow(event);
    };
    canvas.onpointermove = (event) => this.follow(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.pressed.delete(event.pointerId);
    // A finger leaves as it lifts, and what it pointed at should stay.
    canvas.onpointerleave = (event) => event.pointerType === "mouse" && this.listener.onPoint(this, null);
    // A click should not take the arrows away from stepping.
    canvas.onmousedown = (event) => event.preventDefault();
    canvas.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey && this.camera.zoom === 1) return;
      event.preventDefault();
      this.move(event.deltaY < 0 ? 1.25 : 0.8, [event.offsetX, event.offsetY]);
    };
    canvas.onfocus = () => this.pointAt(this.spot);
    canvas.onblur = () => this.listener.onPoint(this, null);
    canvas.onkeydown = (event) => {
      const way = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
      if (!way) return;
      event.preventDefault();
      event.stopPropagation();
      const row = Math.max(0, Math.min(this.rows - 1, this.spot.row + way[0]));
      const col = Math.max(0, Math.min(this.cols - 1, this.spot.col + way[1]));
      Object.assign(this.camera, { across: (col + 0.5) / this.cols, down: (row + 0.5) / this.rows });
      this.pointAt({ row, col });
    };
  }
}
