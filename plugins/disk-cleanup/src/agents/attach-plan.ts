// Works out the text of an agent's settings with our hooks in it. Nothing here writes a file.
import { isDeepStrictEqual } from 'node:util';
import type { Agent, Fields, Moment } from './agent';
import type { Attachment } from './attachment';
import { AgentError } from './errors';
import { insertionBetween, type Receipt } from './receipt';
import { listAt, type Entry, type FoundHook } from './settings-file';

/** What the settings are to hold. */
export interface Wanted {
  command: string;
  permissions: string[];
}

export interface AttachPlan {
  text: string;
  /** The hooks and permissions that are ours in that text. */
  entries: Entry[];
  receipt: Receipt;
}

function matcherFor({ tools, subagentTool }: Agent, moment?: Moment): string | undefined {
  if (moment !== 'before-tool' && moment !== 'after-tool') return undefined;
  const more = moment === 'before-tool' && subagentTool ? [subagentTool] : [];
  return [...Object.keys(tools), ...more].join('|');
}

function hookEntries(agent: Agent, command: string): Entry[] {
  return Object.entries(agent.events).map(([key, moment]) => {
    const matcher = matcherFor(agent, moment);
    const timeout = agent.timeout[moment === 'session-end' ? 'end' : 'usual'];
    const hook = { command, timeout, ...agent.hookFields };
    const item =
      agent.format === 'yaml'
        ? { ...hook, ...(matcher && { matcher }) }
        : { ...(matcher && { matcher }), hooks: [{ type: 'command', ...hook }] };
    return { section: 'hooks', key, item };
  });
}

export async function planAttach(
  attachment: Attachment,
  current: string | undefined,
  wanted: Wanted,
): Promise<AttachPlan> {
  const { agent, settings, receipt: earlier } = attachment;
  const text = current ?? '';
  const base = await attachment.withoutOurs(text);
  const baseData = await settings.read(base);
  // What is left in `base` is the user's: a hook that they edited, or a permission that they gave.
  const edited = settings.hooksIn(baseData).map(({ event }) => event);
  const given = attachment.present(baseData, wanted.permissions);
  const permissions = wanted.permissions.filter((entry) => !given.includes(entry));
  const { section = '', key = '' } = agent.permission ?? {};
  const entries = [
    ...hookEntries(agent, wanted.command).filter((entry) => !edited.includes(entry.key)),
    ...permissions.map((item) => ({ section, key, item })),
  ];

  const insertions = [];
  let fresh = base;
  for (const entry of entries) {
    const next = await settings.append(fresh, entry);
    const insertion = insertionBetween(fresh, next);
    if (agent.format === 'yaml' && insertion.old.includes('*')) {
      const problem = `${settings.file}: hooks.${entry.key} is an alias.`;
      throw new AgentError('unsafe-edit', problem, 'Write its list out. Nothing was written.');
    }
    insertions.push(insertion);
    fresh = next;
  }

  // The new receipt undoes `fresh` exactly. So where an earlier one has given the user's own text
  // back, `fresh` is written, unless that would move or reset something.
  const renewed = await renewInPlace(attachment, text, entries, wanted.command);
  const isSame = isDeepStrictEqual(await settings.read(renewed), await settings.read(fresh));
  const own = attachment.ownPermissions(await settings.read(text));
  const result = earlier && renewed !== text && isSame ? fresh : renewed;
  return {
    text: await settings.checked(text, result, [...own, ...permissions]),
    entries,
    receipt: {
      version: 1,
      file: settings.file,
      createdFile: current === undefined || (base === '' && earlier?.createdFile === true),
      createdKeys: [...new Set(entries.flatMap((entry) => missingKeys(baseData, entry)))],
      insertions,
      permissions,
    },
  };
}

function missingKeys(data: Fields, { section, key }: Entry): string[] {
  const lists = data[section] as Fields | null | undefined;
  if (lists === undefined) return [section, `${section}.${key}`];
  return lists?.[key] === undefined ? [`${section}.${key}`] : [];
}

/** Updates our hooks where they stand, as Codex ties its approval of each hook to its position. */
async function renewInPlace(
  attachment: Attachment,
  original: string,
  entries: Entry[],
  command: string,
): Promise<string> {
  const { agent, settings } = attachment;
  const data = await settings.read(original);
  const ours = settings.hooksIn(data).filter(({ options }) => options);
  let text = original;
  for (const found of ours) {
    for (const [path, value] of outdatedFields(agent, found, command))
      text = await settings.set(text, path, value);
  }
  for (const entry of entries) {
    const isPresent =
      entry.section === 'hooks'
        ? ours.some(({ event }) => event === entry.key)
        : listAt(data, entry.section, entry.key).includes(entry.item);
    if (!isPresent) text = await settings.append(text, entry);
  }
  const isWanted = (permission: string) => entries.some(({ item }) => item === permission);
  const unwanted = attachment.ownPermissions(data).filter((permission) => !isWanted(permission));
  return attachment.remove(text, unwanted, false);
}

/** A timeout, name or matcher that the user has changed stays as it is. */
function* outdatedFields(agent: Agent, { event, hook, path, group }: FoundHook, command: string) {
  const change = (at: FoundHook['path'], key: string, value: unknown) =>
    [[...at, key], value] as [FoundHook['path'], unknown];
  if (hook.command !== command) yield change(path, 'command', command);
  for (const [key, value] of Object.entries(agent.hookFields ?? {}))
    if (hook[key] === undefined) yield change(path, key, value);
  const matcher = matcherFor(agent, agent.events[event]);
  const written = group?.fields.matcher;
  if (group && matcher && written && written !== matcher && written === agent.formerMatcher)
    yield change(group.path, 'matcher', matcher);
}
