import { ViewerPageImageDocument, ViewerPageLayersDocument } from "../../../schema/generated/client.ts";
import { relativeUrl } from "../api/request.ts";
import { h } from "../ui/h.ts";
import { loading } from "../ui/status.ts";
import type { ViewContext } from "../views/view.ts";
import { pageLayers } from "./page-layers.ts";
import { place, type Rect } from "./place.ts";

/** Image widths are rounded up to this, so that resizing the window still finds them cached. */
const WIDTH_STEP = 200;

/** One page. It has its final size from the start, and content only while it is near the screen. */
export class PageSheet {
  readonly element: HTMLElement;
  readonly #content = h("div");
  readonly #number: number;
  readonly #context: ViewContext;
  #requests?: AbortController;

  constructor({ number, width, height }: { number: number; width: number; height: number }, context: ViewContext) {
    this.#number = number;
    this.#context = context;
    this.element = h("section", { className: "sheet", ariaLabel: `Page ${number}` }, this.#content);
    this.element.style.aspectRatio = `${width} / ${height}`;
    this.element.style.setProperty("--point", `${100 / width}cqw`);
  }

  setNear(isNear: boolean): void {
    this.#requests?.abort();
    this.#requests = new AbortController();
    const { signal } = this.#requests;
    // Two queries, so that the image does not wait for the words, which may need OCR.
    const loads = isNear ? [() => this.#image(signal), () => this.#layers(signal)] : [];
    this.#content.replaceChildren(...loads.map(loading));
  }

  mark(box: Rect): HTMLElement {
    return this.element.appendChild(place(h("mark"), box));
  }

  async #image(signal: AbortSignal): Promise<Node> {
    const width = Math.ceil((this.element.clientWidth * devicePixelRatio) / WIDTH_STEP) * WIDTH_STEP;
    const { document } = await this.#context.run(ViewerPageImageDocument, { number: this.#number, width }, signal);
    const image = h("img", { src: relativeUrl(document?.page?.render?.url ?? ""), alt: "" });
    return new Promise((resolve, reject) => {
      image.onload = () => resolve(image);
      image.onerror = () => reject(new Error(`Page ${this.#number} could not be drawn.`));
    });
  }

  async #layers(signal: AbortSignal): Promise<Node> {
    const { document } = await this.#context.run(ViewerPageLayersDocument, { number: this.#number }, signal);
    return h("div", {}, document?.page ? pageLayers(document.page) : []);
  }
}
