import { z } from "zod";

/** This accepts any short name. Each action checks for itself that the name refers to something. */
export const nameField = z.string().max(120);
export const uidField = z.int().min(1);

/** An action that takes a product has these fields. `replace` is the uid of an item to give up to make room. */
export const PRODUCT_FIELDS = { productId: nameField, replace: uidField.optional() };
