// Parses and prints tracked.json. A host changes it at many tool calls, and parsing is most of that
// work, so the version that was last read or written is used again while the file has the same bytes.
import fs from 'node:fs';
import { isRecord } from '@hermes/plugin-api';
import { ignoring, isSystemError, readTextFile, tryParseJson } from '@hermes/system';

/** How the file ends after its last row, as we print it. */
const END = Buffer.from('\n]\n');
/** Holding a longer file's bytes beside its rows would cost more memory than the reuse is worth. */
const MAX_REUSED = 8 * 2 ** 20;

/** One version of the file. It is shared, so nothing in it may be changed. */
export interface LedgerFile {
  rows: readonly unknown[];
  /** Of several rows with one path, the last counts. */
  byPath: ReadonlyMap<string | undefined, unknown>;
  /** The file's bytes, if they are these rows as plain UTF-8. */
  bytes?: Buffer;
}

/** The reference is weak, so that an idle host does not hold a large ledger in memory. */
let latest: WeakRef<LedgerFile> | undefined;

function pathOf(row: unknown): string | undefined {
  return isRecord(row) && typeof row.path === 'string' ? row.path : undefined;
}

export function fromRows(rows: readonly unknown[], bytes?: Buffer): LedgerFile {
  const byPath = new Map<string | undefined, unknown>();
  for (const row of rows) byPath.set(pathOf(row), row);
  return { rows, byPath, bytes };
}

/** Returns `undefined` for a file that is missing or damaged. */
export function readLedgerFile(file: string): LedgerFile | undefined {
  const known = latest?.deref();
  // If this read fails, the next one reports why.
  const bytes = known?.bytes && ignoring(isSystemError, () => fs.readFileSync(file));
  if (bytes && known.bytes?.equals(bytes)) return known;
  const text = ignoring(['bad-encoding'], () => readTextFile(file));
  const rows = tryParseJson(text);
  if (text === undefined || !Array.isArray(rows)) return undefined;
  return text.length > MAX_REUSED ? fromRows(rows) : remember(fromRows(rows, Buffer.from(text)));
}

/** The next version, without the rows of the `dropped` paths and with new rows at its end. */
export function withChanges(
  { rows, byPath, bytes }: LedgerFile,
  dropped: ReadonlyMap<string, unknown>,
  newRows: unknown[],
): Required<LedgerFile> {
  const text = JSON.stringify(newRows, null, 2);
  const added = JSON.parse(text) as unknown[];
  const onlyAdds = added.length > 0 && ![...dropped.keys()].some((file) => byPath.has(file));
  if (onlyAdds && rows.length > 0 && bytes?.subarray(-END.length).equals(END)) {
    const index = new Map(byPath);
    for (const row of added) index.set(pathOf(row), row);
    const pieces = [bytes.subarray(0, -END.length), Buffer.from(`,${text.slice(1)}\n`)];
    return remember({ rows: rows.concat(added), byPath: index, bytes: Buffer.concat(pieces) });
  }
  const next = rows.filter((row) => !dropped.has(pathOf(row) ?? '')).concat(added);
  return remember({ ...fromRows(next), bytes: Buffer.from(`${JSON.stringify(next, null, 2)}\n`) });
}

function remember<Version extends LedgerFile>(version: Version): Version {
  latest = new WeakRef(version);
  return version;
}
