import { quoteArgument } from '@hermes/plugin-api';
import type { Explanation } from '../operations/explain';
import type { Item } from '../plan/item';
import { reasonOf } from './reasons';
import type { Request } from './request';
import { lines, type View } from './view';

const OUTCOMES: Record<Item['action'], string> = {
  remove: 'It goes at the next cleanup',
  confirm: 'It goes only if you confirm it in deep',
  keep: 'It is kept',
  drop: 'It is kept, and the next cleanup stops tracking it',
  error: 'It is kept',
};

const ZONES: Record<Explanation['zone'], string> = {
  outside: 'outside the folders that are cleaned: never touched',
  state: 'needed by Hermes, or protected: never touched',
  work: "someone's work: removed only if tracked by hand",
  forgotten: 'forgotten: removed only if tracked by hand again',
  scratch: 'where throw-away files are cleaned up',
};

export async function explain({ cleaner, operands, view, absolute, respond }: Request) {
  const explanation = await cleaner.explain(absolute(operands[0] ?? ''));
  return respond(explanation, () => renderExplanation(explanation, view));
}

function renderExplanation(explanation: Explanation, view: View): string {
  const { path, zone, tracked, action, rule, item, inTrash } = explanation;
  const holder = item && item.path !== path ? `, as part of ${view.path(item.path)}` : '';
  const reason = reasonOf({ ...explanation, session: item?.session }, view).replace(/\.$/, '');
  const outcome = rule === 'retention' ? `It is ${reason}` : `${OUTCOMES[action]}: ${reason}`;
  return lines(
    view.wrap(view.style('bold', view.path(path))),
    view.wrap(ZONES[zone], '  Place    '),
    view.wrap(tracked && item ? `as ${item.category}${holder}` : 'no', '  Tracked  '),
    view.wrap(rule === 'gone' ? 'It does not exist.' : `${outcome}.`, '  '),
    item?.dueAt && `  It is due after ${view.time(item.dueAt)}.`,
    inTrash && view.command('  The trash has a copy:', `restore ${quoteArgument(path)}`),
  );
}
