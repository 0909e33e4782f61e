import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { uncoverContent } from "../state/panels.ts";
import { linkTo, type Source } from "../state/route.ts";

export function FileLink({ source, name, isCurrent }: { source: Source; name: string; isCurrent: boolean }): VNode {
  const ref = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (isCurrent) ref.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);
  return (
    <a ref={ref} href={linkTo(source)} title={name} aria-current={isCurrent} onClick={uncoverContent}>
      {name}
    </a>
  );
}
