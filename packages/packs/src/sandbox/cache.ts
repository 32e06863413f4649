import type { DrawAnswer, Reply } from "./protocol.ts";

/** About 15 MiB. A full cache is emptied, since what a simulation keeps asking for is back within moments. */
const MOST_NODES = 250_000;
const CHARACTERS_PER_NODE = 32;

const ARRAY = Symbol("array");
const OBJECT = Symbol("object");
const END = Symbol("end");

/** A place in the cache. Most have one way on, so the first is held without a map. */
export class CacheNode {
  reply: Reply | undefined = undefined;
  key: unknown = undefined;
  next: CacheNode | undefined = undefined;
  others: Map<unknown, CacheNode> | undefined = undefined;
}

/**
 * What a pack's hooks have replied. A hook is a function of its arguments and its draws, so those, value by value,
 * are the path to its reply. A simulation asks millions of times, and following a path takes a fraction of the time
 * that writing the arguments out as a key would.
 */
export class ReplyCache {
  private root = new CacheNode();
  private size = 0;

  /** The place of a call before any draw. Its last argument is its context, whose `rng` is no part of the path. */
  call(hook: object, args: readonly unknown[]): CacheNode {
    if (this.size > MOST_NODES) {
      this.root = new CacheNode();
      this.size = 0;
    }
    // The context changes least, so it goes first and is shared.
    const context = args[args.length - 1] as Record<string, unknown>;
    let node = this.step(this.root, hook);
    for (const name in context) if (name !== "rng") node = this.follow(this.step(node, name), context[name]);
    node = this.step(node, END);
    for (let at = 0; at < args.length - 1; at++) node = this.follow(node, args[at]);
    return this.step(node, END);
  }

  afterDraw(node: CacheNode, answer: DrawAnswer): CacheNode {
    return this.step(node, answer);
  }

  keep(node: CacheNode, reply: Reply, characters: number): Reply {
    node.reply = reply;
    this.size += characters / CHARACTERS_PER_NODE;
    return reply;
  }

  private follow(from: CacheNode, value: unknown): CacheNode {
    if (typeof value !== "object" || value === null) return this.step(from, value);
    let node: CacheNode;
    if (Array.isArray(value)) {
      node = this.step(from, ARRAY);
      for (let at = 0; at < value.length; at++) node = this.follow(node, value[at]);
    } else {
      node = this.step(from, OBJECT);
      for (const name in value) node = this.follow(this.step(node, name), (value as Record<string, unknown>)[name]);
    }
    return this.step(node, END);
  }

  private step(node: CacheNode, key: unknown): CacheNode {
    if (node.key === key && node.next !== undefined) return node.next;
    return node.others?.get(key) ?? this.grow(node, key);
  }

  private grow(node: CacheNode, key: unknown): CacheNode {
    const added = new CacheNode();
    this.size++;
    if (node.next === undefined) {
      node.key = key;
      node.next = added;
    } else {
      node.others ??= new Map();
      node.others.set(key, added);
    }
    return added;
  }
}
