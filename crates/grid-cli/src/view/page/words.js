// What the page says about a search.

const MOST_LISTED = 8;

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(search: Search, panel: number) => string} */
const routePart = (search, panel) => `part ${search.routePanels.indexOf(panel) + 1} of the route`;

/**
 * A number with what it counts, such as "3 moves".
 * @type {(unit: string, number: number) => string}
 */
const measured = (unit, number) => (unit === "cost" || unit === "group" ? `${unit} ${number}` : some(number, unit));

/**
 * @param {Search | Puzzle} figure
 * @param {number} step
 * @param {boolean} needsName
 */
function describeQueue(figure, step, needsName) {
  if (!(figure instanceof Search)) {
    const moves = figure.boards.length - 1;
    return `The board after ${Math.min(step, moves)} of ${some(moves, "move")}`;
  }
  const { titles, unit } = figure.data;
  const name = needsName ? `${titles[0]}: ` : "";
  if (unit === "group") return `${name}${some(figure.wave(step).length, "cell")} in group ${step}`;
  const queued = figure.queued(step);
  const listed = Array.from(queued.length <= MOST_LISTED ? queued : [], (state) => {
    const { panel, row, col } = figure.place(state);
    return figure.isLine ? `${state}` : `(${row}, ${col}${titles.length > 1 ? `; ${titles[panel]}` : ""})`;
  });
  return `${name}${some(queued.length, "state")} queued${listed.length ? ": " : ""}${listed.join(" ")}`;
}

/** @type {(search: Search, state: number, step: number) => string} */
function describeState(search, state, step) {
  const { panel, row, col } = search.place(state);
  const number = search.numbers[state];
  const fact = number === UNREACHED ? "never reached" : `${measured(search.data.unit, number)}${number > step ? ", not reached yet" : ""}`;
  const place = search.isLine ? `position ${state}` : `row ${row}, column ${col}`;
  return `${[place, search.data.titles[panel], search.marksAt(state) & WALL ? "a wall" : ""].filter(Boolean).join(", ")}: ${fact}`;
}

/**
 * Whether there is a route, if one was looked for.
 * @param {Search | Puzzle} figure
 */
function describeOutcome(figure) {
  if (!(figure instanceof Search)) {
    if (figure.isSolved) return `The shortest route has ${some(figure.boards.length - 1, "move")}.`;
    const bound = figure.mostMoves === null ? "" : ` of at most ${some(figure.mostMoves, "move")}`;
    return `There is no route${bound}. ${figure.boards.length > 1 ? "These moves lead to the last board that the search reached." : "No move leads to a new board."}`;
  }
  const goal = figure.route.at(-1);
  if (goal === undefined) return figure.data.hasGoal ? "There is no route." : "";
  const length = measured(figure.data.unit, figure.numbers[goal]);
  return figure.data.unit === "cost" ? `The cheapest route has ${length}.` : `The shortest route has ${length}.`;
}

/**
 * The entries of the legend for a figure: a style, a symbol and a meaning each.
 * @param {Search | Puzzle} figure
 */
function legendOf(figure) {
  if (!(figure instanceof Search)) {
    const wall = figure.boards[0].join("").includes("#") ? [["wall", "×", "wall"]] : [];
    return [...wall, ["", "", `Each board is one state. ${figure.legend}`]];
  }
  const { marks, route, data } = figure;
  const has = (/** @type {number} */ flags) => marks.some((mark) => mark & flags);
  const isUnreached = (/** @type {number} */ number, /** @type {number} */ state) => number === UNREACHED && !(figure.marksAt(state) & WALL);
  /** @type {[boolean, string[]][]} */
  const entries = [
    [has(START), ["badge", "S", "start"]],
    [has(GOAL), ["badge", "G", "goal"]],
    [has(~7), ["badge", "a", "a letter on the map"]],
    [has(WALL), ["wall", "×", "wall"]],
    [route.some((state) => figure.marksAt(state) & WALL), ["broken", "!", "broken wall"]],
    [figure.turnsOf(route).length > 0, ["mirror", "╱", "a turn, as at a mirror"]],
    [figure.numbers.some(isUnreached), ["unreached", "", "not reached"]],
    [route.length > 1, ["route", "", data.unit === "cost" ? "a cheapest route" : "a shortest route"]],
    [data.unit === "cost" && !data.terrain && figure.order.some((state) => figure.paidToEnter(state) > 0), ["", "+n", "what it cost to enter the cell"]],
    [data.terrain !== null, ["", "", "A cell's small number is the one that the input has there."]],
    [figure.isLine, ["", "", `${figure.rows > 1 ? "The line is folded into rows. " : ""}A cell's small number is its position.`]],
    [true, ["wave", "", data.unit === "group" ? "the group that was found last" : "the wave"]],
    [data.unit !== "group", ["scale", "", `near to far, in ${data.unit === "cost" ? "cost" : `${data.unit}s`}`]],
    [data.unit === "group", ["", "", "Each group has a number and a colour."]],
  ];
  return entries.filter(([isShown]) => isShown).map(([, entry]) => entry);
}
