// The tool calls in flight. Each has a snapshot in its session's folder.
import fs from 'node:fs';
import path from 'node:path';
import { ignoring, listFolder } from '@hermes/system';
import { lstat } from '../disk/paths';
import { readJsonLines, writePrivateFile } from '../disk/state-files';
import { fileName, type SessionRecord, type Sessions } from './sessions';

type Session = Pick<SessionRecord, 'folder'>;

export class Calls {
  /**
   * `index` has an empty file for each session that ran a command lately. Only those sessions can
   * have made another's file, so an event need not read the rest.
   */
  constructor(
    private readonly index: string,
    private readonly sessions: Sessions,
  ) {}

  write(session: Session, key: string, snapshot: unknown): void {
    writePrivateFile(callFile(session, key), JSON.stringify(snapshot));
  }

  read(session: Session, key: string): unknown {
    return readJsonLines(callFile(session, key))[0];
  }

  remove(session: Session, key: string): void {
    // `rmSync` would first load a module, in every hook after a call.
    ignoring(['ENOENT'], () => fs.unlinkSync(callFile(session, key)));
  }

  /** The snapshots of the calls that have begun and not finished. */
  open({ folder }: Session): unknown[] {
    return listFolder(folder)
      .filter((name) => name.startsWith('call-'))
      .flatMap((name) => readJsonLines(path.join(folder, name)));
  }

  /** The time is overwritten in place. In facts.jsonl it would add a line for each command, which every event would read. */
  noteCommandEnd({ folder }: Session): void {
    const file = path.join(folder, 'command-ended');
    writePrivateFile(file, String(Date.now()).padStart(16), lstat(file) ? 'r+' : 'w');
  }

  /** When its latest command ended. If the time cannot be read, the command may have ended at any time. */
  commandEndedAt({ folder }: Session): number {
    const file = path.join(folder, 'command-ended');
    return lstat(file) ? Number(readJsonLines(file)[0]) || Infinity : 0;
  }

  markActive({ folder }: Session): void {
    writePrivateFile(path.join(this.index, path.basename(folder)), '');
  }

  /** The sessions in the index. Version 0.1 keeps no index, so with few sessions all are returned. */
  active(): Session[] {
    const names = new Set(listFolder(this.index).concat(this.sessions.fewNames() ?? []));
    return [...names].map((name) => ({ folder: this.sessions.folderOf(name) }));
  }

  /** Takes a session out of the index, unless it was marked since `time` or has a call in flight. */
  dropIfIdle(session: Session, time = Infinity): void {
    const marker = path.join(this.index, path.basename(session.folder));
    if ((lstat(marker)?.mtimeMs ?? Infinity) >= time) return;
    fs.rmSync(marker, { force: true });
    // A command that began just now has written its snapshot first.
    if (this.open(session).length > 0) this.markActive(session);
  }
}

function callFile({ folder }: Session, key: string): string {
  return path.join(folder, `call-${fileName(key)}.json`);
}
