import fs from 'node:fs';
import path from 'node:path';
import {
  editTextFile,
  fileError,
  groupBy,
  hasErrorCode,
  ignoring,
  inheritOwner,
  isSystemError,
  makeFolder,
  readTextFile,
  withLock,
} from '@hermes/system';
import { AgentError } from '../../errors';
import { SETTINGS_LIMITS } from '../../settings/settings-file';
import type { AgentContext } from '../../table/agent';
import type { AgentPlugin, Files, Offers, Registration, Setting } from '../agent-plugin';
import { filesBelow, hasFiles, removeOthers, writeFiles } from './own-files';
import { readReceipt, receiptFile, type Place } from './receipt';
import { addSettings, isSame, parseSettings, removeSettings, settingAt } from './setting-edits';

/** One change outside the Hermes home. */
export interface Change {
  file: string;
  /** The names of the settings, or else what the file is. */
  what: string;
}

const readLink = (file: string) =>
  ignoring(['ENOENT', 'EINVAL', 'ENOTDIR'], () => fs.readlinkSync(file));
const exists = (file: string) => fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
const readText = (file: string) => readTextFile(file, SETTINGS_LIMITS);
const valueOf = ({ file, path: keys }: Setting) =>
  settingAt(parseSettings(readText(file) ?? '', file), keys);
const sourceIn = (setting: Setting) => {
  const source = settingAt(valueOf(setting), ['source']);
  return settingAt(source, ['path']) ?? source;
};
const asChange = ({ file, path: keys }: Setting): Change => ({ file, what: keys.join('.') });

/** Our plugin in one agent: its folder in the Hermes home, and what makes the agent load it. */
export class PluginInstallation {
  constructor(
    readonly plugin: AgentPlugin,
    /** Its last two parts are the same in every home. */
    readonly folder: string,
    readonly context: AgentContext,
  ) {}

  /** It is read anew each time, as the agent adds to its records of the plugin. */
  get #registration(): Registration {
    return this.plugin.registration(this.folder, this.context);
  }

  /** Whether the user has attached the agent to this home, whatever has happened to it since. */
  get exists(): boolean {
    return fs.existsSync(receiptFile(this.folder));
  }

  /** The folder of the plugin that the agent is set to load, which may be another home's. */
  loadedFolder(): string | undefined {
    const { settings: [setting] = [], links: [link] = [] } = this.#registration;
    return this.#pluginFolderOf(setting ? sourceIn(setting) : link && readLink(link.file));
  }

  /** What the agent lacks to load a plugin with these files. */
  missing(files: Files): Change[] {
    const { settings = [], links = [], copy } = this.#registration;
    // The user may have added to one of our tables, such as to approve a tool.
    const holds = (found: unknown, wanted: unknown) =>
      typeof wanted === 'object'
        ? isSame({ ...(found as object), ...wanted }, found)
        : found === wanted;
    return [
      ...settings.filter((setting) => !holds(valueOf(setting), setting.value)).map(asChange),
      ...links
        .filter(({ file, target }) => readLink(file) !== target)
        .map(({ file }) => ({ file, what: 'a link' })),
      ...(copy && !hasFiles(copy.to, filesBelow(copy.from, files))
        ? [{ file: copy.to, what: 'a copy of the plugin' }]
        : []),
    ];
  }

  hasFiles(files: Files): boolean {
    return hasFiles(this.folder, files);
  }

  /** Brings the plugin's own files up to date. It changes nothing that is the agent's. */
  async writeFiles(files: Files): Promise<void> {
    for (const name of ['', ...this.plugin.offerFolders]) makeFolder(path.join(this.folder, name));
    await this.#locked(() => writeFiles(this.folder, files));
  }

  async writeOffers(offers: Offers): Promise<void> {
    if (!this.exists) return;
    const files = this.plugin.offerFiles(offers);
    await this.#locked(async () => {
      await writeFiles(this.folder, files);
      for (const name of this.plugin.offerFolders) removeOthers(this.folder, name, files);
    });
  }

  /** Throws if `register` would have to replace something of the user's, or could not edit a file. */
  checkRegistrable(): void {
    const { settings = [] } = this.#registration;
    const taken = this.#taken();
    if (taken.length > 0) {
      const problem = `${this.plugin.agent.title} already has ${taken.join(' and ')}, which Hermes did not make.`;
      throw new AgentError('name-in-use', problem, 'Rename or remove it. Nothing was written.');
    }
    const [setting] = settings;
    if (setting) this.#withSettings(setting.file, readText(setting.file), this.#place());
  }

  /** Makes the agent load the plugin, whose files must be written. */
  async register(files: Files): Promise<void> {
    const { settings = [], links = [], copy } = this.#registration;
    const missing = this.missing(files).map(({ file }) => file);
    const place = this.#place();
    const isMoved = this.loadedFolder() !== this.folder;
    for (const file of missing) place.createdFolders.push(...missingFoldersAbove(file));
    await this.#save(place);
    await asFileErrors(async () => {
      // The agent's records of the plugin, its trust included, are for another folder or other files.
      if (isMoved || (copy && missing.includes(copy.to))) await this.#removeTraces();
      if (copy) await writeFiles(copy.to, filesBelow(copy.from, files));
      for (const { file, target } of links.filter((link) => missing.includes(link.file))) {
        makeFolder(path.dirname(file));
        fs.rmSync(file, { force: true });
        fs.symlinkSync(target, file);
        inheritOwner(file);
      }
    });
    const file = settings[0]?.file;
    if (file === undefined || !missing.includes(file)) return;
    let receipt = place.files[file];
    const edit = (current?: string) => {
      const added = this.#withSettings(file, current, place);
      receipt = added.receipt;
      return added.text;
    };
    await editTextFile(file, edit, SETTINGS_LIMITS).catch((error: unknown) => {
      if (!hasErrorCode(error, 'EACCES', 'EPERM', 'EROFS')) throw error;
      const { text } = this.#withSettings(file, undefined, place);
      const nextStep = `Add this where you manage that file:\n${text}`;
      throw new AgentError('read-only-settings', `${file} is read-only.`, nextStep);
    });
    if (receipt) await this.#save({ ...place, files: { [file]: receipt } });
  }

  /** What `unregister` would take out. Another home's entries are not among it. */
  registered(): Change[] {
    const { settings = [], links = [], traces } = this.#registration;
    if (this.servesOtherHome()) return [];
    if (this.loadedFolder() === undefined && this.#taken().length > 0) return [];
    return [
      ...[...settings, ...(traces?.settings ?? [])]
        .filter((setting) => valueOf(setting) !== undefined)
        .map(asChange),
      ...links
        .filter(({ file }) => this.#isOurLink(file))
        .map(({ file }) => ({ file, what: 'a link' })),
      ...(traces?.folders ?? [])
        .filter(exists)
        .map((file) => ({ file, what: 'a copy of the plugin' })),
    ];
  }

  /** The folder of another home's plugin, if the agent loads that and it still exists. */
  servesOtherHome(): string | undefined {
    const loaded = this.loadedFolder();
    return loaded && loaded !== this.folder && fs.existsSync(loaded) ? loaded : undefined;
  }

  /** The agent's other folders of settings that load the plugin too. */
  otherPlaces(): string[] {
    const here = this.plugin.agent.folder(this.context);
    const { places } = readReceipt(this.folder);
    return Object.keys(places).filter((each) => each !== here && fs.existsSync(each));
  }

  /** Takes out what `register` added, and then the plugin's folder unless another place needs it. */
  async unregister(): Promise<void> {
    const { settings = [], links = [] } = this.#registration;
    const place = this.#place();
    await asFileErrors(async () => {
      if (this.registered().length > 0) {
        await this.#removeTraces();
        await removeFromFiles(settings, place);
        for (const { file } of links) if (this.#isOurLink(file)) fs.unlinkSync(file);
      }
      for (const folder of place.createdFolders.sort().reverse())
        ignoring(['ENOENT', 'ENOTEMPTY', 'ENOTDIR'], () => fs.rmdirSync(folder));
      if (this.otherPlaces().length > 0) await this.#save(undefined);
      else fs.rmSync(this.folder, { recursive: true, force: true });
    });
  }

  /** What the user has under our name. The agent's records of that name are then theirs too. */
  #taken(): string[] {
    const { settings = [], links = [], knownSource = [] } = this.#registration;
    const isForeign = (setting: Setting) =>
      valueOf(setting) !== undefined && this.#pluginFolderOf(sourceIn(setting)) === undefined;
    return [
      ...[settings.slice(0, 1), knownSource]
        .flat()
        .filter(isForeign)
        .map(({ file, path: keys }) => `${keys.join('.')} in ${file}`),
      ...links.map(({ file }) => file).filter((file) => exists(file) && !this.#isOurLink(file)),
    ];
  }

  #isOurLink(file: string): boolean {
    return this.#pluginFolderOf(readLink(file)) !== undefined;
  }

  /** The folder of this agent's plugin, in any home, that a path is at or directly in. */
  #pluginFolderOf(location: unknown): string | undefined {
    if (typeof location !== 'string') return undefined;
    const ending = path.join('/', ...this.folder.split(path.sep).slice(-2));
    return [location, path.dirname(location)].find((each) => each.endsWith(ending));
  }

  #withSettings(file: string, current: string | undefined, place: Place) {
    const { settings = [] } = this.#registration;
    const earlier = place.files[file];
    const paths = settings.map((setting) => setting.path);
    const base = current && removeSettings(file, current, paths, earlier);
    const wanted = settings.map((each): [string[], unknown] => [each.path, each.value]);
    return addSettings(file, base === '' && earlier?.isCreated ? undefined : base, wanted);
  }

  async #removeTraces(): Promise<void> {
    const { settings = [], folders = [] } = this.#registration.traces ?? {};
    await removeFromFiles(settings);
    for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
  }

  #place(): Place {
    const { places } = readReceipt(this.folder);
    return places[this.plugin.agent.folder(this.context)] ?? { files: {}, createdFolders: [] };
  }

  async #save(place: Place | undefined): Promise<void> {
    const receipt = readReceipt(this.folder);
    const places = { ...receipt.places, [this.plugin.agent.folder(this.context)]: place };
    await editTextFile(receiptFile(this.folder), () => JSON.stringify({ ...receipt, places }));
  }

  #locked(work: () => Promise<void>): Promise<void> {
    return withLock(path.join(this.folder, 'files'), work);
  }
}

async function removeFromFiles(settings: Setting[], place?: Place): Promise<void> {
  for (const [file, inFile] of groupBy(settings, (setting) => setting.file)) {
    const paths = inFile.map((each) => each.path);
    const receipt = place?.files[file];
    const edit = (text = '') => removeSettings(file, text, paths, receipt);
    await editTextFile(file, edit, SETTINGS_LIMITS);
    const left = fs.lstatSync(file, { throwIfNoEntry: false });
    if (receipt?.isCreated && left?.isFile() && /^\s*(\{\s*\}\s*)?$/.test(readText(file) ?? ''))
      fs.unlinkSync(file);
  }
}

function missingFoldersAbove(file: string): string[] {
  const folder = path.dirname(file);
  return exists(folder) ? [] : [folder, ...missingFoldersAbove(folder)];
}

async function asFileErrors(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw isSystemError(error) ? fileError('write', error.path ?? 'a file', error) : error;
  }
}
