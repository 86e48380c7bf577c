// Works out the text of an agent's settings with our hooks in it. Nothing here writes a file.
import { isDeepStrictEqual } from 'node:util';
import { valueAt } from '@hermes/system';
import { type JsonObject } from '../codec/json-path';
import { insertionBetween } from '../settings/insertions';
import type { JsonPath } from '../settings/json-edits';
import { fieldsOf, type ListItem, type Member } from '../settings/settings-file';
import type { Attachment, Receipt, WantedEvent } from './attachment';

/** What the settings are to hold. */
export interface WantedSettings {
  command: string;
  /** `block` refuses a tool call whose hook crashes or times out, where the agent can do that. */
  onFailure: 'allow' | 'block';
  /** Adds the permissions for the owner's shared folder. Without this, ours are removed. */
  allowFolder?: boolean;
}

export interface AttachPlan {
  text: string;
  /** The hooks and permissions that are ours in that text. */
  items: ListItem[];
  receipt: Receipt;
}

export async function planAttach(
  attachment: Attachment,
  current: string | undefined,
  wanted: WantedSettings,
): Promise<AttachPlan> {
  const { agent, settings, events } = attachment;
  const text = current ?? '';
  const base = await attachment.withoutOurs(text);
  const baseData = await settings.parse(base);
  // What is left in `base` is the user's: a hook that they edited, or a permission that they added.
  const edited = attachment.stateOf(baseData).hooks.map(({ key }) => key);
  const needed = wanted.allowFolder ? attachment.neededPermissions() : [];
  const present = attachment.presentPermissions(baseData, needed);
  const permissions = needed.filter((entry) => !present.includes(entry));
  const { permission } = agent;
  const items = [
    ...events
      .filter(({ name }) => !edited.includes(name))
      .map((event) => hookItem(attachment, event, wanted)),
    ...(permission
      ? permissions.map((item) => ({ section: permission.section, key: permission.key, item }))
      : []),
  ];

  const insertions = [];
  let readded = base;
  for (const { section, key, item } of items) {
    const next = await settings.editor.append(readded, section, key, item);
    insertions.push(insertionBetween(readded, next));
    readded = next;
  }

  const earlier = attachment.readReceipt();
  const data = await settings.parse(text);
  const updated = await updateInPlace(attachment, text, data, items, wanted);
  // If both versions hold the same data, write the re-added hooks, because the new receipt can undo
  // those exactly. That needs an earlier receipt, without which `base` may not be the user's text.
  const prefersReadded =
    earlier &&
    updated !== text &&
    isDeepStrictEqual(await settings.parse(updated), await settings.parse(readded));
  const ours = [...attachment.stateOf(data).ownPermissions, ...permissions];
  return {
    text: await attachment.checked(text, prefersReadded ? readded : updated, ours),
    items,
    receipt: {
      version: 1,
      file: settings.file,
      createdFile: current === undefined || (base === '' && earlier?.createdFile === true),
      createdKeys: [
        ...new Set(items.flatMap(({ section, key }) => [section, `${section}.${key}`])),
      ].filter((path) => valueAt(baseData, path) === undefined),
      insertions,
      permissions,
    },
  };
}

function hookItem(attachment: Attachment, { name, matcher }: WantedEvent, wanted: WantedSettings) {
  const { agent } = attachment;
  const timeout = agent.timeout[agent.codec.kindOf(name) === 'session-end' ? 'end' : 'usual'];
  const hook = { command: wanted.command, timeout, ...optionalFields(attachment, name, wanted) };
  const item = agent.groupsHooks
    ? { ...(matcher && { matcher }), hooks: [{ type: 'command', ...hook }] }
    : { ...hook, ...(matcher && { matcher }) };
  return { section: 'hooks', key: name, item };
}

/** The fields of a hook that only some agents take. */
function optionalFields(
  { agent, owner }: Attachment,
  event: string,
  { onFailure }: WantedSettings,
) {
  const kind = agent.codec.kindOf(event);
  const isToolEvent = kind === 'before-tool' || kind === 'after-tool';
  return {
    ...(agent.namesHooks && { name: owner.name }),
    ...(agent.canBlockOnFailure && isToolEvent && onFailure === 'block' && { onFailure }),
  };
}

/** Updates our hooks where they stand, because Codex ties its approval of each hook to its position. */
async function updateInPlace(
  attachment: Attachment,
  original: string,
  data: JsonObject,
  items: ListItem[],
  wanted: WantedSettings,
): Promise<string> {
  const { editor } = attachment.settings;
  const { hooks, ownPermissions } = attachment.stateOf(data);
  const ours = hooks.filter(({ options }) => options);
  let text = original;
  for (const [path, value] of ours.flatMap((hook) => outdatedFields(attachment, hook, wanted))) {
    text = await editor.set(text, path, value);
  }
  const present = attachment.presentPermissions(data, attachment.neededPermissions());
  for (const { section, key, item } of items) {
    const isPresent =
      typeof item === 'string' ? present.includes(item) : ours.some((hook) => hook.key === key);
    if (!isPresent) text = await editor.append(text, section, key, item);
  }
  const unwanted = ownPermissions.filter((entry) => !items.some(({ item }) => item === entry));
  return attachment.withoutPermissions(text, unwanted);
}

/** The fields to set in one of our hooks. A timeout, name or matcher that the user changed stays. */
function outdatedFields(attachment: Attachment, member: Member, wanted: WantedSettings) {
  const hook = fieldsOf(member.value);
  const changes = Object.entries(optionalFields(attachment, member.key, wanted))
    .filter(([field]) => hook[field] === undefined)
    .map(([field, value]): [JsonPath, unknown] => [[...member.path, field], value]);
  if (hook.command !== wanted.command) changes.push([[...member.path, 'command'], wanted.command]);

  const event = attachment.events.find(({ name }) => name === member.key);
  const written = fieldsOf(member.item).matcher;
  const isFormer =
    written !== event?.matcher && event?.formerMatchers?.some((former) => former === written);
  if (isFormer && !member.sharesItem)
    changes.push([[...member.itemPath, 'matcher'], event?.matcher ?? '']);
  return changes;
}
