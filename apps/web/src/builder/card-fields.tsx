import { RARITIES, type Rarity, TRAIT_WORDS, TRAITS } from "@boxman/engine";
import { asSort, type DataProduct, type Sort, writeText } from "@boxman/sdk/data";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Section } from "#console/parts/page.tsx";
import { Button } from "#ui/button.tsx";
import { Checkbox, Field, Select, Textarea } from "#ui/field.tsx";
import { GameIcon } from "#ui/game-icon.tsx";
import { toast } from "#ui/toast.tsx";
import { useBuilding } from "./building.ts";
import { Menu } from "./menu.tsx";
import { numberIn, TypedInput } from "./typed-input.tsx";

const LONGEST_TEXT = 280;

function IconSearch(): ReactNode {
  const { product, change } = useBuilding();
  const [names, setNames] = useState<readonly string[]>([]);
  const load = (): void => {
    if (names.length > 0) return;
    fetch("/icons")
      .then((response) => response.json())
      .then(setNames, () => toast("The icons could not be loaded.", "bad"));
  };
  return (
    <Menu
      label="Icon"
      items={names.map((value) => ({
        value,
        words: value.replaceAll("-", " "),
        icon: <GameIcon name={value} className="text-xl" />,
      }))}
      chosen={[product.icon ?? ""]}
      onOpen={load}
      onChoose={(icon) => change(() => ({ icon }))}
      trigger={
        <Button
          aria-label={`Icon: ${product.icon ?? "Choose an icon"}`}
          className="w-full justify-between! self-end font-normal!"
        >
          {product.icon && <GameIcon name={product.icon} className="text-base" />}
          <span className="flex-1 truncate text-left">{product.icon ?? "Choose an icon"}</span> <ChevronDown />
        </Button>
      }
    />
  );
}

/** Edits what a product's card shows besides its text. */
export function CardFields({ onReplace }: { onReplace(product: DataProduct): void }): ReactNode {
  const { vocabulary, product, change } = useBuilding();
  const { kind = "permanent", side, traits = [] } = product;
  const sort = vocabulary.sorts.find((each) => each.kind === kind && each.side === side);
  const resort = (name: string): void =>
    onReplace(asSort(vocabulary, product, vocabulary.sorts.find((each) => each.name === name) as Sort));
  const setPrice = (text: string): boolean =>
    (text.trim() === "" || numberIn(text) !== undefined) && change(() => ({ price: numberIn(text) }));
  return (
    <div className="grid @lg:grid-cols-3 grid-cols-2 gap-3">
      <Field label="Name">
        <TypedInput maxLength={40} value={product.name} onType={(name) => change(() => ({ name: name.trim() }))} />
      </Field>
      <Field label="Sort">
        <Select value={sort?.name ?? ""} onChange={({ target }) => resort(target.value)}>
          {!sort && <option value="">{[side, kind].join(" ")}</option>}
          {vocabulary.sorts.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      </Field>
      <Field label="Rarity">
        <Select
          value={product.rarity ?? "common"}
          onChange={({ target }) => change(() => ({ rarity: target.value as Rarity }))}
        >
          {RARITIES.map((rarity) => (
            <option key={rarity}>{rarity}</option>
          ))}
        </Select>
      </Field>
      <Field label="Price">
        <TypedInput
          inputMode="numeric"
          placeholder="By its rarity"
          value={String(product.price ?? "")}
          onType={setPrice}
        />
      </Field>
      <Field label="Tags">
        <TypedInput
          placeholder="field, streak"
          value={product.synergyTags?.join(", ") ?? ""}
          onType={(text) =>
            change(() => ({
              synergyTags: text.replace(/\b[A-Z]/g, (first) => first.toLowerCase()).match(/[^\s,;#]+/g) ?? [],
            }))
          }
        />
      </Field>
      <IconSearch />
      {kind === "modifier" && (
        <div className="col-span-full flex flex-wrap gap-x-4">
          {TRAITS.filter((trait) => trait !== "reactsUnused").map((trait) => (
            <Checkbox
              key={trait}
              label={TRAIT_WORDS[trait]}
              checked={traits.includes(trait)}
              onChange={({ target }) =>
                change(() => ({
                  traits: TRAITS.filter((each) => (each === trait ? target.checked : traits.includes(each))),
                }))
              }
            />
          ))}
        </div>
      )}
    </div>
  );
}

/** Shows the text that is written from the clauses, and lets the designer put their own in its place. */
export function CardWords(): ReactNode {
  const { vocabulary, product, change } = useBuilding();
  const [typed, setTyped] = useState<string>();
  const written = writeText(vocabulary, product);
  const text = product.text ?? written;
  const isOwn = product.text !== undefined;
  const onType = (next: string): void => {
    setTyped(next);
    change(() => ({ text: next.replace(/\s+/g, " ").trim() || undefined }));
  };
  return (
    <Section
      title="Text"
      about={
        isOwn
          ? "This is your own text, so it does not follow the clauses."
          : "It follows the clauses until you type over it."
      }
      actions={
        isOwn && (
          <Button size="sm" onClick={() => change(() => ({ text: undefined }))}>
            Write it for me
          </Button>
        )
      }
    >
      <Field
        label={<span className="sr-only">The card’s text</span>}
        className="gap-y-0!"
        hint={isOwn ? `The clauses say: ${written}` : "A name in braces shows a knob or a counter."}
        error={
          text.length > LONGEST_TEXT &&
          `This has ${text.length} characters, and a card holds ${LONGEST_TEXT}. Shorten it.`
        }
      >
        <Textarea
          className="field-sizing-content mb-1.5 min-h-14"
          value={typed ?? text}
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => onType(target.value)}
        />
      </Field>
    </Section>
  );
}
