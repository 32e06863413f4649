import type { Metadata } from "next";

export { ProductPage as default } from "#console/catalog/product-page.tsx";

export const metadata: Metadata = { title: "Product" };
