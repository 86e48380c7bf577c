// The files by which clients find one agent's host.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { makeFolder, processState, readTextFile, tryParseJson } from '@hermes/system';

/** Names one host. */
export interface HostAddress {
  /** The folder that the runtime is installed in. */
  folder: string;
  agentPid: number;
  /** An early host serves callers that lack the agent's environment, until a hook starts the real one. */
  isEarly?: boolean;
}

/** What a running host has written about itself. */
export interface HostRecord {
  /** The stamps of the two processes. */
  host: string;
  agent: string;
  /** The name of the runtime that it runs. */
  runtime: string;
}

export const runFolder = (folder: string) => path.join(folder, 'run');

export class HostFiles {
  readonly run: string;
  /** Relative to `run`, as the path of a socket may have only about 100 bytes. */
  readonly socketName: string;
  readonly socket: string;
  /** Holds the `HostRecord`. Its modification time is the host's lease. */
  readonly record: string;
  readonly protections: string;

  constructor({ folder, agentPid, isEarly }: HostAddress) {
    // Machines and containers that share a home can repeat a process id.
    const name = `${os.hostname().replaceAll('/', '-')}-${agentPid}${isEarly ? '-early' : ''}`;
    this.run = runFolder(folder);
    this.socketName = `${name}.sock`;
    this.socket = path.join(this.run, this.socketName);
    this.record = path.join(this.run, `${name}.host`);
    this.protections = path.join(this.run, `${name}.protects`);
  }

  /** Makes the folder of sockets, which only its owner may enter. */
  makePrivateFolder(): void {
    makeFolder(this.run);
    fs.chmodSync(this.run, 0o700);
  }

  /** Runs a call that binds or connects `socketName`. Both happen before such a call returns. */
  inRunFolder<Result>(action: () => Result, cwd: string): Result {
    process.chdir(this.run);
    try {
      return action();
    } finally {
      process.chdir(fs.existsSync(cwd) ? cwd : path.parse(this.run).root);
    }
  }

  readRecord(): HostRecord | undefined {
    return readRecord(this.record);
  }

  isRunning(): boolean {
    return processState(this.readRecord()?.host ?? '') === 'running';
  }

  remove(): void {
    removeHostFiles(this.record);
  }
}

function readRecord(file: string): HostRecord | undefined {
  const json = tryParseJson(readTextFile(file));
  const fields = isRecord(json) ? [json.host, json.agent, json.runtime] : [undefined];
  return fields.every((field) => typeof field === 'string') ? (json as HostRecord) : undefined;
}

function removeHostFiles(record: string): void {
  for (const ending of ['.sock', '.protects', '.host'])
    fs.rmSync(record.replace(/\.host$/, ending), { force: true });
}

/** Removes the files of hosts that were killed and whose agents have ended. Returns the other hosts. */
export function sweepHosts(folder: string): HostRecord[] {
  const run = runFolder(folder);
  const names = fs.existsSync(run) ? fs.readdirSync(run) : [];
  return names
    .filter((name) => name.endsWith('.host'))
    .flatMap((name) => {
      const record = readRecord(path.join(run, name));
      const isOver = [record?.host, record?.agent].every((at) => at && processState(at) === 'gone');
      if (isOver) removeHostFiles(path.join(run, name));
      return record && !isOver ? record : [];
    });
}
