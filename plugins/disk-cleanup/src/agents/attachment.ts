import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { readTextFile } from '@hermes/system';
import { createCleaner, type Cleaner } from '../cleaner';
import { stateFolder } from '../state/layout';
import type { Agent, Fields } from './agent';
import { readReceipt, undo, type Receipt } from './receipt';
import { listAt, SettingsFile } from './settings-file';

export const SETTINGS_LIMITS = { maxBytes: 8 * 2 ** 20 };

/** Where `attach`, `detach` and `doctor` work. */
export interface Place {
  home: string;
  env: Environment;
  cwd: string;
  /** The folder of the built hook. */
  dist: string;
  /** The binary as the user must type it to reach this home. */
  invokedAs: string;
}

/** What `attach` or `detach` did. It never holds the user's own settings, which may be secret. */
export interface SettingsChange {
  agent: string;
  file: string;
  changed: boolean;
  dryRun: boolean;
  /** Our own items, by event. */
  hooks: Record<string, unknown>;
  /** Our entries in the agent's permissions. */
  permissions: string[];
  /** If the file cannot be written: the settings that the user has to add to it. */
  addByHand?: Fields;
  notes: string[];
  warnings: string[];
}

/** The link between one home and one agent: the agent's settings file, and our receipt for it. */
export class Attachment {
  readonly settings: SettingsFile;
  readonly receiptFile: string;
  readonly receipt?: Receipt;
  /** A cleaner with the scratch folders that the agent's permissions would name. */
  readonly #cleaner: Cleaner;

  constructor(
    readonly name: string,
    readonly agent: Agent,
    readonly place: Place,
  ) {
    const { home, env, cwd } = place;
    this.settings = new SettingsFile(agent, agent.settingsFile(home, env), env);
    this.receiptFile = path.join(stateFolder(home), 'agents', `${name}.json`);
    this.receipt = readReceipt(this.receiptFile, this.settings.file);
    const scratchIn = agent.permission?.needsLastingFolder ? 'home' : 'temp';
    this.#cleaner = createCleaner({ home, env, cwd, scratchIn });
  }

  readText(): string | undefined {
    return readTextFile(this.settings.file, SETTINGS_LIMITS);
  }

  scratchRoot(options?: { create: boolean }): string {
    return this.#cleaner.scratchRoot(options);
  }

  /** The entries that let the agent use its scratch folders. */
  neededPermissions(): string[] {
    return this.agent.permission?.entries(this.scratchRoot(), this.place.env) ?? [];
  }

  /** Those of the entries that the settings hold. */
  present(data: Fields, entries: string[]): string[] {
    const { permission } = this.agent;
    const list = permission ? listAt(data, permission.section, permission.key) : [];
    return entries.filter((entry) => list.includes(entry));
  }

  /** Whether the settings let the agent use its scratch folders, whoever wrote the entries. */
  allowsScratch(data: Fields): boolean {
    const needed = this.neededPermissions();
    return this.present(data, needed).length === needed.length;
  }

  /** The entries that `attach` added. With no receipt, as on another machine, those beside our hooks. */
  ownPermissions(data: Fields): string[] {
    if (this.receipt) return this.present(data, this.receipt.permissions ?? []);
    const isAttached = this.settings.hooksIn(data).some(({ options }) => options);
    return isAttached ? this.present(data, this.neededPermissions()) : [];
  }

  /** The text without our hooks and permissions: byte for byte as it was, where the receipt allows. */
  async withoutOurs(text: string): Promise<string> {
    const { settings, receipt } = this;
    const permissions = this.ownPermissions(await settings.read(text));
    const undone = receipt && undo(text, receipt);
    const isSafe =
      undone !== undefined && (await settings.differsOnlyInOurs(text, undone, permissions));
    return settings.checked(
      text,
      await this.remove(isSafe ? undone : text, permissions, true),
      permissions,
    );
  }

  /** Takes out these permissions, and our hooks too if `hooks` is set. */
  remove(text: string, permissions: string[], hooks: boolean): Promise<string> {
    const { settings, receipt, agent } = this;
    return settings.remove(
      text,
      (member, key) =>
        key === agent.permission?.key
          ? permissions.some((entry) => entry === member)
          : hooks && settings.isOurHook(member),
      (key) => receipt?.createdKeys.includes(key) ?? true,
    );
  }
}
