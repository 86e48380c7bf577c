import { agentLabel } from '@hermes/agents';
import { count, someOf } from '@hermes/system';
import { wrap } from '@hermes/terminal';
import { formatSize } from '../disk/size';
import { scanAgents, type Finding, type ScanReport } from '../scan/scan';
import type { Request } from './request';
import { lines, paragraphs, sizeCell, totalOf, type View } from './view';

const SHOWN = 6;

const VERDICTS = {
  safe: { text: 'Safe to remove', color: 'green' },
  choice: { text: 'Your choice', color: 'yellow' },
  keep: { text: 'Keep', color: 'red' },
} as const;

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
  return respond(report, () => renderScan(report, view));
}

function renderScan(report: ScanReport, view: View): string {
  const { size, files, agents, findings, disks, complete } = report;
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
        ? view.wrap('No files of Hermes, Claude Code, Codex or Gemini CLI were found.')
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
      lines(view.wrap(title(finding), bar(finding.size, largest)), advice(finding, view)),
    ),
    lines(
      rest.length > 0 && view.wrap(`… and smaller: ${totalOf(rest)}; --all lists them`),
      view.style('dim', 'scan only reads. Nothing was changed.'),
    ),
  );
}

function advice(finding: Finding, view: View): string {
  const { paths, pruning, verdict, advice: how, command, ownCommand } = finding;
  const indent = ' '.repeat(view.columns < 70 ? 4 : 13);
  const { text, color } = VERDICTS[verdict];
  const typed = ownCommand ? `${view.invokedAs} ${ownCommand}` : command;
  const places = paths.map(({ path }) => view.path(path));
  return lines(
    view.wrap(someOf(places, 1), indent),
    wrap(`${pruning} ${view.style(color, `${text}.`)} ${how}`, view.columns, indent),
    typed && indent + view.style('cyan', typed),
  );
}
