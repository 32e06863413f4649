import {
  Activity,
  Award,
  Blocks,
  CalendarDays,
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
  ScrollText,
  ShieldAlert,
  SlidersHorizontal,
  Swords,
  Target,
  TriangleAlert,
  Users,
} from "lucide-react";

export interface ConsolePage {
  readonly page: string;
  readonly title: string;
  readonly icon: LucideIcon;
}

interface PageGroup {
  readonly title: string;
  readonly pages: readonly ConsolePage[];
}

const DESIGNERS: readonly PageGroup[] = [
  {
    title: "Design",
    pages: [
      { page: "", title: "Drafts", icon: FilePenLine },
      { page: "catalog", title: "Catalog", icon: LayoutGrid },
      { page: "balance", title: "Balance", icon: SlidersHorizontal },
      { page: "modes", title: "Modes", icon: Flag },
      { page: "feats", title: "Feats", icon: Award },
      { page: "events", title: "Events", icon: PartyPopper },
      { page: "editor", title: "Editor", icon: Code },
    ],
  },
  {
    title: "Measure",
    pages: [
      { page: "preview", title: "Preview", icon: FlaskConical },
      { page: "combinations", title: "Combinations", icon: Blocks },
      { page: "exploits", title: "Exploits", icon: Swords },
      { page: "tuner", title: "Tuner", icon: Target },
    ],
  },
  {
    title: "Ship",
    pages: [
      { page: "changes", title: "Changes", icon: GitCompareArrows },
      { page: "calendar", title: "Calendar", icon: CalendarDays },
      { page: "releases", title: "Releases", icon: History },
      { page: "packs", title: "Packs", icon: Package },
    ],
  },
  {
    title: "Watch",
    pages: [
      { page: "insights", title: "Insights", icon: ChartNoAxesColumn },
      { page: "faults", title: "Faults", icon: TriangleAlert },
      { page: "tables", title: "Live tables", icon: Activity },
    ],
  },
];

const ADMINS: PageGroup = {
  title: "Admin",
  pages: [
    { page: "people", title: "People", icon: Users },
    { page: "moderation", title: "Moderation", icon: ShieldAlert },
    { page: "audit", title: "Audit log", icon: ScrollText },
  ],
};

export function pagesFor(role: string): readonly PageGroup[] {
  return role === "admin" ? [...DESIGNERS, ADMINS] : DESIGNERS;
}
