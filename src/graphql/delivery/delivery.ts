import { GraphQLStreamDirective } from "@graphql-tools/utils";
import {
  type FieldNode,
  type GraphQLResolveInfo,
  getDirectiveValues,
  Kind,
  responsePathAsArray,
  type SelectionNode,
} from "graphql";
import type { Session } from "../../documents/session.ts";
import { Pace } from "./pace.ts";
import { Slot } from "./slot.ts";
import { StreamWindow } from "./stream-window.ts";

/** A list with no more fields than this is completed in one go. */
const SHORT_LIST_FIELDS = 512;
/** Each item that waits for a worker holds a few kilobytes, so a very long list starts no more than this many. */
const MAX_WAITING_ITEMS = 2000;
const STREAMED_ITEMS_PER_WORKER = 2;

/** What resolvers share with Quire's own transport, whose executor takes a list's items one by one. */
export class Delivery {
  readonly root = new Slot();
  readonly pace = new Pace();
  /** Counts memory that the answer holds until it is sent. Throws when the server has none left. */
  readonly reserve: (bytes: number) => void;
  readonly #session: Session;
  readonly #incremental = new Map<readonly FieldNode[], boolean>();

  constructor(session: Session, reserve: (bytes: number) => void) {
    this.#session = session;
    this.reserve = reserve;
  }

  /** Where a field's ready JSON goes. None if its value is itself sent in parts, or a deferred twin has the place. */
  slotForJson(info: GraphQLResolveInfo): Slot | undefined {
    const { fieldNodes, path } = info;
    if (!this.#incremental.has(fieldNodes)) this.#incremental.set(fieldNodes, isIncremental(fieldNodes, info));
    if (this.#incremental.get(fieldNodes)) return undefined;
    const slot = this.root.at(responsePathAsArray(path));
    slot.owner ??= path;
    return slot.owner === path ? slot : undefined;
  }

  /** Hands a list to the executor no faster than other requests, and the caller of a stream, can bear. */
  paced(list: unknown[], fieldCount: number, info: GraphQLResolveInfo, fail: Fail): unknown[] | AsyncIterable<unknown> {
    if (list.length === 0) return list;
    const window = this.#windowOf(info);
    if (!window && fieldCount <= SHORT_LIST_FIELDS && !this.pace.isSpent()) return list;
    const { signal, services } = this.#session;
    let index = 0;
    const take = (): Promise<IteratorResult<unknown>> | IteratorResult<unknown> => {
      if (!signal.aborted) return { value: list[index++] };
      const isStreamed = window && index >= window.first;
      index = list.length;
      return isStreamed ? fail(signal.reason) : { value: fail(signal.reason) };
    };
    const next = async (): Promise<IteratorResult<unknown>> => {
      if (index === list.length) return { done: true, value: undefined };
      const wait = window?.roomFor(index) ?? (this.pace.isSpent() ? this.pace.nextTurn() : undefined);
      if (wait) await wait;
      while (index > MAX_WAITING_ITEMS && services.pool.queuedTasksOf(signal) > MAX_WAITING_ITEMS)
        await this.pace.pause();
      return take();
    };
    return { [Symbol.asyncIterator]: () => ({ next }) };
  }

  #windowOf({ fieldNodes: [node], variableValues, path }: GraphQLResolveInfo): StreamWindow | undefined {
    const stream = node.directives?.length && getDirectiveValues(GraphQLStreamDirective, node, variableValues);
    if (!stream || stream.if === false) return undefined;
    const slot = this.root.at(responsePathAsArray(path));
    // A deferred twin of the field cannot be told from it, so it is not held back.
    const leastItems = slot.window ? Infinity : STREAMED_ITEMS_PER_WORKER * this.#session.services.pool.size;
    const window = new StreamWindow(Number(stream.initialCount), leastItems);
    slot.window ??= window;
    return window;
  }
}

type Fail = (error: unknown) => Promise<never>;

function isIncremental(nodes: readonly SelectionNode[], info: GraphQLResolveInfo): boolean {
  return nodes.some((node) => {
    if (node.directives?.some(({ name }) => name.value === "defer" || name.value === "stream")) return true;
    const { selectionSet } = node.kind === Kind.FRAGMENT_SPREAD ? info.fragments[node.name.value] : node;
    return isIncremental(selectionSet?.selections ?? [], info);
  });
}
