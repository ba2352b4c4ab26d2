export const NO_NODE = -1;

/**
 * Nodes queued by a small whole priority, the lowest and latest first. Each bucket is a list that runs through the
 * subclass's own nodes, so queueing allocates nothing.
 */
export abstract class BucketQueue {
  /** The priority of the node that `pop` last gave. */
  priority = 0;
  private readonly buckets: number[] = [];

  protected abstract nextOf(node: number): number;
  protected abstract link(node: number, next: number): void;

  push(node: number, priority: number): void {
    while (this.buckets.length <= priority) this.buckets.push(NO_NODE);
    this.link(node, this.buckets[priority]);
    this.buckets[priority] = node;
    if (priority < this.priority) this.priority = priority;
  }

  /** `NO_NODE` if none is waiting. */
  pop(): number {
    const { buckets } = this;
    while (this.priority < buckets.length && buckets[this.priority] === NO_NODE) this.priority++;
    if (this.priority === buckets.length) return NO_NODE;
    const node = buckets[this.priority];
    buckets[this.priority] = this.nextOf(node);
    return node;
  }

  protected emptyQueue(): void {
    this.priority = 0;
    this.buckets.fill(NO_NODE);
  }
}
