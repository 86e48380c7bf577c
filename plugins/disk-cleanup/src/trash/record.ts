// A batch's record says where each item came from, and where it is.
import fs from 'node:fs';
import path from 'node:path';
import { flush, hasErrorCode, listFolder, makeFolder, tryParseJson } from '@hermes/system';
import * as v from 'valibot';
import { jsonLine, writePrivateFile } from '../disk/state-files';
import type { TimeSlice } from '../disk/time-slice';
import type { AuditLog } from '../state/audit-log';
import { Timestamp } from '../state/entry';

export const RECORD = 'record.jsonl';
/**
 * A disk with no room for a file's content often has room for names, as tmpfs and Btrfs do. There each
 * row is spelled by the names of a chain of empty folders below this one.
 */
export const RECORD_IN_NAMES = 'record.d';

const AbsolutePath = v.pipe(
  v.string(),
  v.check((file) => path.isAbsolute(file)),
);

const Row = v.object({
  name: v.string(),
  path: AbsolutePath,
  size: v.number(),
  removedAt: Timestamp,
  /** The trash of another device, if the item is there. */
  trash: v.optional(AbsolutePath),
  /** A person chose it, so it may come from outside the roots. */
  isChosen: v.optional(v.boolean()),
  /** The path of the item that it belongs to, and comes back with. */
  partOf: v.optional(v.string()),
});
export type Row = v.InferOutput<typeof Row>;

/** Adds rows, and returns when they are on the disk. */
export async function appendRows(batch: string, rows: Row[]): Promise<void> {
  try {
    writePrivateFile(path.join(batch, RECORD), rows.map(jsonLine).join(''), 'a');
    await flush(path.join(batch, RECORD));
  } catch (error) {
    if (!hasErrorCode(error, 'ENOSPC', 'EDQUOT')) throw error;
    for (const row of rows) {
      const text = Buffer.from(JSON.stringify(row)).toString('base64url');
      makeFolder(path.join(batch, RECORD_IN_NAMES, ...(text.match(/.{1,250}/g) ?? [])));
    }
  }
  await flush(batch);
}

/** The rows that can be read. */
export async function readRows(batch: string, slice: TimeSlice, log: AuditLog): Promise<Row[]> {
  const inNames = chainsIn(path.join(batch, RECORD_IN_NAMES)).map((chain) =>
    Buffer.from(chain, 'base64url').toString(),
  );
  const lines = readRecord(batch, log).split('\n').concat(inNames).filter(Boolean);
  const rows: Row[] = [];
  await slice.map(lines, (line) => {
    const row = tryParseJson(line);
    if (v.is(Row, row)) rows.push(row);
  });
  return rows;
}

function chainsIn(folder: string): string[] {
  const names = listFolder(folder);
  return names.length === 0
    ? ['']
    : names.flatMap((name) => chainsIn(path.join(folder, name)).map((rest) => name + rest));
}

function readRecord(batch: string, log: AuditLog): string {
  try {
    return fs.readFileSync(path.join(batch, RECORD), 'utf8');
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT')) log.warnOf(error, 'read', path.join(batch, RECORD));
    return '';
  }
}
