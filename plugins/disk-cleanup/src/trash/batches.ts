// A batch is the folder of one cleanup in the home's trash. Its name is `<number>-<time>-<id>`.
//
// Earlier releases made and read only names with no id. So their hooks, which may still be running,
// neither apply their size limit to our batches, nor take one for empty when its items are on another device.
import path from 'node:path';
import { flush, listFolder, makeFolder, sha256 } from '@hermes/system';
import { fileStamp, lstat } from '../disk/paths';

const NAME = /^(\d{6,})-(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d)(\d{3}Z)(?:-([\da-f]{6}))?$/;
const ID_LENGTH = 6;

export interface Batch {
  folder: string;
  /** Later batches have higher numbers, whatever the clock says. A number is used again once its batch is gone. */
  number: number;
  /** The cleanup's id, which people type. */
  id: string;
  startedAt: number;
  /** An earlier release made it, and numbered it without regard to ours. */
  isLegacy: boolean;
}

/** The batches in a trash, the oldest first. */
export function listBatches(trash: string): Batch[] {
  return listFolder(trash)
    .flatMap((name) => parseBatch(path.join(trash, name)) ?? [])
    .filter(({ folder }) => lstat(folder)?.isDirectory())
    .sort((a, b) => (a.isLegacy === b.isLegacy ? a.number - b.number : a.startedAt - b.startedAt));
}

/** Makes the next batch. Call it under the lock. */
export async function startBatch(trash: string, startedAt: number): Promise<Batch> {
  const number = listBatches(trash).reduce((most, batch) => Math.max(most, batch.number), 0) + 1;
  const id = Math.floor(Math.random() * 16 ** ID_LENGTH)
    .toString(16)
    .padStart(ID_LENGTH, '0');
  const name = `${String(number).padStart(6, '0')}-${fileStamp(startedAt)}-${id}`;
  const folder = path.join(trash, name);
  makeFolder(folder);
  await Promise.all([flush(trash), flush(path.dirname(trash))]);
  return { folder, number, id, startedAt, isLegacy: false };
}

function parseBatch(folder: string): Batch | undefined {
  const name = path.basename(folder);
  const match = NAME.exec(name);
  if (!match) return undefined;
  return {
    folder,
    number: parseInt(name),
    id: match[8] ?? sha256(name).slice(0, ID_LENGTH),
    startedAt: Date.parse(name.replace(NAME, '$2-$3-$4:$5:$6.$7')),
    isLegacy: match[8] === undefined,
  };
}
