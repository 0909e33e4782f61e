import { type AnyVariables, type CombinedError, type TypedDocumentNode, useQuery } from "@urql/preact";
import { useEffect, useState } from "preact/hooks";
import { logOperation } from "../state/operation-log.ts";
import { client } from "./client.ts";

/** An entry of a response's `extensions.omissions`: something that the answer went on without. */
export interface Omission {
  document: string | null;
  members: string[];
  pageNumber: number | null;
  message: string;
}

export interface Answer<Data> {
  data?: Data;
  error?: CombinedError;
  fetching: boolean;
  omissions: Omission[];
  retry(): void;
}

/** urql's `useQuery`, which cancels the request when the component goes. The Queries panel shows what was asked. */
export function useAnswer<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  pause: boolean = false,
): Answer<Data> {
  const [{ data, error, fetching, extensions }, retry] = useQuery<Data, AnyVariables>({ query, variables, pause });
  useEffect(() => {
    if (!pause) logOperation(query, variables);
  }, [query, JSON.stringify(variables), pause]);
  return { data, error, fetching, omissions: extensions?.omissions ?? [], retry: () => retry() };
}

export interface Stretch<Item> {
  items: Item[];
  /** The cursor for the next stretch, if there may be one. */
  next?: string | null;
}

export interface List<Item> extends Answer<Item[]> {
  /** Set while another stretch can be asked for. */
  more?(): void;
}

interface Loaded<Item> extends Stretch<Item> {
  key: string;
  error?: CombinedError;
  fetching: boolean;
  omissions: Omission[];
}

/** A list that comes in stretches, from a query that takes `$after`. It is empty while there are no variables. */
export function useList<Data, Variables extends AnyVariables, Item>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables> | undefined,
  read: (data: Data) => Stretch<Item>,
): List<Item> {
  const key = JSON.stringify(variables ?? null);
  const empty: Loaded<Item> = { key, items: [], omissions: [], fetching: variables !== undefined };
  const [latest, setLoaded] = useState(empty);
  const [round, setRound] = useState(0);
  const loaded = latest.key === key ? latest : empty;

  useEffect(() => {
    setLoaded(loaded);
    if (!variables) return undefined;
    const asked = { ...variables, after: loaded.next } as Variables;
    logOperation(query, asked);
    let { omissions } = loaded;
    // A streamed answer calls back for each part, with all of its items so far.
    return client.query(query, asked).subscribe(({ data, error, extensions, hasNext }) => {
      omissions = [...new Set([...omissions, ...(extensions?.omissions ?? [])])];
      if (error || !data) return setLoaded({ ...loaded, omissions, error, fetching: false });
      const { items, next } = read(data);
      setLoaded({ key, items: [...loaded.items, ...items], next, omissions, fetching: hasNext });
    }).unsubscribe;
  }, [key, round]);

  const { items, next, error, fetching, omissions } = loaded;
  const more = (): void => {
    setLoaded({ ...loaded, error: undefined, fetching: true });
    setRound(round + 1);
  };
  const data = items.length > 0 || !(fetching || error) ? items : undefined;
  return { data, error, fetching, omissions, retry: more, more: next && !fetching && !error ? more : undefined };
}
