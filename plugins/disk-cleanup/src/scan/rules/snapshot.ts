import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from '@hermes/system';
import { lstat } from '../../disk/paths';
import { keep, onlyByChoice, type Judgement, type Rule } from './rule';

/** Hermes gives such a name to a backup that it has not finished. */
const isPartial = (file: string) => /^\.|\.partial$/.test(path.basename(file));

/** One of Hermes's backups or snapshots. A snapshot leaves out a database that was too large or damaged. */
export const snapshot: Rule = (paths, context) =>
  paths
    .filter((file) => !isPartial(file))
    .map((file) => ({
      path: file,
      judge: (contents) => keepIfNeeded(file) ?? onlyByChoice(contents, context),
    }));

function keepIfNeeded(file: string): Judgement | undefined {
  const folder = path.dirname(file);
  const newer = listFolder(folder)
    .map((name) => path.join(folder, name))
    .filter((other) => !isPartial(other) && isNewer(other, file));
  if (newer.length === 0) return keep('it is the newest');
  const covered = new Set(newer.flatMap(databasesIn));
  const missing = databasesIn(file).find((name) => !covered.has(name));
  return missing ? keep(`no newer one has ${missing}`) : undefined;
}

/** The time in the name is used, because copying a home may change the files' modification times. */
function isNewer(one: string, other: string): boolean {
  const [a = '', b = ''] = [one, other].map((file) => path.basename(file).replace(/\D/g, ''));
  if (a.slice(0, 14) !== b.slice(0, 14)) return a > b;
  return (lstat(one)?.mtimeMs ?? 0) > (lstat(other)?.mtimeMs ?? 0);
}

function databasesIn(file: string): string[] {
  if (!lstat(file)?.isDirectory()) return [];
  const names = fs.readdirSync(file, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith('.db'));
}
