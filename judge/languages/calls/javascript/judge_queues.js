// The queues that LeetCode predefines, with the interface of datastructures-js (priority-queue 6).
"use strict";

class Queue {
  #items;
  #start = 0;
  constructor(items = []) { this.#items = [...items]; }
  static fromArray(items) { return new Queue(items); }
  enqueue(item) { this.#items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#start++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#start]; }
  back() { return this.isEmpty() ? null : this.#items[this.#items.length - 1]; }
  size() { return this.#items.length - this.#start; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#start); }
  clear() { this.#start = this.#items.length; }
}

class PriorityQueue {
  #heap = [];
  #compare;
  constructor(compare, items = []) {
    this.#compare = compare?.compare ?? compare;
    for (const item of items) this.enqueue(item);
  }
  static fromArray(items, order) { return new this(order, items); }
  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap;
    if (heap.length < 2) return heap.pop() ?? null;
    const first = heap[0];
    const item = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(item, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    heap[at] = item;
    return first;
  }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.#heap[0] ?? null; }
  back() { return this.toArray().pop() ?? null; }
  size() { return this.#heap.length; }
  isEmpty() { return this.#heap.length === 0; }
  toArray() { return [...this.#heap].sort((a, b) => (this.#compare(a, b) > 0 ? 1 : -1)); }
  clear() { this.#heap = []; }
}

function ordered(sign) {
  return class extends PriorityQueue {
    constructor(key, items) {
      const of = key ?? ((item) => item);
      super(key?.compare ?? ((a, b) => (of(a) < of(b) ? -sign : sign)), items);
    }
  };
}

module.exports = { Queue, PriorityQueue, MinPriorityQueue: ordered(1), MaxPriorityQueue: ordered(-1) };
