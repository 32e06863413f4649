import {
  ChartNoAxesColumn,
  Code,
  FilePenLine,
  Flag,
  FlaskConical,
  GitCompareArrows,
  History,
  LayoutGrid,
  type LucideIcon,
  Package,
  PartyPopper,
  SlidersHorizontal,
  Users,
} from "lucide-react";

/** One entry of the sidebar. It opens the first of its pages, and any others are tabs beside that. */
export interface Area {
  readonly title: string;
  readonly icon: LucideIcon;
  /** Maps each page's part of the address to its title. */
  readonly pages: Readonly<Record<string, string>>;
}

/** The areas are in the order of a designer's work: making a draft, getting it out, and watching the result. */
const DESIGNERS: readonly (readonly Area[])[] = [
  [
    { title: "Drafts", icon: FilePenLine, pages: { "": "Drafts" } },
    { title: "Catalog", icon: LayoutGrid, pages: { catalog: "Catalog" } },
    { title: "Balance", icon: SlidersHorizontal, pages: { balance: "Balance" } },
    { title: "Editor", icon: Code, pages: { editor: "Editor" } },
    { title: "Modes and feats", icon: Flag, pages: { modes: "Modes", feats: "Feats" } },
    { title: "Events", icon: PartyPopper, pages: { events: "Events" } },
    { title: "Packs", icon: Package, pages: { packs: "Packs" } },
  ],
  [
    {
      title: "Measure",
      icon: FlaskConical,
      pages: { preview: "Preview", combinations: "Combinations", exploits: "Exploits", tuner: "Tuner" },
    },
    { title: "Changes", icon: GitCompareArrows, pages: { changes: "Changes" } },
    { title: "Releases", icon: History, pages: { releases: "Releases", calendar: "Calendar" } },
    {
      title: "Insights",
      icon: ChartNoAxesColumn,
      pages: { insights: "Insights", faults: "Faults", tables: "Live tables" },
    },
  ],
];

const ADMIN: Area = {
  title: "Admin",
  icon: Users,
  pages: { people: "People", moderation: "Moderation", audit: "Audit log" },
};

/** Returns the areas that a role may open, in the groups that the sidebar shows. */
export function areasFor(role: string): readonly (readonly Area[])[] {
  return role === "admin" ? [...DESIGNERS, [ADMIN]] : DESIGNERS;
}

/** Returns the page that an address of the console is on or under. */
export function pageAt(pathname: string): string {
  return pathname.split("/")[2] ?? "";
}
