// Addresses of pages: #/classes?name=nut.

import { parameters } from "./api.js";

export function address(page, values = {}) {
  const query = String(parameters(values));
  return `#/${page}${query && `?${query}`}`;
}

export const conceptAddress = (name) => address("classes", { name });

export const verbAddress = (name, role) => address("verbs", { name, role });

export const sentenceAddress = (row) => address("documents", { name: row.document, at: String(row.offset) });

export function go(hash) {
  location.hash = hash;
}

export function currentRoute() {
  const [page, query] = location.hash.slice(2).split("?");
  return { page, values: Object.fromEntries(new URLSearchParams(query)) };
}
