import type { Box } from "./geometry.ts";

export type FormFieldType = "TEXT" | "CHECKBOX" | "RADIO" | "DROPDOWN" | "LIST" | "BUTTON" | "SIGNATURE";

export interface FormOption {
  value: string;
  label: string;
}

export interface FormField {
  name: string;
  label: string | null;
  type: FormFieldType;
  value: string;
  values: string[];
  checked: boolean | null;
  options: FormOption[];
  readOnly: boolean;
  required: boolean;
  multiline: boolean;
  multiSelect: boolean;
  editable: boolean;
  password: boolean;
  hidden: boolean;
  maxLength: number | null;
  boxes: Box[];
}

export interface FormValue {
  name: string;
  value?: string | null;
  values?: string[] | null;
  checked?: boolean | null;
}
