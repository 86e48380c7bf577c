// The report of `scan`: each kind of thing that agents keep, with how much of it is safe to remove.
import type { AgentName } from '@hermes/agents';
import { fileError, userHome } from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { mountPointOf, roomOn } from '../disk/room';
import { largestFirst, totalSize } from '../disk/size';
import { rethrowUnexpected } from '../errors';
import type { Amount } from './meter';
import type { Offer } from './offer';
import type { Facts } from './place';
import type { Judgement } from './rules/rule';
import { sum, survey, type SurveyedPlace, type SurveyOptions } from './survey';

export interface Finding extends Amount, Facts {
  agent: AgentName;
  /** The row of the table, such as `transcripts`. */
  kind: string;
  /** The largest of `paths`. */
  path: string;
  /** The largest first. A worktree also has its verdict, and the reason for it. */
  paths: (Amount & { path: string } & Partial<Judgement>)[];
  /** For a kind that `free` offers: the bytes that are safe to remove now. */
  safeSize?: number;
}

export interface Disk {
  /** Where it is mounted. */
  path: string;
  size: number;
  free: number;
}

export interface ScanReport extends Amount {
  safeSize: number;
  /** The largest first, as are the findings. */
  agents: (Amount & { agent: AgentName })[];
  findings: Finding[];
  disks: Disk[];
  /** `false` if it was stopped early. */
  complete: boolean;
  warnings: string[];
}

const safeSizeOf = (offers: Offer[]) =>
  totalSize(offers.filter(({ verdict }) => verdict === 'safe'));

export async function scanAgents(options: Omit<SurveyOptions, 'itemizes'>): Promise<ScanReport> {
  const { places, complete, warnings } = await survey({
    ...options,
    itemizes: ({ place }) => place.verdict === 'safe',
  });
  const findings = places.flatMap(toFinding).sort(largestFirst);
  const agents = [...new Set(findings.map(({ agent }) => agent))].map((agent) => ({
    agent,
    ...sum(findings.filter((finding) => finding.agent === agent)),
  }));
  const files = findings.flatMap(({ paths }) => paths.map((each) => each.path));
  const disks = disksOf(files.length > 0 ? files : [realFolder(userHome(options.env))], warnings);
  return {
    ...sum(findings),
    safeSize: safeSizeOf(places.flatMap(({ offers }) => offers)),
    agents: agents.sort(largestFirst),
    findings,
    disks,
    complete,
    warnings: [...warnings],
  };
}

function toFinding({ agent, kind, place, amounts, offers }: SurveyedPlace): Finding[] {
  const { base, paths: patterns, removal, ...facts } = place;
  const judged = removal?.rule === 'worktree' ? offers : [];
  const paths = amounts.toSorted(largestFirst).map((amount) => {
    const offer = judged.find(({ path }) => path === amount.path);
    return { ...amount, ...(offer && { verdict: offer.verdict, reason: offer.reason }) };
  });
  const [[largest], amount] = [paths, sum(paths)];
  // A folder with no file in it is nothing to act on.
  if (!largest || amount.files === 0) return [];
  const freeing = removal && { safeSize: safeSizeOf(offers) };
  return [{ agent: agent.name, kind, path: largest.path, ...amount, ...facts, ...freeing, paths }];
}

function disksOf(files: string[], warnings: Set<string>): Disk[] {
  const disks = new Map<number, Disk>();
  for (const file of files) {
    try {
      const device = lstat(file)?.dev;
      if (device === undefined || disks.has(device)) continue;
      const { size, free } = roomOn(file);
      disks.set(device, { path: mountPointOf(file), size, free });
    } catch (error) {
      rethrowUnexpected(error);
      warnings.add(`Not counted: ${fileError('read', file, error).problem}`);
    }
  }
  return [...disks.values()];
}
