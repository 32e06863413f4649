import { type DataProduct, toTypeScript, type Vocabulary } from "@boxman/sdk/data";
import { Code as CodeIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Code } from "#console/parts/code.tsx";
import { FormDialog } from "#console/parts/controls.tsx";
import { Button } from "#ui/button.tsx";

interface ShowAsTypeScriptProps {
  readonly vocabulary: Vocabulary;
  readonly product: DataProduct;
  readonly file: string;
  /** Puts a file of code in the place of the product's own. If this is left out, the code is only shown. */
  readonly onConvert: ((file: string, code: string) => unknown) | undefined;
}

/** A button that shows the code that does what a data product does, and offers to go on from there. */
export function ShowAsTypeScript({ vocabulary, product, file, onConvert }: ShowAsTypeScriptProps): ReactNode {
  const [open, setOpen] = useState(false);
  const path = file.replace(/\.json$/, ".ts");
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        <CodeIcon /> Show as TypeScript
      </Button>
      {open && (
        <FormDialog
          title={path}
          description="This code does exactly what the clauses do. Code can say more, but the builder cannot open it."
          size="lg"
          action="Edit it as code"
          disabled={!onConvert}
          onSubmit={() => onConvert?.(path, toTypeScript(vocabulary, product))}
          onClose={() => setOpen(false)}
        >
          <Code label={path} text={toTypeScript(vocabulary, product)} />
        </FormDialog>
      )}
    </>
  );
}
