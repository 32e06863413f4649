import type { Metadata } from "next";

export { CatalogPage as default } from "#console/catalog/catalog-page.tsx";

export const metadata: Metadata = { title: "Catalog" };
