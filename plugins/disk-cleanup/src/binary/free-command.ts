// `free`. It is in the binary only, so that no model and no chat's visitor can run it.
import { agentLabel } from '@hermes/agents';
import type { CommandUi } from '@hermes/plugin-api';
import { count } from '@hermes/system';
import { print } from '@hermes/terminal';
import { InvalidArgumentError, type Command } from 'commander';
import { Home } from '../cleaner/home';
import { addCommand, type Action } from '../commands/program';
import type { Request } from '../commands/request';
import { totalOf } from '../commands/view';
import { formatSize } from '../disk/size';
import { planFree, type FreeItem, type FreePlan } from '../free/plan';
import { removeItems, type FreeOutcome } from '../free/remove';
import { checklistOf, renderKept, renderOutcome, renderPlan, toJson } from './render-free';

type FreeRequest = Request<{
  yes?: boolean;
  dryRun?: boolean;
  permanent?: boolean;
  olderThan?: number;
}>;

export function addFreeCommand(program: Command, action: Action): void {
  addCommand(
    program,
    'free [kind-or-path...]',
    'Give back the space that scan shows, with undo',
    'A terminal gets a checklist, with what is safe already ticked. Elsewhere it only lists, unless you add --yes. Conversations, rewind copies, media and snapshots go only if you tick or name them.',
  )
    .option('--yes', 'Take what is safe, or what is named, without asking')
    .option('--older-than <days>', 'What counts as old, by last change (default: 7)', parseDays)
    .option('--dry-run', 'Only show what it would do')
    .option('--permanent', 'Delete permanently, and skip the trash')
    .action(action(free));
}

function parseDays(value: string): number {
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a number of days, such as 30.');
}

async function free(request: FreeRequest) {
  const { cleaner, env, cwd, flags, view, respond } = request;
  const home = new Home({ home: cleaner.home, env, cwd });
  const ui = flags.yes || flags.json || flags.dryRun ? undefined : request.ui;
  const plan = await makePlan(home, request, ui !== undefined);
  const isListing = !plan.complete || flags.dryRun || !(flags.yes ?? ui);
  const offered = plan.items.filter(({ verdict }) => verdict !== 'keep');
  const selected = offered.filter(({ isSelected }) => isSelected);
  if (isListing || (ui ? offered : selected).length === 0)
    return respond(toJson(plan), () => renderPlan(plan, request));

  const outcome = ui
    ? await askAndRemove(home, plan, ui, request)
    : await remove(home, selected, flags.permanent, request);
  const warnings = plan.warnings.concat(outcome?.warnings ?? []);
  return respond({ ...toJson(plan, outcome), warnings }, () =>
    outcome ? renderOutcome(outcome, ui ? undefined : plan, view) : 'Nothing was removed.',
  );
}

function makePlan(home: Home, request: FreeRequest, listsChoices: boolean): Promise<FreePlan> {
  const { env, cwd, flags, operands, signal, withProgress } = request;
  return withProgress('Looking', async (show) => {
    const { plan, warnings } = await home.command(async (store, policy) => ({
      plan: await planFree(await policy.guard(await policy.settings(), store.readForgotten()), {
        ...{ home: home.home, env, cwd, signal },
        ...{ words: operands, olderThan: flags.olderThan, listsChoices },
        onProgress: ({ agent, files }) =>
          show(() => `Looking at ${agentLabel(agent)}: ${count(files, 'file')}`),
      }),
    }));
    return { ...plan, warnings: plan.warnings.concat(warnings) };
  });
}

function remove(
  home: Home,
  items: FreeItem[],
  permanent: boolean | undefined,
  request: FreeRequest,
) {
  return request.withProgress('Removing', (show) =>
    home.command((store, policy) =>
      removeItems(store, policy, items, {
        permanent,
        signal: request.signal,
        onItem: (done) => show(() => `Removing: ${done} of ${count(items.length, 'item')}`),
      }),
    ),
  );
}

/** Shows the checklist, and asks again before each step that has no undo. */
async function askAndRemove(
  home: Home,
  plan: FreePlan,
  ui: CommandUi,
  request: FreeRequest,
): Promise<(FreeOutcome & { warnings: string[] }) | undefined> {
  const { cleaner, flags, view, signal, withProgress } = request;
  const kept = renderKept(plan, view);
  if (kept) print(`${kept}\n`);
  const rows = checklistOf(plan, view);
  const ticked = await ui.select(
    'Tick what to remove with space, then press enter; esc keeps all',
    rows.map(({ label }, index) => ({ value: String(index), label })),
    rows.flatMap(({ items }, index) => (items[0].isSelected ? String(index) : [])),
  );
  const chosen = rows.flatMap(({ items }, index) => (ticked?.includes(String(index)) ? items : []));
  if (chosen.length === 0) return undefined;

  const { settings } = await cleaner.settings();
  const permanent = flags.permanent === true || !settings.trash.enabled;
  const question = `Delete permanently, with no undo: ${totalOf(chosen)}?`;
  if (permanent && !(await ui.confirm(question))) return undefined;
  const outcome = await remove(home, chosen, permanent, request);
  if (outcome.isDiskFull && outcome.removed.length === 0) {
    const agrees = await ui.confirm(`The disk is too full to record an undo. ${question}`);
    return agrees ? remove(home, chosen, true, request) : outcome;
  }

  const { cleanup, removed, complete } = outcome;
  if (!cleanup || !complete) return outcome;
  const size = formatSize(removed.reduce((all, item) => all + item.size, 0));
  const offer = `Moved ${size} to the trash, where it still takes that room. Delete it permanently now, with no undo?`;
  if (!(await ui.confirm(offer))) return outcome;
  const emptied = await withProgress('Deleting', () => cleaner.emptyTrash({ cleanup, signal }));
  const isWhole = emptied.errors.length === 0 && !signal.aborted;
  return {
    ...outcome,
    cleanup: isWhole ? undefined : cleanup,
    gainedBytes: emptied.gainedBytes,
    errors: outcome.errors.concat(emptied.errors),
    complete: !signal.aborted,
  };
}
