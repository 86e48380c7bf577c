// Puts the cleaner's decisions into words for people.
import { printable } from '@hermes/plugin-api';
import type { Decision, Item, Rule } from '../plan/item';
import { formatAge, type View } from './view';

/** Replacements for the reasons that only make sense to someone who knows this program. */
const PLAIN_REASONS: Partial<Record<Rule, string>> = {
  'session-running': 'its session is still running',
  'session-over': 'no running session needs it',
  root: 'it is the Hermes home or one of its temp folders',
};

/** Such as "Codex, in ~/code/app, 5 min ago". */
export function sessionName(session: NonNullable<Item['session']>, view: View): string {
  const { agent, cwd, lastEventAt } = session;
  return [printable(agent ?? 'an agent'), cwd && `in ${view.path(cwd)}`, view.ago(lastEventAt)]
    .filter(Boolean)
    .join(', ');
}

export function reasonOf(
  { rule, reason, session }: Decision & Pick<Item, 'session'>,
  view: View,
): string {
  const sentence = PLAIN_REASONS[rule] ?? view.text(reason);
  return session ? `${sentence}: ${sessionName(session, view)}` : sentence;
}

/** Why an item goes or is kept, and until when. */
export function itemNotes(view: View) {
  const reason = (item: Item) => reasonOf(item, view);
  const until = ({ dueAt }: Item) => (dueAt ? `, until ${view.time(dueAt)}` : '');
  return { reason, detail: (item: Item) => reason(item) + until(item) };
}

/** Why an item is offered, and what confirming it means. */
export function offerNotes(view: View) {
  const reason = (item: Item) =>
    reasonOf(item, view) + (item.forGood ? '; permanent, with no undo' : '');
  return { reason, detail: (item: Item) => `${formatAge(item.ageMs)} old; ${reason(item)}` };
}
