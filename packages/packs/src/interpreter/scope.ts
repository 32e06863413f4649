import { type Call, current, giveUp } from "./call.ts";

/** Holds the variables of one run of a block, after the frame around it and the call that made it. */
export type Frame = [parent: Frame | undefined, call: Call, ...variables: unknown[]];
export type Evaluate = (frame: Frame) => unknown;
export type Assign = (frame: Frame, value: unknown) => void;

/** `this` is kept as a variable, under a name that no other can have. */
export const THIS = "this";
const FIRST_SLOT = 2;
/** An empty slot is a variable that has not been declared yet, so a slot holds this in place of `undefined`. */
const UNDEFINED = Symbol("undefined");

interface Variable {
  readonly slot: number;
  readonly constant: boolean;
}

function frameAt(frame: Frame, depth: number): Frame {
  let found = frame;
  for (let up = depth; up > 0; up--) found = found[0] as Frame;
  return found;
}

/** Lists the variables of a block while it is compiled, and makes the code that reads and writes them. */
export class Scope {
  private readonly parent: Scope | undefined;
  private readonly variables = new Map<string, Variable>();
  private size = FIRST_SLOT;

  constructor(parent?: Scope) {
    this.parent = parent;
  }

  declare(name: string, constant: boolean): void {
    if (this.variables.has(name)) giveUp();
    this.variables.set(name, { slot: this.size++, constant });
  }

  open(parent: Frame | undefined): Frame {
    const frame = Array(this.size) as Frame;
    frame[0] = parent;
    frame[1] = current.call;
    return frame;
  }

  has(name: string): boolean {
    return this.variables.has(name) || (this.parent?.has(name) ?? false);
  }

  reader(name: string): Evaluate {
    const { depth, slot } = this.find(name);
    return (frame) => {
      const value = frameAt(frame, depth)[slot];
      return value === UNDEFINED ? undefined : value === undefined ? giveUp() : value;
    };
  }

  /** Makes the code that gives a variable of this block its first value. */
  initialiser(name: string): Assign {
    const { slot } = this.variables.get(name) ?? giveUp();
    return (frame, value) => {
      frame[slot] = value === undefined ? UNDEFINED : value;
    };
  }

  /** Makes the code that assigns to a variable. It gives up on one that would outlive the call. */
  writer(name: string): Assign {
    const { depth, slot, constant } = this.find(name);
    return (frame, value) => {
      const owner = frameAt(frame, depth);
      if (constant || owner[1] !== current.call || owner[slot] === undefined) giveUp();
      current.call.changes++;
      owner[slot] = value === undefined ? UNDEFINED : value;
    };
  }

  private find(name: string, depth = 0): Variable & { depth: number } {
    const variable = this.variables.get(name);
    return variable ? { ...variable, depth } : (this.parent ?? giveUp()).find(name, depth + 1);
  }
}
