// tracked.json as we print it: a JSON array with one row to a line. Bytes that are known to be in
// this form can be searched, extended and read in pieces, without parsing all of them at once.
import { isRecord } from '@hermes/plugin-api';
import { Pace } from '../disk/pace';

const CLOSING = Buffer.from('\n]\n');
const PIECE_BYTES = 2 ** 18;
const PIECE_ROWS = 1000;

export function pathOf(row: unknown): string {
  return isRecord(row) && typeof row.path === 'string' ? row.path : '';
}

/** The pieces of a file with these rows, after those of `printed` if it is given. */
export async function printRows(rows: unknown[], printed?: Buffer): Promise<Buffer[]> {
  const pace = new Pace();
  const head = printed?.subarray(0, -CLOSING.length) ?? Buffer.from('[');
  const pieces = [head];
  for (let start = 0; start < rows.length; start += PIECE_ROWS) {
    if (pace.needsRest) await pace.rest();
    const lines = rows.slice(start, start + PIECE_ROWS).map((row) => `\n  ${JSON.stringify(row)}`);
    pieces.push(Buffer.from((start === 0 && head.length === 1 ? '' : ',') + lines.join(',')));
  }
  return [...pieces, CLOSING];
}

/** The rows of a printed file, some at a time. */
export function* readRows(printed: Buffer): Generator<unknown[]> {
  const last = printed.length - CLOSING.length;
  for (let start = 1; start < last;) {
    const comma = printed.indexOf(',\n', start + PIECE_BYTES);
    const end = comma < 0 ? last : comma;
    yield JSON.parse(`[${printed.toString('utf8', start, end)}]`) as unknown[];
    start = end + 1;
  }
}

/** The last row of a printed file that has this path. */
export function findRow(printed: Buffer, file: string): unknown {
  const needle = `"path":${JSON.stringify(file)}`;
  let found;
  for (let at = printed.indexOf(needle); at >= 0; at = printed.indexOf(needle, at + 1)) {
    const line = printed.toString('utf8', printed.lastIndexOf('\n', at), printed.indexOf('\n', at));
    const row: unknown = JSON.parse(line.replace(/,$/, ''));
    if (pathOf(row) === file) found = row;
  }
  return found;
}

/** Tells bytes that we printed from any others. Rows are always read from the bytes themselves. */
export function sealOf(pieces: Buffer[]): string {
  const { crc32 } = process.getBuiltinModule('node:zlib');
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  return `${length} ${pieces.reduce((sum, piece) => crc32(piece, sum), 0)}`;
}
