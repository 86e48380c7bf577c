import fs from 'node:fs';
import path from 'node:path';
import {
  findFiles,
  isFolder,
  listFolder,
  makeFolder,
  renameFile,
  editTextFile,
  readTextFile,
} from '@hermes/system';

const SETTINGS_FILE = /\.(env|json|ya?ml|toml|ini|cfg|conf)$/;

/** A settings file that the provider has written in the copy. */
export interface ChangedFile {
  /** The path of the real file. */
  file: string;
  before: string | undefined;
  after: string;
}

/**
 * A stand-in for a home, in which a provider saves its settings. It has copies of the settings files
 * at the top and in the provider's own folders, and links to everything else.
 */
export class StagedHome {
  /** The bytes of each file that was copied, by its path in the copy. */
  readonly #originals = new Map<string, Buffer>();
  readonly #folders: string[] = [];

  constructor(
    readonly home: string,
    readonly path: string,
    private readonly provider: string,
  ) {}

  /** Makes the copy, in place of any that a killed process left. */
  create(): void {
    this.remove();
    this.#mirror(this.home, this.path);
  }

  remove(): void {
    fs.rmSync(this.path, { recursive: true, force: true });
  }

  /** Moves what is new into the home, and returns the settings files that are still to be applied. */
  async collect(): Promise<ChangedFile[]> {
    const changed: ChangedFile[] = [];
    for (const staged of this.#folders.flatMap((folder) =>
      listFolder(folder).map((name) => path.join(folder, name)),
    )) {
      const stats = fs.lstatSync(staged);
      if (stats.isSymbolicLink() || this.#folders.includes(staged)) continue;
      const file = path.join(this.home, path.relative(this.path, staged));
      const original = this.#originals.get(staged);
      if (!stats.isFile() || !SETTINGS_FILE.test(staged)) await this.#move(staged, file);
      else if (!original?.equals(fs.readFileSync(staged)))
        changed.push({
          file,
          before: original?.toString(),
          after: this.#withRealPaths(readTextFile(staged)),
        });
    }
    return changed;
  }

  #mirror(from: string, to: string): void {
    // Locks are left out, so that an edit of the real file does not block the copy.
    const names = listFolder(from).filter((name) => !/^(config\.yaml|\.env)\.lock$/.test(name));
    makeFolder(to);
    this.#folders.push(to);
    for (const name of names) {
      const [real, staged] = [path.join(from, name), path.join(to, name)];
      if (
        isFolder(real) &&
        from === this.home &&
        name.includes(this.provider) &&
        !this.path.startsWith(real)
      ) {
        this.#mirror(real, staged);
      } else if (
        SETTINGS_FILE.test(name) &&
        fs.statSync(real, { throwIfNoEntry: false })?.isFile()
      ) {
        const bytes = fs.readFileSync(real);
        fs.writeFileSync(staged, bytes, { mode: 0o600 });
        this.#originals.set(staged, bytes);
      } else {
        fs.symlinkSync(real, staged, 'junction');
      }
    }
  }

  async #move(staged: string, file: string): Promise<void> {
    for (const each of findFiles(staged, () => false).filter((name) => SETTINGS_FILE.test(name))) {
      await editTextFile(each, (text) => this.#withRealPaths(text));
    }
    await renameFile(staged, file);
  }

  /** A provider may store paths below the home that it was given, with `~` or escapes at their start. */
  #withRealPaths(text = ''): string {
    const end = path.relative(path.dirname(this.home), this.path);
    return text.replaceAll(end, () => path.basename(this.home));
  }
}
