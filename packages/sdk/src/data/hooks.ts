import type { Clause, DataProduct, Part } from "./data-product.ts";
import { Expressions } from "./expressions.ts";
import { hookFor, namesIn } from "./fitting.ts";
import type { Effect, Trigger, Vocabulary } from "./vocabulary.ts";

/** Holds a product's hooks as code that is both JavaScript and TypeScript, and the fields of its row that follow from them. */
export interface WrittenHooks {
  /** Each hook is the lines of a method in an object literal. */
  readonly methods: readonly (readonly string[])[];
  readonly reads: readonly string[];
  readonly targets: readonly string[];
}

const EXPIRE = "expire()";
const ALWAYS_GIVEN = ["knobs", "memory", "rng", "targets"];

export const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function onlyIf(conditions: readonly string[], lines: readonly string[]): string[] {
  if (conditions.length === 0) return [...lines];
  const head = `if (${conditions.join(" && ")})`;
  return lines.length === 1 ? [`${head} ${lines[0]}`] : [`${head} {`, ...indent(lines), "}"];
}

function among(names: readonly string[], lines: readonly string[]): string[] {
  const used = new Set(lines.flatMap(namesIn));
  return [...new Set(names)].filter((name) => used.has(name));
}

/** Writes the hooks of a product that has passed its schema. */
export function writeHooks(vocabulary: Vocabulary, product: DataProduct): WrittenHooks {
  return new HookWriter(vocabulary, product).write();
}

class HookWriter {
  private readonly vocabulary: Vocabulary;
  private readonly product: DataProduct;
  private readonly code: Expressions;
  private readonly reads = new Set<string>();

  constructor(vocabulary: Vocabulary, product: DataProduct) {
    this.vocabulary = vocabulary;
    this.product = product;
    this.code = new Expressions(vocabulary, product);
  }

  write(): WrittenHooks {
    const byHook = new Map<string, Clause[]>();
    for (const clause of this.product.clauses) {
      const hook = hookFor(this.triggerOf(clause));
      byHook.set(hook, [...(byHook.get(hook) ?? []), clause]);
    }
    const methods: string[][] = [];
    const remembering: string[] = [];
    for (const [hook, clauses] of byHook) {
      const trigger = this.triggerOf(clauses[0] as Clause);
      if (trigger.remembered && clauses.every((clause) => this.onlyCounts(clause)))
        remembering.push(...this.remembered(trigger, clauses));
      else if (trigger.button) methods.push(this.buttons(hook, clauses));
      else
        methods.push(
          trigger.value || trigger.input ? this.fold(hook, trigger, clauses) : this.reaction(hook, trigger, clauses),
        );
    }
    if (remembering.length > 0)
      methods.push(this.method("remember", ["memory", "event"], [], [...remembering, "return memory;"]));
    return { methods, reads: [...this.reads], targets: this.code.targets };
  }

  private triggerOf({ when }: Clause): Trigger {
    return this.vocabulary.triggers[when.type] as Trigger;
  }

  private effectOf({ type }: Part): Effect {
    return this.vocabulary.effects[type] as Effect;
  }

  /** Says whether `remember` can do all that a clause does. */
  private onlyCounts(clause: Clause): boolean {
    return (clause.do ?? []).every(
      (part) => this.effectOf(part).changes === "counter" || this.effectOf(part).code === EXPIRE,
    );
  }

  private conditions(clause: Clause): string[] {
    const own = (clause.if ?? []).map((part) => {
      const code = this.code.part("conditions", part);
      return part.not ? `!(${code})` : code;
    });
    return [this.code.part("triggers", clause.when), ...own].filter((code) => code !== "");
  }

  /** Wraps a body as a method, which takes from its context just what the body uses. */
  private method(hook: string, inputs: readonly string[], facts: readonly string[], body: readonly string[]): string[] {
    for (const name of among(this.vocabulary.reads, body)) this.reads.add(name);
    const used = among([...ALWAYS_GIVEN, ...facts, ...this.vocabulary.reads], body).filter(
      (name) => !inputs.includes(name),
    );
    const parameters = used.length > 0 ? [...inputs, `{ ${used.join(", ")} }`] : inputs;
    return [`${hook}(${parameters.join(", ")}) {`, ...indent(body), "},"];
  }

  private factsOf(clauses: readonly Clause[]): string[] {
    return clauses.flatMap((clause) => this.triggerOf(clause).gives ?? []);
  }

  private fold(hook: string, { value, input }: Trigger, clauses: readonly Clause[]): string[] {
    const last = clauses.at(-1) as Clause;
    const start = input && this.code.part("triggers", last.when, {}, input.start);
    const body = value && start ? [`let ${value.name} = ${start};`] : [];
    let result = value?.name ?? (start as string);
    for (const clause of value ? clauses : []) {
      const { conditions, changed } = this.change(clause);
      if (clause === last && conditions.length === 0) result = changed;
      else body.push(...onlyIf(conditions, [`${value?.name} = ${changed};`]));
    }
    return this.method(hook, [(input ?? value)?.name as string], this.factsOf(clauses), [...body, `return ${result};`]);
  }

  /** Returns the code for what a clause makes of its fold's value, and the conditions under which it does so. */
  private change(clause: Clause): { conditions: string[]; changed: string } {
    const { value, each } = this.triggerOf(clause);
    const name = value?.name as string;
    const applied = (to: string): string =>
      (clause.do ?? []).reduce(
        (code, part) =>
          this.code.part("effects", part, {
            value: /^\w+(\(|$)/.test(code) && !/\) [-+]/.test(code) ? code : `(${code})`,
          }),
        to,
      );
    const conditions = this.conditions(clause);
    if (!each) return { conditions, changed: applied(name) };
    const forBet = conditions.filter((code) => namesIn(code).includes("bet"));
    const change = `(bet) => ${forBet.length > 0 ? `(${forBet.join(" && ")} ? ${applied("bet")} : bet)` : applied("bet")}`;
    const changed = this.code.part("triggers", clause.when, { value: name, change }, each);
    return { conditions: conditions.filter((code) => !forBet.includes(code)), changed };
  }

  /** Returns the code for the memory after an effect on a counter. */
  private counted(part: Part): string {
    return this.code.memoryWith(part.counter as string, this.code.part("effects", part));
  }

  /** Puts before some lines the line that takes what they use out of the event. */
  private fromEvent(clauses: readonly Clause[], lines: readonly string[]): string[] {
    const facts = among(this.factsOf(clauses), lines);
    return facts.length > 0 ? [`const { ${facts.join(", ")} } = event;`, ...lines] : [...lines];
  }

  private remembered({ event }: Trigger, clauses: readonly Clause[]): string[] {
    const statement = (part: Part): string =>
      this.effectOf(part).changes ? `memory = ${this.counted(part)};` : `return ${EXPIRE};`;
    const lines = clauses.flatMap((clause) => onlyIf(this.conditions(clause), (clause.do ?? []).map(statement)));
    return [`if (event.type === ${JSON.stringify(event)}) {`, ...indent(this.fromEvent(clauses, lines)), "}"];
  }

  private command(part: Part, memory: string): string {
    return this.effectOf(part).changes ? `setMemory(${memory})` : this.code.part("effects", part);
  }

  private reaction(hook: string, { event }: Trigger, clauses: readonly Clause[]): string[] {
    const counts = clauses.some((clause) => clause.do?.some((part) => this.effectOf(part).changes));
    const statement = (part: Part): string =>
      this.effectOf(part).changes
        ? `memory = ${this.counted(part)};`
        : `commands.push(${this.code.part("effects", part)});`;
    const lines = clauses.flatMap((clause) => onlyIf(this.conditions(clause), (clause.do ?? []).map(statement)));
    const gives = clauses.some((clause) => clause.do?.some((part) => !this.effectOf(part).changes));
    const result = counts ? `[setMemory(memory)${gives ? ", ...commands" : ""}]` : "commands";
    const body = [...(gives ? ["const commands = [];"] : []), ...lines, `return ${result};`];
    return event ? this.method(hook, ["event"], [], this.fromEvent(clauses, body)) : this.method(hook, [], [], body);
  }

  private buttons(hook: string, clauses: readonly Clause[]): string[] {
    const lines = clauses.flatMap((clause, at) => {
      const parts = clause.do ?? [];
      const counting = parts.filter((part) => this.effectOf(part).changes);
      // A button's commands are listed before it is pressed, so each change of a counter must build on the one before.
      const memory = counting.reduce(
        (before, part) =>
          before === "memory" ? this.counted(part) : `((memory) => (${this.counted(part)}))(${before})`,
        "memory",
      );
      const commands = [...counting.slice(0, 1), ...parts.filter((part) => !counting.includes(part))].map((part) =>
        this.command(part, memory),
      );
      const id = JSON.stringify(at === 0 ? this.product.id : `${this.product.id.slice(0, 45)}-${at + 1}`);
      const face = this.code.part("triggers", clause.when, {}, this.triggerOf(clause).button);
      return onlyIf(this.conditions(clause), [
        `actions = [...actions, { id: ${id}, ${face}, commands: [${commands.join(", ")}] }];`,
      ]);
    });
    return this.method(hook, ["actions"], this.factsOf(clauses), [...lines, "return actions;"]);
  }
}
