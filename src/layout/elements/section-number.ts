const SECTION_NUMBER =
  /^(?:(\d{1,2}(?:\.\d{1,2}){0,5})\.?|([A-Z](?:\.\d{1,2}){1,4})\.?|[IVX]{1,5}\.|[A-Z]\.)\s+[^\d\s]/;

export function hasSectionNumber(title: string): boolean {
  return SECTION_NUMBER.test(title);
}

/** 3 for "2.1.4 Results". Undefined without a number, and for "B." or "IV.", which do not show their depth. */
export function sectionDepth(title: string): number | undefined {
  const match = SECTION_NUMBER.exec(title);
  return (match?.[1] ?? match?.[2])?.split(".").length;
}

/** "Chapter 4", standing over the chapter's title. */
export function isChapterLabel(text: string): boolean {
  return /^(?:chapter|part|appendix|annex|kapitel|chapitre|capítulo) \w{1,8}\.?$/i.test(text);
}
