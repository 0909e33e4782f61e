import { PDFDocument, StandardFonts } from "pdf-lib";

/** A PDF whose page N reads "Leaf N" and then `line`. */
export async function book(pageCount: number, line = "of the book") {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (let number = 1; number <= pageCount; number++) {
    pdf.addPage([300, 200]).drawText(`Leaf ${number} ${line}`, { x: 20, y: 100, size: 10, font });
  }
  return pdf.save();
}
