import { computed, type Signal, signal } from "@preact/signals";
import type { AnyVariables } from "@urql/core";
import type { DocumentNode } from "graphql";
import { documentLink, route } from "./route.ts";

/** The latest variables of each operation that the view on screen has run. */
export const operationLog: Signal<Map<DocumentNode, object>> = signal(new Map());

computed(() => [documentLink.value, route.value.view, route.value.find].join()).subscribe(() => {
  operationLog.value = new Map();
});

export function logOperation(operation: DocumentNode, variables: AnyVariables): void {
  operationLog.value = new Map(operationLog.peek()).set(operation, variables ?? {});
}
