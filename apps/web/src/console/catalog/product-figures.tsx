import type { ProductDef } from "@boxman/engine";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Input } from "#ui/field.tsx";
import { Figure } from "../charts/intervals.tsx";
import { SimulateRelease, useSimulated } from "../insights/simulated.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { counted, percent, signed, whole } from "../parts/format.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { Lift, unusedWords } from "../preview/unused.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

interface ProductProps {
  readonly product: ProductDef;
  readonly profile: string;
}

function Edge({ percent, edge }: { readonly percent: number; readonly edge: string }): ReactNode {
  return (
    <>
      <span className={percent < 0 ? "font-medium text-good" : undefined}>{signed(percent).replace("+", "")}%</span>
      <span
        title={edge}
        className="ml-2 inline-block max-w-20 truncate text-left align-bottom font-mono text-muted text-xs leading-5"
      >
        {edge}
      </span>
    </>
  );
}

export function Edges({ product, profile }: ProductProps): ReactNode {
  const { draft, live } = useWorkspace();
  const [dice, setDice] = useState("");
  const input = {
    draft: draft?.id ?? null,
    game: product.game,
    profile,
    product: product.id,
    dice: dice.trim() || undefined,
  };
  const edges = useQuery({
    queryKey: ["console-edges", input, draft?.revision, live.release],
    queryFn: () => api.console.lab.edges.query(input),
    placeholderData: keepPreviousData,
  });
  const stake = edges.data && "bets" in edges.data ? edges.data.bets[0]?.with.stake : undefined;
  return (
    <Section
      title="Exact house edge"
      about={
        edges.isPlaceholderData
          ? "Solving it for the new numbers…"
          : stake &&
            `At a stake of ${whole(stake)}, starting from ${input.dice ? "those" : "fair"} dice. Under 0, the player has the edge.`
      }
      actions={
        product.game === "craps" && (
          <Input
            aria-label="The faces of the dice"
            placeholder="Dice: 123456,123456"
            maxLength={20}
            className="w-44"
            value={dice}
            onChange={({ target }) => setDice(target.value)}
          />
        )
      }
      flush
    >
      <Loaded query={edges}>
        {(report) =>
          "unanswered" in report ? (
            <p className="p-4 text-muted">{report.unanswered}</p>
          ) : (
            <DataTable
              label="Exact house edge"
              rows={report.bets}
              first={8}
              keyOf={({ without }) => without.bet}
              empty={<p className="p-4 text-muted">On its own it changes the edge of no bet.</p>}
              columns={[
                { title: "Bet", className: "whitespace-nowrap", cell: ({ without }) => without.bet },
                { title: "Without it", className: "whitespace-nowrap", cell: (row) => <Edge {...row.without} /> },
                { title: "With it", className: "whitespace-nowrap", cell: (row) => <Edge {...row.with} /> },
              ]}
            />
          )
        }
      </Loaded>
    </Section>
  );
}

/** Shows how often players and the bot were offered a product, took it and won with it on the live release. */
export function Figures({ product, profile }: ProductProps): ReactNode {
  const scope = { release: useWorkspace().live.release, game: product.game, profile };
  const played = useQuery(useTRPC().console.insights.played.queryOptions(scope));
  const simulated = useSimulated(scope);
  const bot = simulated.report?.products.find(({ id }) => id === product.id);
  return (
    <Section title="In runs" about="On the live release." actions={<SimulateRelease simulated={simulated} />} flush>
      <Loaded query={played}>
        {(players) => (
          <DataTable
            label="In runs"
            rows={[
              {
                who: "Players",
                runs: players.runs,
                figures: players.products.find(({ id }) => id === product.id),
                lift: null,
              },
              {
                who: "Simulated",
                runs: simulated.report?.runs ?? 0,
                figures: bot,
                lift: bot?.lift,
                instead: unusedWords(simulated.report?.unused, product.id),
              },
            ]}
            keyOf={({ who }) => who}
            columns={[
              {
                title: "Who",
                untitled: true,
                className: "whitespace-nowrap",
                cell: ({ who, runs }) => (
                  <>
                    {who} <span className="text-muted text-xs">{counted(runs, "run")}</span>
                  </>
                ),
              },
              { title: "Offered", figure: true, cell: ({ figures }) => (figures ? percent(figures.offerRate) : "–") },
              { title: "Taken", figure: true, cell: ({ figures }) => (figures ? percent(figures.pickRate) : "–") },
              {
                title: "Won with",
                figure: true,
                cell: ({ figures }) => (
                  <Figure estimate={figures?.picks ? figures.wins : null} format={percent} plain />
                ),
              },
              { title: "Lift", figure: true, cell: ({ lift, instead }) => <Lift lift={lift} instead={instead} /> },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
