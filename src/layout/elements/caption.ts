const CAPTION_LABEL =
  /^(?:fig(?:ure|ura)?|tab(?:le|elle|leau|la|ella)?|abb(?:ildung)?|chart|diagram|exhibit|graph|image|listing|algorithm|map|photo|plate|scheme|рис(?:унок)?|таблица|그림|표|图|圖|図|表)\.? ?(?:[A-Z]{1,2}[.–-]?)?(?:\d+(?:[.–-]\d+)*[a-z]?|[IVX]+\b)(?:$|\s*[.:|–—-](?!\d)|\s+(\S))/iu;

const NO_FIGURE = /^(?:tab|listing|algorithm|таб|표|表)/iu;

/** "Table 2: Tides" is one. "Table 2 shows" is a sentence about one. */
export function isCaption(text: string): boolean {
  const match = CAPTION_LABEL.exec(text);
  return match !== null && !/\p{Ll}/u.test(match[1] ?? "");
}

export function isFigureCaption(text: string): boolean {
  return isCaption(text) && !NO_FIGURE.test(text);
}
