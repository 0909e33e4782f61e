import type { FormField, FormFieldType, FormOption } from "../../model/form.ts";
import { builder } from "../builder.ts";
import { describedEnum } from "./described-enum.ts";
import { BoxType } from "./geometry.ts";

const FormFieldTypeEnum = describedEnum<FormFieldType>("FormFieldType", "The kind of control.", {
  TEXT: "One or more lines of text.",
  CHECKBOX: "On or off.",
  RADIO: "One of a group of buttons.",
  DROPDOWN: "One choice from a menu.",
  LIST: "One or more choices from a list.",
  BUTTON: "A push button, which has no value.",
  SIGNATURE: "A place for a digital signature.",
});

const FormOptionType = builder.objectRef<FormOption>("FormOption").implement({
  description: "One of a field's choices.",
  fields: (t) => ({
    value: t.exposeString("value", { description: "What the form stores, and `fillForm` takes." }),
    label: t.exposeString("label", { description: "What the form shows." }),
  }),
});

export const FormFieldObject = builder.objectRef<FormField>("FormField").implement({
  description: "A field of a PDF form.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "Fully qualified, such as `receiver.address.town`." }),
    label: t.exposeString("label", { nullable: true, description: "Its tooltip." }),
    type: t.expose("type", { type: FormFieldTypeEnum, description: "The kind of control." }),
    value: t.exposeString("value", {
      description: "Empty when unset. A checkbox or radio gives its state name or `Off`; a choice, its export value.",
    }),
    values: t.exposeStringList("values", { description: "All selected values of a multi-select list." }),
    checked: t.exposeBoolean("checked", { nullable: true, description: "Null unless a checkbox." }),
    options: t.expose("options", { type: [FormOptionType], description: "What it can be set to." }),
    readOnly: t.exposeBoolean("readOnly", { description: "`fillForm` refuses to change it." }),
    required: t.exposeBoolean("required", { description: "The form asks for a value." }),
    multiline: t.exposeBoolean("multiline", { description: "A text field that takes line breaks." }),
    multiSelect: t.exposeBoolean("multiSelect", { description: "A list that takes several `values`." }),
    editable: t.exposeBoolean("editable", { description: "A dropdown that also takes text that it does not list." }),
    password: t.exposeBoolean("password", { description: "A text field whose value should be masked on screen." }),
    hidden: t.exposeBoolean("hidden", { description: "True when none of its widgets shows on screen." }),
    maxLength: t.exposeInt("maxLength", { nullable: true, description: "The most characters that it takes." }),
    boxes: t.expose("boxes", { type: [BoxType], description: "One for each widget." }),
  }),
});
