// A table of cells in each container that topboard opens.
import { strToU8, zipSync } from "fflate";

export function csv(rows: string[][]): string {
  return rows.map((row) => row.join(",") + "\n").join("");
}

export function aligned(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd((widths[column] ?? 0) + 2)).join("") + "\n")
    .join("");
}

export function html(rows: string[][]): string {
  const body = rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>\n`);
  return `<!DOCTYPE html><html><body><table>\n${body.join("")}</table></body></html>\n`;
}

export function xlsx(rows: string[][]): Uint8Array {
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map((row, index) => `<row r="${index + 1}">${row.map(cell).join("")}</row>`);
  return zipSync({
    "xl/workbook.xml": strToU8(
      '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="s"/></sheets></workbook>',
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      '<Relationships><Relationship Id="s" Type="/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
    ),
    "xl/worksheets/sheet1.xml": strToU8(
      `<worksheet><sheetData>${data.join("")}</sheetData></worksheet>`,
    ),
  });
}
