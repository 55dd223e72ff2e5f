// Stands in for the queues of datastructures-js, and for the part of lodash, that LeetCode provides.

/** @typedef {(a: any, b: any) => number} Compare */

/**
 * The judge looks for the words of this error, and tells the user that the gap is ours.
 * @param {string} name
 * @param {object} members
 */
function lackingTheRest(name, members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      throw new Error(`no stand-in for ${name}.${key}`);
    },
  });
}

class Deque {
  /** @param {any[]} items */
  constructor(items = []) {
    /** @type {Map<number, any>} */
    this.items = new Map(items.entries());
    this.first = 0;
  }
  /** @param {any[]} items */
  static fromArray(items) { return new this(items); }
  /** @param {any} item */
  pushBack(item) { this.items.set(this.first + this.size(), item); return this; }
  /** @param {any} item */
  pushFront(item) { this.items.set(--this.first, item); return this; }
  popFront() {
    const item = this.front();
    if (this.items.delete(this.first)) this.first++;
    return item;
  }
  popBack() {
    const item = this.back();
    this.items.delete(this.first + this.size() - 1);
    return item;
  }
  front() { return this.items.get(this.first) ?? null; }
  back() { return this.items.get(this.first + this.size() - 1) ?? null; }
  size() { return this.items.size; }
  isEmpty() { return this.size() === 0; }
  clear() { this.items.clear(); }
  toArray() { return Array.from({ length: this.size() }, (_, index) => this.items.get(this.first + index)); }
}

class Queue extends Deque {
  /** @param {any} item */
  enqueue(item) { return this.pushBack(item); }
  /** @param {any} item */
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
}

class PriorityQueue {
  /**
   * @param {Compare | {compare: Compare}} order
   * @param {any[]} items
   */
  constructor(order, items = []) {
    this.compare = typeof order === "function" ? order : order.compare;
    /** @type {any[]} */
    this.heap = [];
    items.forEach((item) => this.enqueue(item));
  }
  /**
   * @param {any[]} items
   * @param {any} order
   */
  static fromArray(items, order) { return new this(order, items); }
  /** @param {any} item */
  enqueue(item) {
    let at = this.heap.length;
    for (; at > 0 && this.compare(this.heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      this.heap[at] = this.heap[(at - 1) >> 1];
    }
    this.heap[at] = item;
    return this;
  }
  dequeue() {
    const [first, last] = [this.front(), this.heap.pop()];
    let at = 0;
    for (let child = 1; child < this.size(); at = child, child = 2 * at + 1) {
      if (child + 1 < this.size() && this.compare(this.heap[child], this.heap[child + 1]) > 0) child++;
      if (!(this.compare(last, this.heap[child]) > 0)) break;
      this.heap[at] = this.heap[child];
    }
    if (!this.isEmpty()) this.heap[at] = last;
    return first;
  }
  /** @param {any} item */
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.heap[0] ?? null; }
  back() { return this.toArray().at(-1) ?? null; }
  size() { return this.heap.length; }
  isEmpty() { return this.size() === 0; }
  clear() { this.heap = []; }
  toArray() { return [...this.heap].sort(this.compare); }
}

/** @param {1 | -1} sign */
function queueByPriority(sign) {
  return class extends PriorityQueue {
    /**
     * @param {any} priority
     * @param {any[]} items
     */
    constructor(priority = (/** @type {any} */ item) => item, items = []) {
      // Older releases took `{ priority }`, and gave back `{ element, priority }`.
      if (typeof priority !== "function" && !priority.compare) throw new Error("no stand-in for { priority }");
      /** @type {Compare} */
      const compare = (a, b) => sign * (Number(priority(a) > priority(b)) - Number(priority(a) < priority(b)));
      super(priority.compare ?? compare, items);
    }
  };
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const lodash = {
  clone: (value) => (Array.isArray(value) ? [...value] : { ...value }),
  cloneDeep: (value) => structuredClone(value),
  fill: (items, value) => items.fill(value),
  flatten: (items) => items.flat(),
  inRange: (number, from, to) => (to === undefined ? 0 <= number && number < from : from <= number && number < to),
  isEqual: require("node:util").isDeepStrictEqual,
  last: (items) => items.at(-1),
  max: (/** @type {number[]} */ items) => (items.length ? items.reduce((a, b) => (b > a ? b : a)) : undefined),
  min: (/** @type {number[]} */ items) => (items.length ? items.reduce((a, b) => (b < a ? b : a)) : undefined),
  range: (from, to, step) => {
    const [first, end] = to === undefined ? [0, from] : [from, to];
    const gap = step ?? (end < first ? -1 : 1);
    return Array.from({ length: Math.ceil((end - first) / gap) }, (_, index) => first + index * gap);
  },
  sum: (/** @type {number[]} */ items) => items.reduce((a, b) => a + b, 0),
  times: (count, make = (/** @type {number} */ index) => index) => Array.from({ length: count }, (_, index) => make(index)),
};

Object.setPrototypeOf(Deque.prototype, lackingTheRest("Queue", {}));
Object.setPrototypeOf(PriorityQueue.prototype, lackingTheRest("PriorityQueue", {}));

module.exports = {
  _: lackingTheRest("_", lodash),
  Deque,
  Queue,
  PriorityQueue,
  MinPriorityQueue: queueByPriority(1),
  MaxPriorityQueue: queueByPriority(-1),
};
