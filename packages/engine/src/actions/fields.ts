import { z } from "zod";

/** A name that someone typed or a program sent. Whether it names anything is for the action to say. */
export const nameField = z.string().max(120);
export const uidField = z.int().min(1);

/** The fields of an action that takes a product, and that may give up the item with the uid `replace` to make room. */
export const PRODUCT_FIELDS = { productId: nameField, replace: uidField.optional() };
