// What `attach`, `detach` and `doctor` print for people.
import { Message, type SettingsAgent, type Attachment, type SettingsChange } from '@hermes/agents';
import { printable } from '@hermes/plugin-api';
import { count, paragraphs } from '@hermes/system';
import { formatJson } from '@hermes/terminal';
import { SCRATCH_NOTES } from '../agents/attach';
import type { Health } from '../agents/doctor';
import { fileList } from '../commands/folders';
import { lines, type View } from '../commands/view';

const DRY_RUN = 'This was a dry run: nothing was written.';

/** Wraps a sentence. A command at its end gets a line that is never broken, so that it can be copied. */
function wrapSentence(view: View, sentence: string | Message, indent = ''): string {
  const { text, command } = typeof sentence === 'string' ? new Message(sentence) : sentence;
  return lines(
    view.wrap(view.text(text), indent),
    command && `${indent}  ${view.style('cyan', printable(command))}`,
  );
}

const warningsOf = ({ warnings }: SettingsChange, view: View) =>
  warnings.map(({ text, command }) =>
    view.style('red', wrapSentence(view, new Message(`Warning: ${text}`, command))),
  );

const hookCount = ({ hooks }: SettingsChange) => count(Object.keys(hooks).length, 'hook');
const listName = ({ permission }: SettingsAgent) =>
  `${permission?.section ?? ''}.${permission?.key ?? ''}`;

export function renderRequest(attachment: Attachment, view: View): string {
  const { agent, settings } = attachment;
  const { cost = '', caution } = SCRATCH_NOTES[agent.name] ?? {};
  const request = `To use its scratch folders freely, ${agent.title} needs this in ${listName(agent)} of ${settings.file}:`;
  return paragraphs(
    view.list(view.text(request), attachment.neededPermissions(), printable),
    wrapSentence(view, `Without it, ${cost}`),
    caution && wrapSentence(view, caution),
  );
}

export function renderAttach(
  change: SettingsChange,
  agent: SettingsAgent,
  { scratch, verbose }: { scratch: boolean; verbose: boolean },
  view: View,
): string {
  const { file, changed, dryRun, addByHand, hooks, permissions, notes } = change;
  const footer = [...notes.map((note) => wrapSentence(view, note)), ...warningsOf(change, view)];
  if (addByHand) {
    const refusal = `${file} is read-only, so ${agent.title} is not attached yet. The hook is ready: add this where you manage that file.`;
    // JSON is also YAML, so this serves for config.yaml too.
    return paragraphs(wrapSentence(view, refusal), formatJson(addByHand), ...footer);
  }

  const benefit = scratch
    ? 'Each session gets a scratch folder for throw-away files, which go to a trash when the session ends, so you can still restore them.'
    : 'Sessions get no scratch folder, so only test files in the Hermes home and in hermes-* temp folders are cleaned up.';
  const state = !changed ? 'is already attached' : dryRun ? 'would be attached' : 'is now attached';
  const more = verbose ? '' : ' --verbose shows them.';
  const written = `${dryRun ? 'Would put' : 'Put'} ${hookCount(change)} in ${file}.${more}`;
  return paragraphs(
    view.style('bold', wrapSentence(view, `disk-cleanup ${state} to ${agent.title}.`)),
    wrapSentence(view, `${benefit} Files in your projects are never removed.`),
    wrapSentence(view, changed ? written : `${file} is unchanged.`),
    verbose && formatJson({ hooks }),
    view.list(`Allowed in ${listName(agent)}:`, permissions, printable),
    ...footer,
    dryRun && DRY_RUN,
  );
}

export function renderDetach(
  change: SettingsChange,
  agent: SettingsAgent,
  verbose: boolean,
  view: View,
): string {
  const { file, changed, dryRun, hooks, permissions } = change;
  const summary = changed
    ? `${dryRun ? 'Would take' : 'Took'} ${hookCount(change)} out of ${file}.`
    : `disk-cleanup is not attached to ${agent.title}; ${file} is unchanged.`;
  return paragraphs(
    wrapSentence(view, summary),
    verbose && changed && formatJson({ hooks }),
    view.list(`And out of ${listName(agent)}:`, permissions, printable),
    ...warningsOf(change, view),
    dryRun && DRY_RUN,
  );
}

export function renderHealth(health: Health, view: View): string {
  const { agents, bundle, kept, problems, warnings } = health;
  const isAnyAttached = agents.some(({ attached }) => attached);
  const problemLines = problems.map((each) => view.style('red', wrapSentence(view, each, '  ')));
  const warningLines = warnings.map((each) => wrapSentence(view, each, '  '));
  return paragraphs(
    view.list('Agents', agents, ({ agent, attached, lastEvent }) => {
      const age = lastEvent && view.ago(lastEvent.at);
      const event = lastEvent && view.columns >= 80 ? ` (${printable(lastEvent.name)})` : '';
      const activity = age ? `last event ${age}${event}` : attached ? 'no event yet' : '';
      return `${agent.padEnd(13)}${(attached ? 'attached' : 'not attached').padEnd(14)}${activity}`;
    }),
    wrapSentence(
      view,
      isAnyAttached
        ? `The hook that agents run, ${bundle.path}, is ${bundle.state}.`
        : new Message('To clean up after an agent, run:', `${view.invokedAs} attach`),
    ),
    fileList(view, 'Kept in the scratch folders of ended sessions:', kept, {
      reason: ({ reason }) => view.text(reason),
    }),
    kept.length > 0 &&
      wrapSentence(view, new Message('To go through those, run:', `${view.invokedAs} deep`)),
    problems.length > 0 && view.section('Problems:', problemLines),
    warnings.length > 0 && view.section('Warnings:', warningLines),
  );
}
