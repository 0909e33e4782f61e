import type { Block } from "../../../model/tree.ts";
import type { Assets } from "../common/figures.ts";
import type { Package } from "../common/package.ts";
import type { XmlNode } from "../common/xml-node.ts";

/** What tables and frames need of the file that they are in. */
export interface Source {
  pack: Package;
  assets: Assets;
  readChildren(parent: XmlNode): Block[];
}
