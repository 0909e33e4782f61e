import type { VNode } from "preact";
import { GraphiqlLink } from "../api/graphiql-link.tsx";
import { FolderSearchBox } from "../search/folder-search.tsx";
import { showsLibrary } from "../state/panels.ts";
import { Toggle } from "../ui/toggle.tsx";
import { ServedFiles } from "./served-files.tsx";
import { Uploads } from "./uploads.tsx";

export function Library(): VNode {
  return (
    <nav class="library" aria-label="Files" hidden={!showsLibrary.value}>
      <header>
        <img src="viewer/icon.svg" alt="" />
        <strong>Quire</strong>
        <GraphiqlLink>GraphiQL</GraphiqlLink>
        <Toggle state={showsLibrary} label="Close the files">
          ×
        </Toggle>
      </header>
      <Uploads />
      <section class="served">
        <h2>Served folder</h2>
        <FolderSearchBox />
        <ServedFiles />
      </section>
    </nav>
  );
}
