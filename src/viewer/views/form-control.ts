import type { FormValueInput, ViewerFormQuery } from "../../../schema/generated/client.ts";
import { h } from "../ui/h.ts";

export type FormField = NonNullable<NonNullable<ViewerFormQuery["document"]>["formFields"]>[number];
type OnChange = (value: Omit<FormValueInput, "name">) => void;

const MAX_LIST_ROWS = 6;

export function formControl(field: FormField, onChange: OnChange): HTMLElement {
  const isTickBox = field.type === "CHECKBOX" && field.options.length === 1;
  const control = (isTickBox ? tickBox : field.type === "TEXT" ? textBox : menu)(field, onChange);
  control.disabled = field.readOnly;
  control.ariaRequired = String(field.required);
  const caption = h("span", {}, field.label ?? field.name, field.required && h("small", {}, " required"));
  return isTickBox
    ? h("label", { className: "row" }, control, caption)
    : h("label", { className: "field" }, caption, control);
}

function tickBox({ checked }: FormField, onChange: OnChange): HTMLInputElement {
  const box = h("input", { type: "checkbox", checked: checked === true });
  box.onchange = () => onChange({ checked: box.checked });
  return box;
}

function textBox(
  { value, multiline, maxLength }: FormField,
  onChange: OnChange,
): HTMLInputElement | HTMLTextAreaElement {
  const box = h(multiline ? "textarea" : "input", { value, dir: "auto", ...(maxLength && { maxLength }) });
  box.oninput = () => onChange({ value: box.value });
  return box;
}

function menu({ options, values, multiSelect }: FormField, onChange: OnChange): HTMLSelectElement {
  const select = h("select", {
    multiple: multiSelect,
    size: multiSelect ? Math.min(options.length, MAX_LIST_ROWS) : 1,
  });
  // An editable dropdown may hold a value that it does not list.
  const typed = values.filter((value) => !options.some((option) => option.value === value));
  const listed = [...typed.map((value) => ({ value, label: value })), ...options];
  const choices = multiSelect ? listed : [{ value: "", label: "(none)" }, ...listed];
  for (const { value, label } of choices) select.add(h("option", { value, selected: values.includes(value) }, label));
  select.onchange = () => onChange({ values: [...select.selectedOptions].map(({ value }) => value) });
  return select;
}
