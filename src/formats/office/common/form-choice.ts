export const TEXT_FIELD = 0;
export const CHECKBOX = 1;
const AS_DEFAULT = 25;

/** A form field's state, in the numbers that doc and RTF share. */
export interface FormChoice {
  type: number;
  result: number;
  defaultResult: number;
  options: string[];
}

export function checkbox(isChecked: boolean): string {
  return isChecked ? "☒" : "☐";
}

/** What a checkbox or drop-down shows. A text field has no options, and its value is in the body. */
export function choiceText({ type, result, defaultResult, options }: FormChoice): string {
  const chosen = result === AS_DEFAULT ? defaultResult : result;
  return type === CHECKBOX ? checkbox(chosen > 0) : (options[chosen] ?? "");
}
