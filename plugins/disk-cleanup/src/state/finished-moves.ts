// The finished calls that moved or unpacked files. Only a call that overlaps one needs to know of it,
// so there is a file for each minute, and a long session costs an event no more than a short one.
import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from '@hermes/system';
import * as v from 'valibot';
import { appendJsonLine, readJsonLines } from '../disk/state-files';
import { Placement, SESSION_IDLE_MS, type SessionRecord } from './sessions';

const MINUTE_MS = 60_000;

type Session = Pick<SessionRecord, 'folder'>;

export function addFinishedMove(session: Session, move: Placement & { until: number }): void {
  const file = path.join(folderOf(session), String(Math.floor(move.until / MINUTE_MS)));
  const isFirst = !fs.existsSync(file);
  appendJsonLine(file, move);
  for (const name of isFirst ? listFolder(folderOf(session)) : [])
    if (endOf(name) < move.until - SESSION_IDLE_MS)
      fs.rmSync(path.join(folderOf(session), name), { force: true });
}

/** Those that ended at or after `time`, and some from just before it. */
export function movesSince(session: Session, time: number): Placement[] {
  return listFolder(folderOf(session))
    .filter((name) => endOf(name) >= time)
    .flatMap((name) => readJsonLines(path.join(folderOf(session), name)))
    .filter((line) => v.is(Placement, line));
}

function folderOf({ folder }: Session): string {
  return path.join(folder, 'moves');
}

function endOf(minute: string): number {
  return (Number(minute) + 1) * MINUTE_MS;
}
