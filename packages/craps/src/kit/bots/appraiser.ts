import {
  Build,
  type Content,
  fold,
  type Loadout,
  type Owned,
  ProductFault,
  type Seam,
  type TunedProduct,
} from "@boxman/engine";
import type { BetId } from "../../bets/bet-id.ts";
import { type Bet, RuleBook } from "../../bets/rule-book.ts";
import { isChip } from "../../chips/sides.ts";
import { skillWindows } from "../../chips/skill.ts";
import { targetOf } from "../../run/bosses.ts";
import { ECONOMY } from "../../run/economy.ts";
import { limitsOf } from "../../run/terms.ts";
import type { CrapsSettings } from "../../table/rules.ts";
import { aimAt } from "./aim.ts";
import { SAMPLE_LEVEL, Sample, type SampleTable } from "./sample.ts";
import { BUILD_TAGS, type Style } from "./styles.ts";

const SAMPLE_ANTE = 5;
const COMPANIONS = 3;
/** The second sample's wins are this many times the first's, which tells a multiplier from a flat bonus. */
const RICHER = 3;
const STAKES_IN_WEALTH = 12;

/** Bets that share a level, or one kind of odds, with what they win at level 1 and lose on an average roll. */
export interface Line {
  readonly level: BetId | null;
  readonly bets: readonly Bet[];
  readonly wins: number;
  readonly loses: number;
}

/** What a product does for a style. Line by line, it turns winnings `w` into `scale × w + flat`. */
export interface Appraisal {
  readonly product: TunedProduct;
  readonly scale: readonly number[];
  readonly flat: readonly number[];
  /** How much of it is flat, in all. */
  readonly flatness: number;
  /** The share of each line's losses that is still lost. */
  readonly loses: readonly number[];
  /** How many times as many rolls it gives a blind. */
  readonly stamina: number;
  readonly slots: number;
  /** It destroys what is to its right. */
  readonly hungry: boolean;
}

/** An appraisal, with all that it followed from beside the product's code. */
interface Tried {
  readonly conditions: string;
  readonly appraisal: Appraisal;
}

const lastSamples = new WeakMap<TunedProduct["handlers"], Map<Style, Tried>>();
const appraisers = new WeakMap<Content, Map<Style, Appraiser>>();
const books = new WeakMap<Content, RuleBook>();

/** Judges products for one style by trying their hooks, so that a new or retuned one is valued like any other. */
export class Appraiser {
  readonly lines: readonly Line[];
  readonly rollsPerSevenOut: number;
  /** The maximum bet that the amounts are for. */
  readonly maxBet: number;
  readonly content: Content;
  private readonly style: Style;
  private readonly settings: CrapsSettings;
  private readonly conditions: string;
  private readonly table: SampleTable;
  private readonly bare: Sample;
  private readonly known = new Map<string, Appraisal>();

  static of(content: Content, settings: CrapsSettings, style: Style): Appraiser {
    const byStyle = appraisers.get(content) ?? new Map<Style, Appraiser>();
    const appraiser = byStyle.get(style) ?? new Appraiser(content, settings, style);
    appraisers.set(content, byStyle.set(style, appraiser));
    return appraiser;
  }

  private constructor(content: Content, settings: CrapsSettings, style: Style) {
    const book = books.get(content) ?? new RuleBook("casino", settings);
    books.set(content, book);
    const bets = style.bets.flatMap((id) => book.byId.get(id) ?? []);
    const keyOf = (bet: Bet): string => bet.level ?? bet.family;
    const keys = [...new Set(bets.map(keyOf))];
    const bankroll = targetOf(settings, SAMPLE_ANTE);
    const usual = limitsOf(settings, SAMPLE_ANTE);
    const stake = Math.min(usual.max, stakeLimit(bankroll));
    const limits = { ...usual, max: stake, centreMax: Math.min(stake, usual.centreMax) };
    const lineOf = book.bets.map((bet) => keys.indexOf(keyOf(bet)));
    this.content = content;
    this.style = style;
    this.settings = settings;
    this.conditions = JSON.stringify(settings);
    this.maxBet = stake;
    this.table = { content, book, limits, ante: SAMPLE_ANTE, bankroll, bets, lineOf, lines: keys.length };
    this.bare = new Sample(this.table, this.loadoutOf([]), [], 100);
    this.rollsPerSevenOut = this.bare.rollsPerSevenOut;
    this.lines = keys.map((key, line) => {
      const own = bets.filter((bet) => keyOf(bet) === key);
      const level = own[0]?.level ?? null;
      const wins = (this.bare.won[line] as number) / (level ? SAMPLE_LEVEL : 1);
      return { level, bets: own, wins, loses: this.bare.lost[line] as number };
    });
  }

  appraise(id: string): Appraisal {
    let appraisal = this.known.get(id);
    if (!appraisal) {
      const product = this.content.product(id);
      appraisal = this.isMeant(product) ? this.recallOrTry(product) : this.worthless(product);
      this.known.set(id, appraisal);
    }
    return appraisal;
  }

  /** A draft leaves most products as they were, and their samples would come out the same. */
  private recallOrTry(product: TunedProduct): Appraisal {
    const faces = [product, ...this.companyOf(product)].map(({ id, price, rarity }) => [id, price, rarity]);
    const conditions = JSON.stringify([product.knobs, faces]) + this.conditions;
    const byStyle = lastSamples.get(product.handlers) ?? new Map<Style, Tried>();
    const last = byStyle.get(this.style);
    if (last?.conditions === conditions) return withProduct(last.appraisal, product);
    let appraisal: Appraisal;
    try {
      appraisal = this.tryOut(product, false);
    } catch (fault) {
      if (!(fault instanceof ProductFault)) throw fault;
      appraisal = this.worthless(product);
    }
    lastSamples.set(product.handlers, byStyle.set(this.style, { conditions, appraisal }));
    return appraisal;
  }

  private companyOf(product: TunedProduct): TunedProduct[] {
    return [...this.content.products.values()]
      .filter((each) => each !== product && isChip(each.def) && each.def.side === "bettor")
      .filter(({ def }) => def.synergyTags.some((tag) => this.style.tags.includes(tag)))
      .slice(0, COMPANIONS);
  }

  /** A product tagged only for other builds is not worth a sample. */
  private isMeant({ def }: TunedProduct): boolean {
    const builds = def.synergyTags.filter((tag) => BUILD_TAGS.includes(tag));
    return builds.length === 0 || builds.some((tag) => this.style.tags.includes(tag));
  }

  private worthless(product: TunedProduct): Appraisal {
    const ones = this.lines.map(() => 1);
    return {
      product,
      scale: ones,
      flat: ones.map(() => 0),
      flatness: 0,
      loses: ones,
      stamina: 1,
      slots: 0,
      hungry: false,
    };
  }

  /** Tries it among silenced chips, so that it has neighbours to read and is the only thing at work. */
  private tryOut(product: TunedProduct, hungry: boolean): Appraisal {
    const company = this.companyOf(product);
    const loadout = this.loadoutOf(company.toSpliced(hungry ? company.length : -1, 0, product));
    const muted = loadout.slots.filter(({ id }) => id !== product.id).map(({ uid }) => uid);
    const skill = aimAt(skillWindows(product));
    const plain = new Sample(this.table, loadout, muted, 100, skill);
    if (plain.destroyedNeighbour && !hungry) return this.tryOut(product, true);
    const rich = product.handlers.onPostResolve ? new Sample(this.table, loadout, muted, 100 * RICHER) : undefined;
    const { won, lost } = this.bare;
    const scale = won.map((bare, line) => {
      if (bare === 0) return 1;
      if (!rich) return 1 + (plain.bent[line] as number) / bare;
      return ((rich.won[line] as number) - (plain.won[line] as number)) / (bare * (RICHER - 1));
    });
    const build = new Build(this.content, loadout, muted);
    const allowed = this.settings.run.sevenOuts || Number.POSITIVE_INFINITY;
    const extraSevenOuts = this.settings.run.sevenOuts && this.added(build, ECONOMY.sevenOuts, allowed, plain);
    const flat = won.map((bare, line) => (rich ? (plain.won[line] as number) - (scale[line] as number) * bare : 0));
    return {
      product,
      scale,
      flat,
      // Rounding leaves a trace of a flat part on every multiplier.
      flatness: Math.round(flat.reduce((sum, each) => sum + each, 0) / 10),
      loses: lost.map((bare, line) => (bare === 0 ? 1 : (plain.lost[line] as number) / bare)),
      stamina:
        (plain.sevenOuts / Math.max(1, plain.sevenOuts - plain.sevenOutsAverted)) * (1 + extraSevenOuts / allowed),
      slots: this.added(build, ECONOMY.loadoutSlots, loadout.capacity, plain),
      hungry,
    };
  }

  /** What a build's hooks add to one of the economy's numbers. */
  private added(build: Build, seam: Seam<number>, usual: number, { context }: Sample): number {
    return fold(build.effects(seam.hook), { ...seam, context }, usual) - usual;
  }

  private loadoutOf(products: readonly TunedProduct[]): Loadout {
    const targets = this.table.bets.slice(0, 1).map(({ id }) => id);
    const slots = products.map(({ id, price, memory }, uid): Owned => ({ uid, id, paid: price, memory, targets }));
    return { core: null, slots, capacity: this.settings.slots.bettor, preparations: [] };
  }
}

function withProduct(
  { scale, flat, flatness, loses, stamina, slots, hungry }: Appraisal,
  product: TunedProduct,
): Appraisal {
  return { product, scale, flat, flatness, loses, stamina, slots, hungry };
}

/** The most that a bot dares put on one bet, whatever the table allows. */
export function stakeLimit(wealth: number): number {
  return Math.ceil(wealth / STAKES_IN_WEALTH);
}
