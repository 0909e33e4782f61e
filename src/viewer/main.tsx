import { Provider } from "@urql/preact";
import { render, type VNode } from "preact";
import { client } from "./api/client.ts";
import { DocumentScreen } from "./document/document-screen.tsx";
import { Library } from "./library/library.tsx";
import { Screen } from "./screen.tsx";
import { FolderSearch } from "./search/folder-search.tsx";
import { documentLink, route, sourceOf } from "./state/route.ts";
import { Note } from "./ui/status.tsx";

function Content(): VNode {
  const source = sourceOf(route.value);
  const { find } = route.value;
  if (source) return <DocumentScreen key={documentLink.value} source={source} />;
  if (find) return <FolderSearch key={find} query={find} />;
  return (
    <Screen>
      <div class="welcome">
        <h1>Open a document</h1>
        <Note>Pick one from the served folder, or drop one anywhere. Queries shows what each view asks the API.</Note>
      </div>
    </Screen>
  );
}

render(
  <Provider value={client}>
    <Library />
    <Content />
  </Provider>,
  document.body.appendChild(Object.assign(document.createElement("div"), { className: "app" })),
);
