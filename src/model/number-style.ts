/** Writes a list's number from 1, or gives undefined for one that it has no form for. */
type Spell = (number: number) => string | undefined;

/** Letters and numerals grow with the number, so larger ones are written in digits. */
const MAX_SPELLED_NUMBER = 3999;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя";
const HEBREW = "אבגדהוזחטיכלמנסעפצקרשת";
const HAN_DIGITS = "〇一二三四五六七八九";
const KANA = "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン";
const IROHA = "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン";
const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const SMALL_WORDS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINAL_ENDINGS: Record<string, string> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};

/** After z, Word counts aa, bb, cc. */
function letters(alphabet: string): Spell {
  return (number) => alphabet[(number - 1) % alphabet.length].repeat(Math.ceil(number / alphabet.length));
}

function cycle(signs: string): Spell {
  return (number) => signs[(number - 1) % signs.length];
}

/** Signs that follow one another in Unicode, such as ① to ⑳. */
function series(first: string, count: number): Spell {
  return (number) => (number <= count ? String.fromCharCode(first.charCodeAt(0) + number - 1) : undefined);
}

function digits(signs: string): Spell {
  return (number) => String(number).replace(/\d/g, (digit) => signs[Number(digit)]);
}

/** Signs whose values add up, largest first. */
function sum(values: [sign: string, value: number][], number: number): string {
  let rest = number;
  let text = "";
  for (const [sign, value] of values) {
    text += sign.repeat(Math.floor(rest / value));
    rest %= value;
  }
  return text;
}

function hebrew(number: number): string {
  const values = Array.from(HEBREW, (sign, at): [string, number] => [sign, ((at % 9) + 1) * 10 ** Math.floor(at / 9)]);
  // 15 and 16 are written as 9 + 6 and 9 + 7.
  return sum(values.reverse(), number).replace(/יה$/, "טו").replace(/יו$/, "טז");
}

/** Digits with signs for ten, hundred and thousand. `omitted` is what the language leaves unsaid. */
function counting(signs: string, units: string, omitted?: RegExp): Spell {
  return (number) => {
    const places = Array.from(String(number), Number);
    const named = places.map((digit, at) => signs[digit] + (digit ? (units[places.length - at - 2] ?? "") : ""));
    const text = named.join("").replace(new RegExp(`${signs[0]}+$|${signs[0]}(?=${signs[0]})`, "g"), "");
    return omitted ? text.replace(omitted, "") : text;
  };
}

function inWords(number: number): string {
  if (number < 20) return SMALL_WORDS[number - 1];
  if (number < 100) return TENS_WORDS[Math.floor(number / 10) - 2] + (number % 10 ? `-${inWords(number % 10)}` : "");
  const [size, name] = number < 1000 ? [100, "hundred"] : [1000, "thousand"];
  return `${inWords(Math.floor(number / size))} ${name}${number % size ? ` ${inWords(number % size)}` : ""}`;
}

function ordinalInWords(number: number): string {
  return inWords(number).replace(/[a-z]+$/, (word) => ORDINAL_ENDINGS[word] ?? `${word.replace(/y$/, "ie")}th`);
}

function capitalized(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** By Word's names, with spaces between those that are written alike. */
const SPELLINGS: Record<string, Spell> = {
  decimal: String,
  decimalZero: (number) => String(number).padStart(2, "0"),
  decimalZero3: (number) => String(number).padStart(3, "0"),
  decimalZero4: (number) => String(number).padStart(4, "0"),
  decimalZero5: (number) => String(number).padStart(5, "0"),
  lowerLetter: letters(LATIN),
  upperLetter: letters(LATIN.toUpperCase()),
  lowerRoman: (number) => sum(Object.entries(ROMAN), number),
  upperRoman: (number) => sum(Object.entries(ROMAN), number).toUpperCase(),
  ordinal: (number) => number + ordinalInWords(number).slice(-2),
  cardinalText: (number) => capitalized(inWords(number)),
  ordinalText: (number) => capitalized(ordinalInWords(number)),
  hex: (number) => number.toString(16).toUpperCase(),
  chicago: letters("*†‡§"),
  numberInDash: (number) => `- ${number} -`,
  russianLower: letters(RUSSIAN),
  russianUpper: letters(RUSSIAN.toUpperCase()),
  greekLower: letters("αβγδεζηθικλμνξοπρστυφχψω"),
  hebrew1: hebrew,
  hebrew2: (number) => "ת".repeat((number - 1) / HEBREW.length) + cycle(HEBREW)(number),
  arabicAlpha: letters("أبتثجحخدذرزسشصضطظعغفقكلمنهوي"),
  arabicAbjad: letters("أبجدهوزحطيكلمنسعفصقرشتثخذضظغ"),
  hindiNumbers: digits("०१२३४५६७८९"),
  thaiNumbers: digits("๐๑๒๓๔๕๖๗๘๙"),
  thaiLetters: letters("กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ"),
  "decimalFullWidth decimalFullWidth2": digits("０１２３４５６７８９"),
  "decimalEnclosedCircle decimalEnclosedCircleChinese": series("①", 20),
  decimalEnclosedParen: series("⑴", 20),
  decimalEnclosedFullstop: series("⒈", 20),
  ideographEnclosedCircle: series("㈠", 10),
  "chineseCounting chineseCountingThousand taiwaneseCounting taiwaneseCountingThousand": counting(
    HAN_DIGITS,
    "十百千",
    /^一(?=十)/,
  ),
  japaneseCounting: counting(HAN_DIGITS, "十百千", /〇|一(?=[十百千])/g),
  "ideographDigital japaneseDigitalTenThousand taiwaneseDigital koreanDigital2": digits(HAN_DIGITS),
  chineseLegalSimplified: counting("零壹贰叁肆伍陆柒捌玖", "拾佰仟"),
  ideographLegalTraditional: counting("零壹貳參肆伍陸柒捌玖", "拾佰仟"),
  japaneseLegal: counting("〇壱弐参四伍六七八九", "拾百阡", /〇/g),
  ideographTraditional: (number) => "甲乙丙丁戊己庚辛壬癸"[number - 1],
  ideographZodiac: (number) => "子丑寅卯辰巳午未申酉戌亥"[number - 1],
  "aiueo aiueoFullWidth": cycle(KANA),
  "iroha irohaFullWidth": cycle(IROHA),
  ganada: cycle("가나다라마바사아자차카타파하"),
  chosung: cycle("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
  koreanCounting: counting("영일이삼사오육칠팔구", "십백천", /영|일(?=[십백천])/g),
  koreanDigital: digits("영일이삼사오육칠팔구"),
};

const STYLES = new Map(
  Object.entries(SPELLINGS).flatMap(([names, spell]) => names.split(" ").map((name) => [name, spell] as const)),
);

/** `style` is one of Word's names, such as `lowerRoman`. An unknown style gives digits. */
export function formatNumber(number: number, style: string): string {
  const isSpelled = Number.isInteger(number) && number >= 1 && number <= MAX_SPELLED_NUMBER;
  return (isSpelled && STYLES.get(style)?.(number)) || String(number);
}

/** The style that starts as a sample does: `i`, or `一, 二, 三, ...`. */
export function styleOfSample(sample: string): string {
  const first = sample.split(",")[0].trim();
  return [...STYLES].find(([, spell]) => spell(1) === first)?.[0] ?? "decimal";
}
