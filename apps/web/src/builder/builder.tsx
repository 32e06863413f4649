import { describeIssues } from "@boxman/engine";
import { type DataProduct, edited, fileOf, schemaOf, type Vocabulary } from "@boxman/sdk/data";
import { type ReactNode, useState } from "react";
import { Problem } from "#ui/states.tsx";
import { type Building, BuildingContext } from "./building.ts";
import { CardFields, CardWords } from "./card-fields.tsx";
import { Clauses } from "./clauses.tsx";
import { Counters, Knobs } from "./numbers.tsx";

interface BuilderProps {
  readonly vocabulary: Vocabulary;
  readonly product: DataProduct;
  /** Takes the new text of the product's file. If this is left out, the product is read-only. */
  readonly onChange: ((text: string) => void) | undefined;
}

/** Edits a data product as sentences. It passes on only what the schema accepts, so the file always opens again. */
export function Builder({ vocabulary, product, onChange }: BuilderProps): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const replace = (next: DataProduct): boolean => {
    const { error } = schemaOf(vocabulary).safeParse(next);
    setRefusal(error && `That change was not made. ${describeIssues(error)}`);
    if (!error) onChange?.(fileOf(next));
    return !error;
  };
  const building: Building = {
    vocabulary,
    product,
    change: (edit, refit) => replace(edited(vocabulary, product, edit, refit)),
  };
  return (
    <BuildingContext value={building}>
      <fieldset
        aria-label="Builder"
        disabled={!onChange}
        className="@container relative grid min-w-0 grid-cols-1 gap-4"
      >
        <CardFields onReplace={replace} />
        <Clauses />
        <Counters />
        <CardWords />
        <Knobs />
      </fieldset>
      {/* This stays outside the fieldset, because a container would hold it in place of the window. */}
      {refusal && (
        <div className="fixed inset-x-4 bottom-4 z-20 mx-auto max-w-xl rounded-control bg-canvas shadow-lg">
          <Problem>{refusal}</Problem>
        </div>
      )}
    </BuildingContext>
  );
}
