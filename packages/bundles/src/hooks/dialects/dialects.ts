import { nearestName } from '@hermes/system';
import type { FormatName } from '../../folder/formats';
import { claudeCode } from './claude-code';
import { codex } from './codex';
import { cursor } from './cursor';
import type { Dialect } from './dialect';
import { gemini } from './gemini';

const DIALECTS: Partial<Record<FormatName, Dialect>> = { codex, cursor, gemini };

export function dialectOf(format: FormatName): Dialect {
  return DIALECTS[format] ?? claudeCode;
}

/** The agent's event that a name stands for, also with a typo in it. */
export function intendedEvent({ events, otherEvents }: Dialect, name: string): string {
  return nearestName(name, [...Object.keys(events), ...Object.keys(otherEvents)]) ?? name;
}
