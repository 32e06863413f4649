import type { Card } from "@boxman/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { GameIcon } from "#ui/game-icon.tsx";
import { CardArt, CardIcon } from "./card-art.tsx";
import { hueOf } from "./hue.ts";

const KIND_ICONS = {
  core: "crown",
  permanent: "token",
  consumable: "ticket",
  financial: "bank",
  upgrade: "upgrade",
  booster: "present",
  modifier: "sparkles",
  rule: "crowned-skull",
};
const FIGURE = /([+−×]?\d+(?:[,.:]\d+)*[%×]?)/;

/** Returns the kind of a product in a player's words, such as "bettor chip" or "core". */
export function kindOf({ kind, side }: Pick<Card, "kind" | "side">): string {
  if (kind === "permanent") return side ? `${side} chip` : "permanent";
  return kind === "consumable" ? "item" : kind;
}

/** Shows a card's text with its numbers in bold. */
export function CardText({ text }: { readonly text: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a text are never reordered
  return text.split(FIGURE).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));
}

/** Says all that a card says, with its modifiers, for those who cannot see it. */
export function describeCard({ name, text, modifiers = [] }: Card): string {
  return [`${name}: ${text}`, ...modifiers.map((modifier) => `With ${describeCard(modifier)}`)].join(" ");
}

const tinted = ({ id }: Card): CSSProperties => ({ "--hue": hueOf(id) }) as CSSProperties;

/** Gives a card a sheen in the colour of its first modifier, and a seal for each. */
function Seals({ modifiers }: { readonly modifiers: readonly Card[] }): ReactNode {
  return (
    modifiers[0] && (
      <span className="card-seals" style={tinted(modifiers[0])}>
        {modifiers.map((modifier) => (
          <span key={modifier.id} className="card-seal" style={tinted(modifier)}>
            <CardIcon card={modifier} otherwise={KIND_ICONS.modifier} />
          </span>
        ))}
      </span>
    )
  );
}

interface CardFaceProps {
  readonly card: Card;
  /** A tile leaves out the text. By default a full card is 11rem wide and a tile is 5.5rem wide. */
  readonly size?: "full" | "tile";
  readonly className?: string;
}

export function CardFace({ card, size = "full", className }: CardFaceProps): ReactNode {
  const { modifiers = [] } = card;
  return (
    <span
      className={clsx("card", className)}
      data-size={size}
      data-rarity={card.rarity}
      data-kind={card.kind}
      style={
        {
          "--hue": hueOf(card.id),
          "--longest-word": Math.max(10, ...card.name.split(/[ -]/).map(({ length }) => length)),
        } as CSSProperties
      }
    >
      <span className="card-frame">
        <span className="card-art">
          <CardArt art={card.art} className="size-full rounded-[inherit]">
            <span className="card-token">
              <GameIcon name={card.icon ?? KIND_ICONS[card.kind]} />
            </span>
          </CardArt>
          <Seals modifiers={modifiers} />
        </span>
        <span className="card-name">{card.name}</span>
        {size === "full" && (
          <>
            <span className="card-text">
              <span>
                <CardText text={card.text} />
              </span>
            </span>
            {modifiers.map((modifier) => (
              <span key={modifier.id} className="card-modifier" style={tinted(modifier)}>
                <span className="font-display">{modifier.name}</span> <CardText text={modifier.text} />
              </span>
            ))}
            <span className="card-kind">
              {card.kind !== "core" && card.rarity} {kindOf(card)}
            </span>
          </>
        )}
      </span>
    </span>
  );
}
