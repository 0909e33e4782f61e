import type { Figure } from "../../../model/tree.ts";
import { type Assets, authoredDescription, describedShape, figureOf, NOT_DRAWN } from "../common/figures.ts";
import { wordArt } from "../common/pieces.ts";
import type { Group } from "./group.ts";

interface Picture {
  isImageFile: boolean;
  encoding: "hex" | "latin1";
  data: string;
}

function blankPicture(): Picture {
  return { isImageFile: false, encoding: "hex", data: "" };
}

/** Pictures, and the properties of shapes. A shape may give its description before its picture or after it. */
export class Drawings {
  private readonly assets: Assets | undefined;
  private picture = blankPicture();
  private property = "";
  private description: string | undefined;
  /** The picture of the shape that is being read. */
  private figure: Figure | undefined;

  constructor(assets: Assets | undefined) {
    this.assets = assets;
  }

  describePicture(word: string): void {
    this.picture.isImageFile ||= word === "pngblip" || word === "jpegblip";
  }

  addData(data: string, encoding: Picture["encoding"]): void {
    if (!this.picture.isImageFile || (encoding === "hex" && this.picture.encoding !== "hex")) return;
    this.picture.data = encoding === "hex" ? this.picture.data + data : data;
    this.picture.encoding = encoding;
  }

  endGroup(name: string, text: string, { story, destination, isHidden, isDeleted }: Group): void {
    if (name === "sn") this.property = text.trim();
    else if (name === "sv" && this.property === "gtextUNICODE") story.anchored.push(wordArt(text, story.isMargin));
    else if (name === "sv" && this.property === "wzDescription") this.description = text;
    else if (name === "pict") {
      const figure = this.takePicture();
      if (!isHidden && !isDeleted) story.anchored.push([figure]);
      if (destination === "shape") this.figure = figure;
      else this.description = undefined;
    } else if (name === "shpinst") {
      if (this.figure) this.figure.description = authoredDescription(this.description);
      else story.anchored.push(describedShape(this.description));
      this.figure = this.description = undefined;
    }
  }

  private takePicture(): Figure {
    const { data, encoding } = this.picture;
    this.picture = blankPicture();
    const read = (): Buffer => Buffer.from(encoding === "hex" ? data.replace(/\s/g, "") : data, encoding);
    return figureOf((data && this.assets?.add(read)) || NOT_DRAWN, this.description);
  }
}
