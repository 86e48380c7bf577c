// Measures what agents keep on disk. Nothing here writes, and nothing that removes files reads it.
import fs from 'node:fs';
import type { AgentContext, SettingsAgentName } from '@hermes/agents';
import { fileError, userHome } from '@hermes/system';
import { lstat, realFolder, selfAndAncestors } from '../disk/paths';
import { totalSize } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import { rethrowUnexpected } from '../errors';
import { findPlaces, type OnError } from './find-places';
import { Meter, type Amount } from './meter';
import type { Facts } from './places';

export interface Finding extends Amount, Facts {
  agent: SettingsAgentName;
  /** The row of the table, such as `transcripts`. */
  kind: string;
  /** The largest of `paths`. */
  path: string;
  /** The largest first. */
  paths: (Amount & { path: string })[];
}

export interface Disk {
  /** Where it is mounted. */
  path: string;
  size: number;
  free: number;
}

export interface ScanReport extends Amount {
  /** The largest first, as are the findings. */
  agents: (Amount & { agent: SettingsAgentName })[];
  findings: Finding[];
  disks: Disk[];
  /** `false` if it was stopped early. */
  complete: boolean;
  warnings: string[];
}

export interface ScanOptions extends AgentContext {
  signal?: AbortSignal;
  /** Called with the agent that is being measured, and the total so far. */
  onProgress?: (progress: Amount & { agent: SettingsAgentName }) => void;
}

const bySize = (a: Amount, b: Amount) => b.size - a.size;

function sum(amounts: Amount[]): Amount {
  return { size: totalSize(amounts), files: amounts.reduce((all, { files }) => all + files, 0) };
}

export async function scanAgents(options: ScanOptions): Promise<ScanReport> {
  const warnings = new Set<string>();
  const onError: OnError = (file, error) => {
    rethrowUnexpected(error);
    warnings.add(`Not counted: ${fileError('read', file, error).problem}`);
  };
  const found = findPlaces(options, warnings, onError);
  const slice = new TimeSlice(options.signal);
  const allPaths = found.flatMap(({ paths }) => paths);
  const meter = new Meter(allPaths, slice, onError);

  const findings: Finding[] = [];
  for (const { agent, kind, place, paths: files } of found) {
    const paths: Finding['paths'] = [];
    const onProgress = () => options.onProgress?.({ agent, ...meter.total });
    for (const file of files)
      paths.push({ path: file, ...(await meter.measure(file, onProgress)) });
    const [largest] = paths.sort(bySize);
    const { base, paths: patterns, isEach, ...facts } = place;
    const amount = sum(paths);
    // A folder with no file in it is nothing to act on.
    if (largest && amount.files > 0)
      findings.push({ agent, kind, path: largest.path, ...amount, ...facts, paths });
  }
  findings.sort(bySize);

  const agents = [...new Set(findings.map(({ agent }) => agent))].map((agent) => ({
    agent,
    ...sum(findings.filter((finding) => finding.agent === agent)),
  }));
  const places = findings.flatMap(({ paths }) => paths.map((each) => each.path));
  return {
    ...sum(findings),
    agents: agents.sort(bySize),
    findings,
    disks: disksOf(places.length > 0 ? places : [realFolder(userHome(options.env))], onError),
    complete: !slice.isAborted,
    warnings: [...warnings],
  };
}

function disksOf(files: string[], onError: OnError): Disk[] {
  const disks = new Map<number, Disk>();
  for (const file of files) {
    try {
      const device = lstat(file)?.dev;
      if (device === undefined || disks.has(device)) continue;
      const { blocks, bavail, bsize } = fs.statfsSync(file);
      const mount = selfAndAncestors(file).findLast((each) => lstat(each)?.dev === device);
      disks.set(device, { path: mount ?? file, size: blocks * bsize, free: bavail * bsize });
    } catch (error) {
      onError(file, error);
    }
  }
  return [...disks.values()];
}
