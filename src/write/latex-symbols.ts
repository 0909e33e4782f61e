/** Reads entries such as `αalpha`: a character, then the name of its command. */
function commands(entries: string): [string, string][] {
  return entries
    .trim()
    .split(/\s+/)
    .map((entry) => [entry[0], `\\${entry.slice(1)}`]);
}

const GREEK = commands(`
  αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa ϰvarkappa λlambda μmu \u00b5mu
  νnu ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon ϕphi φvarphi χchi ψpsi ωomega ϝdigamma
  ΓGamma ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ϒUpsilon ΦPhi ΨPsi ΩOmega \u2126Omega`);

/** TeX has no commands for the Greek letters that look like Latin ones. */
const LOOKALIKES = Array.from("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", (letter, index): [string, string] => [letter, "ABEZHIKMNOPTXo"[index]]);

const LARGE_OPERATORS = new Map(
  commands(`
    ∑sum ∏prod ∐coprod ∫int ∬iint ∭iiint ∮oint ∯oiint ∰oiiint ⋃bigcup ⋂bigcap ⋁bigvee ⋀bigwedge ⨁bigoplus ⨂bigotimes
    ⨀bigodot ⨄biguplus ⨆bigsqcup`),
);

const OPERATORS = commands(`
  ±pm ∓mp ×times ÷div ·cdot ⋅cdot ∘circ ◦circ •bullet ∙bullet ⋆star ⋄diamond ∩cap ∪cup ⊎uplus ⊓sqcap ⊔sqcup ∧wedge ∨vee
  ∖setminus ≀wr ⊕oplus ⊖ominus ⊗otimes ⊘oslash ⊙odot ◯bigcirc †dagger ‡ddagger ⨿amalg ⊞boxplus ⊟boxminus ⊠boxtimes
  ⋉ltimes ⋊rtimes ∔dotplus ⊺intercal ◁triangleleft ▷triangleright ▽bigtriangledown ⊻veebar ⊛circledast`);

const RELATIONS = commands(`
  ≤leq ≥geq ≠neq ⩽leqslant ⩾geqslant ≦leqq ≧geqq ≪ll ≫gg ⋘lll ⋙ggg ≲lesssim ≳gtrsim ≶lessgtr ≷gtrless ≮nless ≯ngtr
  ≰nleq ≱ngeq ≡equiv ∼sim ≁nsim ≃simeq ≈approx ≊approxeq ≅cong ≍asymp ≐doteq ≜triangleq ≔coloneqq ∝propto ≺prec ≻succ
  ⪯preceq ⪰succeq ≼preccurlyeq ≽succcurlyeq ∈in ∊in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq ⊊subsetneq
  ⊋supsetneq ⊈nsubseteq ⊉nsupseteq ⊏sqsubset ⊐sqsupset ⊑sqsubseteq ⊒sqsupseteq ⊢vdash ⊣dashv ⊨models ⊩Vdash ⊥perp ⟂perp
  ∣mid ∤nmid ∥parallel ∦nparallel ⋈bowtie ⌣smile ⌢frown ⊲lhd ⊳rhd ⊴unlhd ⊵unrhd ∴therefore ∵because`);

const ARROWS = commands(`
  ←leftarrow →rightarrow ↑uparrow ↓downarrow ↔leftrightarrow ↕updownarrow ⇐Leftarrow ⇒Rightarrow ⇑Uparrow ⇓Downarrow
  ⇔Leftrightarrow ⇕Updownarrow ⟵longleftarrow ⟶longrightarrow ⟷longleftrightarrow ⟸Longleftarrow ⟹Longrightarrow
  ⟺Longleftrightarrow ↦mapsto ⟼longmapsto ↩hookleftarrow ↪hookrightarrow ↗nearrow ↘searrow ↙swarrow ↖nwarrow
  ↼leftharpoonup ↽leftharpoondown ⇀rightharpoonup ⇁rightharpoondown ⇌rightleftharpoons ⇄rightleftarrows ⇆leftrightarrows
  ⇉rightrightarrows ↠twoheadrightarrow ↣rightarrowtail ⇝rightsquigarrow ↛nrightarrow ⇏nRightarrow`);

const SIGNS = commands(String.raw`
  ∞infty ∂partial ∇nabla ∀forall ∃exists ∄nexists ∅emptyset ⌀varnothing ¬neg ⊤top ∁complement √surd ∠angle ∡measuredangle
  △triangle □square ■blacksquare ∎blacksquare ◊lozenge ★bigstar ♣clubsuit ♢diamondsuit ♡heartsuit ♠spadesuit ♭flat
  ♮natural ♯sharp ✓checkmark ℏhbar ħhbar ℓell ℘wp ℜRe ℑIm ℵaleph ℶbeth ℧mho ðeth ıimath ȷjmath …ldots ⋯cdots ⋮vdots
  ⋱ddots £pounds §S ¶P \backslash ~sim ## $$ %% && __`);

const BRACKETS = commands(`
  {{ }} ‖| ⟨langle ⟩rangle \u2329langle \u232arangle \u3008langle \u3009rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil
  ⟦llbracket ⟧rrbracket`);

const SPELLED = Object.entries({
  "−": "-",
  "–": "-",
  "‐": "-",
  "∗": "*",
  "∕": "/",
  "⁄": "/",
  "∶": ":",
  "′": "'",
  "’": "'",
  "″": "''",
  "‴": "'''",
  "°": "{}^{\\circ}",
  "^": "\\wedge",
  "≢": "\\not\\equiv",
  "≉": "\\not\\approx",
  "⊄": "\\not\\subset",
  "⊅": "\\not\\supset",
  "∌": "\\not\\ni",
  "≝": "\\overset{\\mathrm{def}}{=}",
  ⅆ: "\\mathrm{d}",
  ⅇ: "\\mathrm{e}",
  ⅈ: "\\mathrm{i}",
  ℎ: "h",
  𝓁: "\\ell",
  "\u00a0": "\\ ",
  "\u2002": "\\enspace",
  "\u2003": "\\quad",
  "\u2004": "\\;",
  "\u2005": "\\:",
  "\u2006": "\\,",
  "\u2009": "\\,",
  "\u200a": "\\,",
  "\u205f": "\\:",
});

export const SYMBOLS: ReadonlyMap<string, string> = new Map(
  [GREEK, LOOKALIKES, [...LARGE_OPERATORS], OPERATORS, RELATIONS, ARROWS, SIGNS, BRACKETS, SPELLED].flat(),
);

/** What may follow `\left` and `\right`. */
export const DELIMITERS: ReadonlyMap<string, string> = new Map([
  ...BRACKETS,
  ...Array.from("()[]|/", (sign): [string, string] => [sign, sign]),
  ...commands(String.raw`<langle >rangle ∥| \backslash ↑uparrow ↓downarrow`),
  ["∣", "|"],
]);

/** Combining and spacing forms alike. */
export const ACCENTS_ABOVE: ReadonlyMap<string, string> = new Map(
  commands(`
    \u0302hat ^hat ˆhat \u0303tilde ~tilde ˜tilde ∼tilde \u0304bar ¯bar ˉbar \u0305bar ‾bar _bar \u0307dot ˙dot .dot
    \u0308ddot ¨ddot \u20dbdddot \u0301acute ´acute \u0300grave \`grave \u0306breve ˘breve \u030ccheck ˇcheck
    \u030amathring ˚mathring \u20d7vec →vec \u20d1vec \u20d6overleftarrow ←overleftarrow \u20e1overleftrightarrow
    ↔overleftrightarrow ⏞overbrace ︷overbrace`),
);

export const ACCENTS_BELOW: ReadonlyMap<string, string> = new Map(
  commands(`
    \u0332underline _underline ¯underline ‾underline \u0305underline ⏟underbrace ︸underbrace →underrightarrow
    ←underleftarrow \u0330utilde ~utilde`),
);

/** The forms of accents that stretch over several characters. */
export const WIDE_ACCENTS: ReadonlyMap<string, string> = new Map([
  ["\\hat", "\\widehat"],
  ["\\tilde", "\\widetilde"],
  ["\\check", "\\widecheck"],
  ["\\bar", "\\overline"],
  ["\\vec", "\\overrightarrow"],
]);

/** Those with a command of their own. */
export const FUNCTION_NAMES: ReadonlySet<string> = new Set(
  `arccos arcsin arctan arg cos cosh cot coth csc deg det dim exp gcd hom inf ker lg lim liminf limsup ln log max min Pr
  sec sin sinh sup tan tanh`.split(/\s+/),
);

export function isLargeOperator(character: string): boolean {
  return LARGE_OPERATORS.has(character);
}
