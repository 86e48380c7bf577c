import fs from 'node:fs';
import path from 'node:path';
import { readTextFile, tryParseJson } from '@hermes/system';
import * as v from 'valibot';
import type { JsonObject } from '../codec/json-path';
import { EDITORS, unsafeEdit } from '../settings/editors';
import { Insertion, undoInsertions } from '../settings/insertions';
import { fieldsOf, SettingsFile, type Member, type MemberValue } from '../settings/settings-file';
import type { SettingsAgent, AgentContext } from '../table/agent';

/** What `attach` did to a settings file. It holds none of the user's settings. */
const Receipt = v.object({
  version: v.literal(1),
  file: v.string(),
  /** The file and the keys that were not there before. */
  createdFile: v.boolean(),
  createdKeys: v.array(v.string()),
  insertions: v.array(Insertion),
  /** The entries added to the agent's permissions. Receipts of version 0.1 lack the field. */
  permissions: v.optional(v.array(v.string()), []),
});
export type Receipt = v.InferOutput<typeof Receipt>;

/** What a hook's command says. An owner may read more from it. */
export interface CommandOptions {
  /** The Hermes home that the hook serves. */
  home: string;
}

/** The program whose hooks are attached. Hooks of other owners count as the user's own. */
export interface HookOwner<Options extends CommandOptions = CommandOptions> {
  /** Agents that name their hooks show this. */
  name: string;
  /** Where its receipts and last events are kept, below `agents/`. */
  stateFolder: string;
  /** Whether a command runs its hook at all, even if the user wrote or edited it. */
  runsHook(command: string): boolean;
  /** Reads a command exactly as it, or an earlier version, wrote it for any home. */
  readCommand(command: string): Options | undefined;
  /** A folder outside the project that it may ask the agent to allow. */
  sharedFolder?(): string;
}

/** An event that the owner wants. */
export interface WantedEvent {
  /** The agent's own name for it. */
  name: string;
  matcher?: string;
  /** What earlier versions wrote. Any other matcher is the user's edit, and stays. */
  formerMatchers?: string[];
}

/** A hook in the settings that runs the owner's program. */
export interface FoundHook<Options = CommandOptions> extends Member {
  command: string;
  /** Missing if the user wrote or edited the command. */
  options?: Options;
}

/** What an agent's settings hold of one owner. */
export interface AttachmentState<Options> {
  hooks: FoundHook<Options>[];
  /** The permissions that `attach` added, and that are still there. */
  ownPermissions: string[];
  /** Whether the agent may use the shared folder, whoever wrote the permissions. */
  allowsFolder: boolean;
  /** Whether it is allowed, or the user agreed for an earlier folder and has removed no entry since. */
  hasConsent: boolean;
}

/** The link between one owner and one agent: the agent's settings file, and the receipt for it. */
export class Attachment<Options extends CommandOptions = CommandOptions> {
  readonly settings: SettingsFile;
  readonly receiptFile: string;

  constructor(
    readonly agent: SettingsAgent,
    readonly owner: HookOwner<Options>,
    readonly events: WantedEvent[],
    readonly context: AgentContext,
  ) {
    const { permission } = agent;
    const file = path.join(agent.folder(context), agent.settingsFile);
    this.settings = new SettingsFile(file, EDITORS[agent.format](file), {
      hooks: events.map(({ name }) => name),
      ...(permission && { [permission.section]: [permission.key] }),
    });
    this.receiptFile = path.join(owner.stateFolder, 'agents', `${agent.name}.json`);
  }

  /** A damaged receipt counts as none. The hooks are then found by their command. */
  readReceipt(): Receipt | undefined {
    const { success, output } = v.safeParse(Receipt, tryParseJson(readTextFile(this.receiptFile)));
    if (!success) return undefined;
    // The settings file moves when a profile or the user's folder is renamed.
    return output.file === this.settings.file || !fs.existsSync(output.file) ? output : undefined;
  }

  /** The entries that let the agent use the owner's shared folder. */
  neededPermissions(): string[] {
    const { agent, owner, context } = this;
    if (!agent.permission || !owner.sharedFolder) return [];
    return agent.permission.entries(owner.sharedFolder(), context.env);
  }

  /** Reads the settings file. */
  async state(): Promise<AttachmentState<Options>> {
    return this.stateOf(await this.settings.parse(this.settings.readText() ?? ''));
  }

  stateOf(data: JsonObject): AttachmentState<Options> {
    const hooks = this.settings.members(data).flatMap((member) => {
      const command = commandOf(member);
      if (!command || !this.owner.runsHook(command)) return [];
      return { ...member, command, options: this.owner.readCommand(command) };
    });
    const needed = this.neededPermissions();
    const granted = this.readReceipt()?.permissions;
    // With no receipt, as on another machine, the permissions beside our hooks count as ours.
    const added = granted ?? (hooks.some(({ options }) => options) ? needed : []);
    const ownPermissions = this.presentPermissions(data, added);
    const allowsFolder = this.presentPermissions(data, needed).length === needed.length;
    const isGrantIntact = ownPermissions.length > 0 && ownPermissions.length === granted?.length;
    return { hooks, ownPermissions, allowsFolder, hasConsent: allowsFolder || isGrantIntact };
  }

  /** The events at which another hook comes after one of ours, and so moves when ours goes. */
  async hooksBehindOurs(): Promise<string[]> {
    const members = this.settings.members(
      await this.settings.parse(this.settings.readText() ?? ''),
    );
    const isOurs = this.#isOurs([]);
    const behind = members.filter(
      (member, index) =>
        member.section === 'hooks' &&
        !isOurs(member) &&
        members.slice(0, index).some((earlier) => earlier.key === member.key && isOurs(earlier)),
    );
    return [...new Set(behind.map(({ key }) => key))];
  }

  /** Those of the entries that the settings hold. */
  presentPermissions(data: JsonObject, entries: string[]): string[] {
    const members = this.settings.members(data);
    return entries.filter((entry) => members.some((member) => this.#isAmong([entry], member)));
  }

  /** The text without our hooks and permissions: byte for byte as it was, where the receipt allows. */
  async withoutOurs(text: string): Promise<string> {
    const { ownPermissions } = this.stateOf(await this.settings.parse(text));
    const isOurs = this.#isOurs(ownPermissions);
    const receipt = this.readReceipt();
    const undone = receipt && undoInsertions(text, receipt.insertions);
    const isSafe =
      undone !== undefined && (await this.settings.isSameApartFrom(isOurs, text, undone));
    return this.checked(text, await this.#remove(isSafe ? undone : text, isOurs), ownPermissions);
  }

  withoutPermissions(text: string, permissions: string[]): Promise<string> {
    return this.#remove(text, (member) => this.#isAmong(permissions, member));
  }

  /** Returns `after`, or throws if it differs from `before` in more than our hooks and these permissions. */
  async checked(before: string, after: string, permissions: string[]): Promise<string> {
    if (await this.settings.isSameApartFrom(this.#isOurs(permissions), before, after)) return after;
    throw unsafeEdit(this.settings.file);
  }

  #remove(text: string, isChosen: (member: Member) => boolean): Promise<string> {
    const createdKeys = this.readReceipt()?.createdKeys;
    return this.settings.remove(text, isChosen, (key) => createdKeys?.includes(key) ?? true);
  }

  #isOurs(permissions: string[]): (member: MemberValue) => boolean {
    return (member) => {
      const command = commandOf(member);
      return command
        ? Boolean(this.owner.readCommand(command))
        : this.#isAmong(permissions, member);
    };
  }

  #isAmong(permissions: string[], { section, key, value }: MemberValue): boolean {
    const { permission } = this.agent;
    const isPermission = section === permission?.section && key === permission.key;
    return isPermission && permissions.some((entry) => entry === value);
  }
}

function commandOf({ section, value }: MemberValue): string | undefined {
  const { command } = fieldsOf(value);
  return section === 'hooks' && typeof command === 'string' ? command : undefined;
}
