import path from 'node:path';
import { agentLabel } from '@hermes/agents';
import { quoteArgument } from '@hermes/plugin-api';
import { count, groupBy, paragraphs } from '@hermes/system';
import { renderErrors } from '../commands/render-cleanup';
import type { Request } from '../commands/request';
import { lines, sizeCell, totalOf, type View } from '../commands/view';
import { commonFolder } from '../disk/paths';
import { formatSize, totalSize } from '../disk/size';
import { kindName } from '../free/names';
import type { FreeItem, FreePlan, Kind } from '../free/plan';
import type { FreeOutcome } from '../free/remove';

/** Items that share a line. */
type Row = [FreeItem, ...FreeItem[]];

/** The columns that a path may take beside a size, or in the checklist's frame. */
const pathWidth = (view: View) => (view.isTerminal ? view.columns - 16 : Infinity);
const titleOf = ({ agent, what }: Kind) => `${agentLabel(agent)}: ${what}`;

/** Groups the items of one kind that have the same verdict, the largest group first. */
function rowsOf(items: FreeItem[], view: View): Row[] {
  const rows = groupBy(items, (item) => {
    const { agent, kind, within, reason, isOld, isSelected, standsAlone } = item;
    const shared = [agent, kind, within, reason, isOld, isSelected].join('\0');
    return standsAlone || view.limit === Infinity ? item.path : shared;
  });
  return [...rows.values()].sort((a, b) => totalSize(b) - totalSize(a));
}

function placeOf(row: Row, view: View): string {
  if (row.length === 1) return view.shortPath(row[0].path, pathWidth(view));
  const folder = commonFolder([...new Set(row.map((item) => path.dirname(item.path)))]);
  return `${count(row.length, 'item')} in ${view.shortPath(folder, pathWidth(view))}`;
}

function reasonOf([{ verdict, reason, modified }, ...others]: Row, view: View): string {
  const isToPick = verdict === 'choice' && others.length === 0;
  return view.text(reason) + (isToPick ? `; from ${view.time(modified)}` : '');
}

const whatOf = ([item]: Row) =>
  item.within
    ? `${agentLabel(item.agent)}: dependencies and build output in a worktree`
    : titleOf(item);

function list(heading: string, items: FreeItem[], view: View, { withReasons = true } = {}): string {
  if (items.length === 0) return '';
  const rows = rowsOf(items, view);
  const shown = rows.slice(0, view.limit);
  const indent = ' '.repeat(13);
  const entry = (row: Row) =>
    lines(
      view.wrap(whatOf(row), `  ${sizeCell(totalSize(row))}  `),
      indent + placeOf(row, view),
      withReasons && view.wrap(view.style('dim', reasonOf(row, view)), indent),
    );
  return view.section(heading, shown.map(entry), rows.length - shown.length);
}

export function checklistOf({ items }: FreePlan, view: View): { label: string; items: Row }[] {
  const offered = items.filter(({ verdict }) => verdict !== 'keep');
  return rowsOf(offered, view).map((row) => {
    const note = row[0].verdict === 'safe' ? '' : ` (${reasonOf(row, view)})`;
    const label = `${formatSize(totalSize(row))}  ${whatOf(row)}, ${placeOf(row, view)}${note}`;
    return { label, items: row };
  });
}

export function renderKept({ items }: Pick<FreePlan, 'items'>, view: View): string {
  return list(
    'Must stay',
    items.filter(({ verdict }) => verdict === 'keep'),
    view,
  );
}

/** What goes only if a person ticks or names it. */
function renderChoices({ items, choices }: FreePlan, view: View): string {
  const unselected = items.filter(({ verdict, isSelected }) => verdict === 'choice' && !isSelected);
  const kinds = choices.map((choice) =>
    lines(
      view.wrap(titleOf(choice), `  ${sizeCell(choice.size)}  `),
      `${' '.repeat(13)}${view.style('cyan', `${view.invokedAs} free ${kindName(choice.agent, choice.kind)}`)}`,
    ),
  );
  return paragraphs(
    list('Your choice: these go only if you name their paths', unselected, view),
    kinds.length > 0 && view.section('Your choice: these go only if you name them', kinds),
  );
}

export function renderPlan(
  plan: FreePlan,
  { view, operands, flags }: Request<{ olderThan?: number; permanent?: boolean }>,
): string {
  if (!plan.complete) return 'Stopped early. Nothing was removed.';
  const selected = plan.items.filter(({ isSelected }) => isSelected);
  const words = [
    ...['free', '--yes'],
    ...(flags.olderThan === undefined ? [] : ['--older-than', String(flags.olderThan)]),
    ...(flags.permanent ? ['--permanent'] : []),
    ...operands.map((word) => quoteArgument(word.startsWith('-') ? `./${word}` : word)),
  ];
  const isSafe = selected.every(({ verdict }) => verdict === 'safe');
  return paragraphs(
    list(`${isSafe ? 'Safe to remove' : 'To remove'}: ${totalOf(selected)}`, selected, view),
    renderChoices(plan, view),
    renderKept(plan, view),
    selected.length === 0
      ? view.wrap('Found nothing that is safe to remove now. Nothing was changed.')
      : view.command(
          `Nothing was changed. To remove the ${formatSize(totalSize(selected))}:`,
          words.join(' '),
        ),
  );
}

/** `plan` is given if the person has not yet seen what stays. */
export function renderOutcome(
  outcome: FreeOutcome,
  plan: FreePlan | undefined,
  view: View,
): string {
  const { removed, skipped, cleanup, gainedBytes, complete } = outcome;
  const heading = `${cleanup ? 'Moved to the trash' : 'Deleted permanently'}: ${totalOf(removed)}`;
  return paragraphs(
    plan && renderChoices(plan, view),
    renderKept({ items: skipped.concat(plan?.items ?? []) }, view),
    list(heading, removed, view, { withReasons: false }) || 'Nothing was removed.',
    lines(
      gainedBytes !== undefined && view.wrap(`The disk gained ${formatSize(gainedBytes)}.`),
      cleanup && view.command('To undo:', `restore --cleanup ${cleanup}`),
      cleanup &&
        view.command(
          'The trash still takes that room. To free it, with no undo:',
          `trash empty --cleanup ${cleanup}`,
        ),
      !complete &&
        view.wrap('Stopped early. What was done is recorded; run it again for the rest.'),
    ),
    renderErrors(outcome.errors, view),
  );
}

export function toJson(plan: FreePlan, outcome?: FreeOutcome) {
  const describe = (item: FreeItem) => {
    const { agent, kind, what, size, files, verdict, reason, isSelected } = item;
    const [parts, modifiedAt] = [
      item.parts.map((part) => part.path),
      new Date(item.modified).toISOString(),
    ];
    return {
      agent,
      kind,
      what,
      path: item.path,
      parts,
      size,
      files,
      modifiedAt,
      verdict,
      reason,
      isSelected,
    };
  };
  return {
    items: plan.items.map(describe),
    choices: plan.choices,
    removed: outcome?.removed.map(describe) ?? [],
    skipped: outcome?.skipped.map(describe) ?? [],
    cleanup: outcome?.cleanup,
    gainedBytes: outcome?.gainedBytes ?? 0,
    errors: outcome?.errors ?? [],
    complete: outcome?.complete ?? plan.complete,
    warnings: plan.warnings,
  };
}
