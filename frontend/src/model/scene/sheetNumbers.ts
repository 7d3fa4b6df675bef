// The number of the tile in a column and a row of a sheet: the way back from `tileSpot`.

/** `numbered` is how many columns the sheet had at first. Further ones count from 2^28, in rows of 2^14. */
export function tileNumber(numbered: number, column: number, row: number): number {
  return column < numbered ? row * numbered + column : 2 ** 28 + row * 2 ** 14 + column;
}
