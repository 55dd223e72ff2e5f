// The top of the page: the problem, its answer, and the report of a failure if there is one.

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

/**
 * Adds an element that holds `text`, which stays text whatever it is.
 * @type {(parent: HTMLElement, tag: string, text?: string) => HTMLElement}
 */
function add(parent, tag, text = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { textContent: text });
}

/** @param {PageData} data */
function showHeading({ name, title, statement, answer, report }) {
  const isShort = answer.length <= 40 && !answer.includes("\n");
  document.title = report?.heading ?? `${name}${isShort ? `, answer ${answer}` : ""}`;
  find("heading", HTMLElement).textContent = report?.heading ?? name;
  find("title", HTMLElement).textContent = title;
  // A line of the statement ends where a terminal's would. Only a label or an indent really begins one.
  find("statement", HTMLElement).textContent = statement.replace(/(?<=^\S.*)\n(?!\s|[A-Z]\w*:|$)/gm, " ");
  const place = find("answer", HTMLElement);
  place.textContent = `The ${report ? "right " : ""}answer is${isShort ? " " : ":"}`;
  add(place, isShort ? "b" : "pre", answer);
  report?.notes.forEach(showNote);
}

/** @param {Note} note */
function showNote({ heading, text, block, is_input }) {
  const notes = find("notes", HTMLElement);
  const title = heading ? add(notes, "h2", heading) : null;
  if (text) add(notes, "p", text);
  if (!block) return;
  const box = add(notes, "pre", block);
  if (!is_input || !title) return;
  const copy = add(title, "button", "Copy");
  copy.onclick = async () => {
    getSelection()?.selectAllChildren(box);
    await navigator.clipboard.writeText(block);
    copy.textContent = "Copied";
  };
}

/** @param {(Search | Puzzle)[]} figures */
function showLegend(figures) {
  const legend = find("legend", HTMLElement);
  legend.replaceChildren();
  for (const [style, symbol, meaning] of new Map(figures.flatMap(legendOf).map((entry) => [entry[2], entry])).values()) {
    const item = add(legend, "li");
    if (style || symbol) add(item, "span", symbol).className = `key ${style}`;
    item.append(` ${meaning}`);
  }
  const titleOf = (/** @type {Search | Puzzle} */ figure) => (figure instanceof Search ? figure.data : figure).titles[0];
  const outcomes = figures.map((figure) => [titleOf(figure), describeOutcome(figure)]).filter(([, outcome]) => outcome);
  find("outcome", HTMLElement).textContent = outcomes.map(([title, outcome]) => (outcomes.length > 1 ? `${title}: ${outcome}` : outcome)).join(" ");
}
