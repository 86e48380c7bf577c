// `plugins log` and `plugins stats`: what guards and transforms did in attached agents.
import { resolveHome } from '@hermes/config';
import { formatNumber, groupBy } from '@hermes/system';
import { oneLine, print, printJson, printLine, renderTable } from '@hermes/terminal';
import { readDecisions, type LoggedDecision } from '../host/decision-log';
import { commandLine, type CliHost } from './host';

export interface DecisionFlags {
  agent?: string;
  today?: boolean;
  json?: boolean;
}

const VERDICTS = ['blocked', 'asked', 'changed', 'withheld', 'failed'] as const;

function matching(all: LoggedDecision[], name: string | undefined, flags: DecisionFlags) {
  const since = flags.today ? new Date().setHours(0, 0, 0, 0) : 0;
  return all.filter(
    ({ plugin, agent, at }) =>
      plugin === (name ?? plugin) && agent === (flags.agent ?? agent) && Date.parse(at) >= since,
  );
}

/** Swedish dates read as ISO ones do, but in the local time zone. */
export const localTime = (at: string) => new Date(at).toLocaleString('sv-SE');

function printNothing(host: CliHost, what: string): void {
  printLine(`${what} Only agents attached with "${commandLine(host, 'attach')}" are recorded.`);
}

export function showLog(host: CliHost, name: string | undefined, flags: DecisionFlags): void {
  const decisions = matching(readDecisions(resolveHome(host), 'decisions'), name, flags);
  if (flags.json) printJson(decisions);
  else if (decisions.length === 0)
    printNothing(host, 'Nothing was blocked, asked, changed or withheld.');
  else print(decisions.map(describe).join('\n'));
}

/** One line, uncut, so that grep finds it. */
function describe({ at, agent, verdict, plugin, toolName, hook, reason }: LoggedDecision): string {
  const cells = [
    localTime(at),
    agent.padEnd(11),
    verdict.padEnd(8),
    plugin,
    toolName ?? hook,
    reason,
  ];
  return cells
    .flatMap((cell) => (cell ? oneLine(cell.trimEnd()).padEnd(cell.length) : []))
    .join('  ');
}

function statsOf(plugin: string, runs: LoggedDecision[]) {
  const times = runs.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
  const countOf = (wanted: string) => runs.filter(({ verdict }) => verdict === wanted).length;
  const counts = Object.fromEntries(VERDICTS.map((verdict) => [verdict, countOf(verdict)]));
  return {
    plugin,
    runs: runs.length,
    allowed: countOf('allowed'),
    ...(counts as Record<(typeof VERDICTS)[number], number>),
    medianMs: times[Math.floor(times.length / 2)] ?? 0,
    maxMs: times.at(-1) ?? 0,
    totalMs: Math.round(times.reduce((sum, ms) => sum + ms, 0) * 100) / 100,
    since: runs[0]?.at,
  };
}

const duration = (ms: number) =>
  ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;

export function showStats(host: CliHost, name: string | undefined, flags: DecisionFlags): void {
  const runs = matching(readDecisions(resolveHome(host), 'runs'), name, flags);
  const stats = [...groupBy(runs, ({ plugin }) => plugin)]
    .map(([plugin, own]) => statsOf(plugin, own))
    .sort((a, b) => b.totalMs - a.totalMs);
  if (flags.json) {
    printJson(stats);
  } else if (!runs[0]) {
    printNothing(host, 'No guard or transform has run.');
  } else {
    const header = ['plugin', 'runs', ...VERDICTS, 'median', 'max', 'total'];
    const rows = stats.map((each) => ({
      cells: [
        each.plugin,
        ...[each.runs, ...VERDICTS.map((verdict) => each[verdict])].map(formatNumber),
        ...[each.medianMs, each.maxMs, each.totalMs].map(duration),
      ],
    }));
    print(
      renderTable(
        header.map((word) => word.replace(/^./, (first) => first.toUpperCase())),
        rows,
        0,
      ),
    );
    printLine(
      `Runs of guards and transforms since ${localTime(runs[0].at)}, the slowest plugin first.`,
    );
  }
}
