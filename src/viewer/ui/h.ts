export type Child = Node | string | false | null | undefined;

type Tag = keyof HTMLElementTagNameMap;
type Properties<T extends Tag> = Partial<Omit<HTMLElementTagNameMap[T], "innerHTML" | "outerHTML" | "style">>;

/** Builds an element. Strings become text nodes, so a document's text can never become markup. */
export function h<T extends Tag>(
  tag: T,
  properties: Properties<T> = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[T] {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}
