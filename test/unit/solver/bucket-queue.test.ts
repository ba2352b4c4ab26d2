import { expect, test } from 'vitest';
import { BucketQueue, NO_NODE } from '../../../src/solver/bucket-queue';

class Queue extends BucketQueue {
  links = new Map();
  nextOf(node) {
    return this.links.get(node);
  }
  link(node, next) {
    this.links.set(node, next);
  }
}

test('a bucket queue gives the lowest priority first, and the latest of equals', () => {
  const queue = new Queue();
  [5, 2, 5, 9].forEach((priority, node) => queue.push(node, priority));
  expect([queue.pop(), queue.pop(), queue.priority]).toEqual([1, 2, 5]);
  queue.push(4, 0);
  expect([queue.pop(), queue.pop(), queue.pop(), queue.pop()]).toEqual([4, 0, 3, NO_NODE]);
});
