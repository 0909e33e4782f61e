import { readFileSync } from "node:fs";
import { AnnotationFlags, degrees, PDFName } from "pdf-lib";
import { expect, test } from "vitest";
import { changed, DEMO, fieldsOf, fixture, valuesOf } from "../../support/forms.ts";

test.each(["form-buttons-choices", "form-hierarchical", "encrypted-owner-only", "encrypted-user-password"])(
  "reads exactly the fields of %s",
  (name) => {
    const truth = JSON.parse(readFileSync(`fixtures/cases/${name}.pdf.json`, "utf8"));
    expect(valuesOf(fixture(`cases/${name}.pdf`), truth.password)).toEqual(truth.expect.formFields);
  },
);

test("describes every type of field", () => {
  expect(fieldsOf(DEMO)).toMatchObject({
    reference: { type: "TEXT", value: "WB-2041", readOnly: true, checked: null },
    "attendee.name": { label: "Full name", value: "", values: [], required: true },
    "attendee.postcode": { maxLength: 8 },
    notes: { multiline: true },
    country: { type: "DROPDOWN", options: expect.arrayContaining([{ value: "NO", label: "Norway" }]) },
    level: { type: "RADIO", value: "Beginner", checked: null },
    topics: { type: "LIST", multiSelect: true },
    terms: { type: "CHECKBOX", value: "Off", checked: false, boxes: [{ pageNumber: 2 }] },
    clear: { type: "BUTTON" },
    signature: { type: "SIGNATURE", value: "" },
  });
});

test("gives a box for each widget, on the page as displayed", async () => {
  const upright = fixture("cases/form-hierarchical.pdf");
  expect(fieldsOf(upright).reference.boxes).toEqual([
    { pageNumber: 1, x0: 40, top: 132, x1: 240, bottom: 150 },
    { pageNumber: 1, x0: 40, top: 162, x1: 240, bottom: 180 },
  ]);
  const turned = await changed(upright, (pdf) => pdf.getPage(0).setRotation(degrees(90)));
  expect(fieldsOf(turned).reference.boxes[0]).toEqual({ pageNumber: 1, x0: 150, top: 40, x1: 168, bottom: 240 });
});

test("finds the fields that only a page lists", async () => {
  const orphaned = await changed(DEMO, (pdf) => pdf.catalog.delete(PDFName.of("AcroForm")));
  expect(valuesOf(orphaned)).toEqual(valuesOf(DEMO));
});

test("survives a field that is its own descendant", async () => {
  const looped = await changed(DEMO, (pdf) => {
    const { acroField, ref } = pdf.getForm().getField("notes");
    acroField.Kids()!.push(ref);
    acroField.dict.set(PDFName.of("Parent"), ref);
  });
  expect(valuesOf(looped)).toEqual(valuesOf(DEMO));
});

test("tells editable, password and hidden fields", async () => {
  const flagged = (bytes: Uint8Array, flag: "editable" | "password" | "hidden") =>
    Object.values(fieldsOf(bytes)).flatMap((field) => (field[flag] ? field.name : []));
  const bytes = await changed(DEMO, (pdf) => {
    const form = pdf.getForm();
    form.getDropdown("country").enableEditing();
    form.getTextField("attendee.postcode").enablePassword();
    form.getField("notes").acroField.getWidgets()[0].setFlag(AnnotationFlags.Hidden);
    form.getField("terms").acroField.getWidgets()[0].setFlag(AnnotationFlags.NoView);
    // Its other buttons still show.
    form.getField("level").acroField.getWidgets()[0].setFlag(AnnotationFlags.Hidden);
  });
  expect(flagged(bytes, "editable")).toEqual(["country"]);
  expect(flagged(bytes, "password")).toEqual(["attendee.postcode"]);
  expect(flagged(bytes, "hidden")).toEqual(["notes", "terms"]);
});
