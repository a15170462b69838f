export const MAX_UNPACKED_BYTES = 100_000_000;
/** Excel's own limit. */
export const MAX_SHEET_ROWS = 1_048_576;
/** Of a sheet's rows times its columns, up to the last cell that holds a value. */
export const MAX_SHEET_CELLS = 10_000_000;
/** A document is read as a tree, which takes some 50 times the room of its markup. */
export const MAX_DOCUMENT_BYTES = 15_000_000;
