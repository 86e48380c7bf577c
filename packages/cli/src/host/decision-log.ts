// What guards and transforms decided in attached agents. It holds no arguments and no results.
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import type { Decision } from '@hermes/plugin-discovery';
import { tryParseJson } from '@hermes/system';
import { appendLine, readLines } from './bounded-log';
import { attachFolder } from './folder';

const MAX_REASON_LENGTH = 500;

export interface LoggedDecision extends Decision {
  /** An ISO date. */
  at: string;
  agent: string;
}

/**
 * `runs` has every run of a handler. `decisions` has those that did not simply allow, so that a busy
 * day of allowed calls does not push out a block.
 */
type LogName = 'decisions' | 'runs';

const fileOf = (home: string, log: LogName) => path.join(attachFolder(home), `${log}.jsonl`);

export function logDecision(home: string, agent: string, decision: Decision): void {
  const line = JSON.stringify({
    at: new Date().toISOString(),
    agent,
    ...decision,
    reason: decision.reason?.slice(0, MAX_REASON_LENGTH),
    durationMs: Math.round(decision.durationMs * 100) / 100,
  } satisfies LoggedDecision);
  appendLine(fileOf(home, 'runs'), line);
  if (decision.verdict !== 'allowed') appendLine(fileOf(home, 'decisions'), line);
}

/** Oldest first. A line that a crash or a full disk cut short is skipped. */
export function readDecisions(home: string, log: LogName): LoggedDecision[] {
  return readLines(fileOf(home, log)).map(tryParseJson).filter(isDecision);
}

function isDecision(json: unknown): json is LoggedDecision {
  if (!isRecord(json) || typeof json.durationMs !== 'number') return false;
  const texts = [json.at, json.agent, json.plugin, json.hook, json.verdict];
  return texts.every((text) => typeof text === 'string');
}
