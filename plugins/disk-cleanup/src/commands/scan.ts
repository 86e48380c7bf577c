import { agentLabel } from '@hermes/agents';
import type { Environment } from '@hermes/plugin-api';
import { count, formatNumber, paragraphs, someOf } from '@hermes/system';
import { wrap } from '@hermes/terminal';
import { formatSize } from '../disk/size';
import { kindName } from '../free/names';
import { scanAgents, type Finding, type ScanReport } from '../scan/scan';
import { binaryCommand } from './command-name';
import type { Request } from './request';
import { lines, sizeCell, totalOf, type View } from './view';

const SHOWN = 6;

export async function scan({ cleaner, env, cwd, signal, view, respond, withProgress }: Request) {
  const report = await withProgress('Scanning', (show) =>
    scanAgents({
      home: cleaner.home,
      env,
      cwd,
      signal,
      onProgress: ({ agent, files, size }) =>
        show(() => `Scanning ${agentLabel(agent)}: ${count(files, 'file')}, ${formatSize(size)}`),
    }),
  );
  return respond(report, () => renderScan(report, view, freeCommand(view, env)));
}

function renderScan(report: ScanReport, view: View, free: string): string {
  const { size, files, safeSize, agents, findings, disks, complete } = report;
  const barWidth = view.columns < 70 ? 6 : 16;
  const bar = (part: number, whole: number) =>
    `  ${sizeCell(part)}  ${view.bar(part / whole, barWidth)}  `;
  const shown = view.limit === Infinity ? findings : findings.slice(0, SHOWN);
  const rest = findings.slice(shown.length);
  const largest = findings[0]?.size ?? 0;
  const title = ({ agent, what }: Finding) => view.style('bold', `${agentLabel(agent)}: ${what}`);

  return paragraphs(
    !complete && view.wrap('Stopped early, so these sizes are too low.'),
    lines(
      size === 0
        ? view.wrap('No files of any coding agent that scan knows were found.')
        : view.section(
            `Agents use ${formatSize(size)}, in ${count(files, 'file')}`,
            agents.map((total) => bar(total.size, size) + agentLabel(total.agent)),
          ),
      ...disks.map((disk) =>
        view.wrap(
          `Free on ${view.path(disk.path)}: ${formatSize(disk.free)} of ${formatSize(disk.size)}`,
        ),
      ),
    ),
    ...shown.map((finding) =>
      lines(view.wrap(title(finding), bar(finding.size, largest)), advice(finding, view, free)),
    ),
    lines(
      rest.length > 0 && view.wrap(`… and smaller: ${totalOf(rest)}; --all lists them`),
      view.style('dim', 'scan only reads. Nothing was changed.'),
      safeSize > 0 &&
        `To get back the ${formatSize(safeSize)} that is safe: ${view.style('cyan', free)}`,
    ),
  );
}

function advice(finding: Finding, view: View, free: string): string {
  const { agent, kind, paths, pruning, advice: how, command, ownCommand, safeSize } = finding;
  const indent = ' '.repeat(view.columns < 70 ? 4 : 13);
  const typed = ownCommand ? `${view.invokedAs} ${ownCommand}` : command;
  const toType = safeSize === undefined ? typed : `${free} ${kindName(agent, kind)}`;
  const places = paths.map(({ path }) => view.path(path));
  const states = paths.flatMap(({ path, size, verdict, reason }) => {
    if (!reason) return [];
    const state = verdict === 'safe' ? view.style('green', 'safe') : view.text(reason);
    return view.wrap(`${view.path(path)} (${formatSize(size)}): ${state}`, indent);
  });
  const hidden = states.splice(view.limit).length;
  return lines(
    ...(states.length > 0 ? states : [view.wrap(someOf(places, 1), indent)]),
    hidden > 0 && view.wrap(`… and ${formatNumber(hidden)} more; --all lists them`, indent),
    wrap(`${pruning} ${verdictOf(finding, view)} ${how}`, view.columns, indent),
    toType && indent + view.style('cyan', toType),
  );
}

function verdictOf({ verdict, safeSize, size }: Finding, view: View): string {
  if (verdict === 'keep') return view.style('red', 'Keep.');
  if (safeSize === 0 && verdict === 'safe')
    return view.style('yellow', 'None is safe to remove now.');
  if (safeSize)
    return view.style('green', `${formatSize(Math.min(safeSize, size))} is safe to remove now.`);
  return verdict === 'safe'
    ? view.style('green', 'Safe to remove.')
    : view.style('yellow', 'Your choice.');
}

/** `free` is in the binary only. */
function freeCommand({ invokedAs }: View, env: Environment): string {
  const isBinary = /hermes[-/]disk-cleanup\b/.test(invokedAs);
  return `${isBinary ? invokedAs : binaryCommand(env)} free`;
}
