import { symbolCharacter } from "./symbol-font.ts";

/** The target of a Word field such as `HYPERLINK "https://example.com"`. A link within the document has none. */
export function fieldLink(instruction: string): string | undefined {
  const match = /^\s*HYPERLINK\s+(?:"([^"]+)"|([^\s\\"]\S*))/i.exec(instruction);
  return match?.[1] ?? match?.[2];
}

/** Follows Word's nested fields, each an instruction that is not shown and then a result that is. */
export class Fields {
  private readonly open: { instruction: string; hasResult: boolean; href: string | undefined }[] = [];

  get isInInstruction(): boolean {
    return this.open.at(-1)?.hasResult === false;
  }

  /** A form's checkbox or drop-down, which has no result. */
  get isChoice(): boolean {
    return /^\s*FORM(?:CHECKBOX|DROPDOWN)/.test(this.open.at(-1)?.instruction ?? "");
  }

  get href(): string | undefined {
    return this.open.at(-1)?.href;
  }

  begin(): void {
    this.open.push({ instruction: "", hasResult: false, href: this.href });
  }

  addInstruction(text: string): void {
    const field = this.open.at(-1);
    if (field) field.instruction += text;
  }

  separate(): void {
    const field = this.open.at(-1);
    if (!field) return;
    // The result of a field inside another's instruction is part of that instruction.
    field.hasResult = this.open.at(-2)?.hasResult ?? true;
    field.href = fieldLink(field.instruction) ?? field.href;
  }

  /** Gives what a field with no result shows of its instruction. */
  end(): string {
    const field = this.open.pop();
    return !field || field.hasResult || this.isInInstruction ? "" : shownInstruction(field.instruction);
  }
}

function shownInstruction(instruction: string): string {
  const [, code] = /^\s*SYMBOL\s+(0x[\da-f]+|\d+)/i.exec(instruction) ?? [];
  if (!code) return /^\s*(?:MACRO|GOTO)BUTTON\s+\S+\s+(.*\S)/i.exec(instruction)?.[1] ?? "";
  return symbolCharacter(/\\f\s*"?([^"\\]+)/.exec(instruction)?.[1].trim() ?? "", Number(code));
}
