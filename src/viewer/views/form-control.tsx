import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { FormValueInput, ViewerFormQuery } from "../../../schema/generated/viewer.ts";

export type FormField = NonNullable<NonNullable<ViewerFormQuery["document"]>["formFields"]>[number];
export type Change = Omit<FormValueInput, "name">;

interface ControlProps {
  field: FormField;
  /** What the user has entered in place of the field's own value. */
  change?: Change;
  onChange(change: Change): void;
}

type InputProps = ControlProps & { attributes: { id: string; disabled: boolean } };

const MAX_LIST_ROWS = 6;

export function labelOf({ label, name }: FormField): string {
  return label ?? name;
}

export function FormControl({ error, ...props }: ControlProps & { error?: string }): VNode {
  const { field } = props;
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!error) return;
    document.getElementById(id)?.focus();
    ref.current?.scrollIntoView({ block: "center" });
  }, [error]);

  const isTickBox = field.type === "CHECKBOX" && field.options.length === 1;
  const Input = isTickBox ? TickBox : field.type === "TEXT" ? TextBox : field.editable ? ComboBox : Menu;
  const attributes = {
    id,
    disabled: field.readOnly,
    "aria-required": field.required,
    "aria-invalid": error !== undefined,
    "aria-describedby": error && `${id}-error`,
  };
  return (
    <div ref={ref} class={isTickBox ? "field tick" : "field"}>
      <label for={id}>
        {labelOf(field)}
        {field.required && <small> required</small>}
      </label>
      <Input {...props} attributes={attributes} />
      {error && (
        <p id={`${id}-error`} class="failure" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

function TickBox({ field, change, onChange, attributes }: InputProps): VNode {
  const checked = (change ?? field).checked === true;
  return <input {...attributes} type="checkbox" checked={checked} onChange={() => onChange({ checked: !checked })} />;
}

function TextBox({ field, change, onChange, attributes }: InputProps): VNode {
  const common = {
    ...attributes,
    value: (change ?? field).value ?? "",
    maxLength: field.maxLength ?? undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange({ value: currentTarget.value }),
  };
  if (field.password) return <input {...common} type="password" autocomplete="off" />;
  return field.multiline ? <textarea {...common} dir="auto" /> : <input {...common} dir="auto" />;
}

/** A dropdown that takes typing. It shows an option's label, and sends its value. */
function ComboBox({ field, change, onChange, attributes }: InputProps): VNode {
  const { options } = field;
  const { value } = change ?? field;
  const list = `${attributes.id}-options`;
  const enter = (typed: string): void =>
    onChange({ value: options.find(({ label }) => label === typed)?.value ?? typed });
  // Only on leaving it, or typing "Fr" on the way to "Frankfurt" could turn into "France".
  const show = (input: HTMLInputElement | null): void => {
    if (input && input !== document.activeElement)
      input.value = options.find((option) => option.value === value)?.label ?? value ?? "";
  };
  return (
    <>
      <input
        {...attributes}
        ref={show}
        list={list}
        dir="auto"
        onInput={({ currentTarget }) => enter(currentTarget.value)}
      />
      <datalist id={list}>
        {options.map(({ label }) => (
          <option key={label} value={label} />
        ))}
      </datalist>
    </>
  );
}

function Menu({ field, change, onChange, attributes }: InputProps): VNode {
  const { options, multiSelect } = field;
  const chosen = (change ?? field).values ?? [];
  const unlisted = field.values.filter((value) => value !== "Off" && !options.some((option) => option.value === value));
  const none = multiSelect ? [] : [{ value: "", label: "(none)" }];
  return (
    <select
      {...attributes}
      multiple={multiSelect}
      size={multiSelect ? Math.min(options.length, MAX_LIST_ROWS) : 1}
      onChange={({ currentTarget }) =>
        onChange({ values: [...currentTarget.selectedOptions].map(({ value }) => value) })
      }
    >
      {[...none, ...unlisted.map((value) => ({ value, label: value })), ...options].map(({ value, label }) => (
        <option key={value} value={value} selected={chosen.includes(value)}>
          {label}
        </option>
      ))}
    </select>
  );
}
