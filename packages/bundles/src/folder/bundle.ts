import { isHermesError, type PluginPart } from '@hermes/plugin-api';
import type { JsonObject } from './files';
import type { FormatName } from './formats';

/** A plugin's folder, and what its manifest says. */
export interface Bundle {
  format: FormatName;
  root: string;
  /** The prefix of its commands and tools. */
  name: string;
  /** Its manifest, which may not exist. */
  manifestFile: string;
  /** The content of that file. */
  declared: JsonObject;
}

/** Names one part of a plugin. */
export type PartName = Pick<PluginPart, 'kind' | 'name' | 'runs'>;

/** The parts of a plugin that do not run, each with its reason. */
export class SkippedParts {
  readonly parts: (PluginPart & { running: false })[] = [];
  /** A sentence for each part that is broken, as opposed to one that only its own agent can run. */
  readonly faults: string[] = [];

  unsupported(part: PartName, reason: string): void {
    this.parts.push({ ...part, running: false, reason });
  }

  broken(part: PartName, reason: string): void {
    this.unsupported(part, reason);
    this.faults.push(`The ${part.kind} "${part.name}" does not run. ${reason}`);
  }

  /** Records a `HermesError` as this part's alone, so the other parts still run. Any other error is thrown again. */
  failed(part: PartName, error: unknown): void {
    if (!isHermesError(error)) throw error;
    if (error.code === 'unsupported') this.unsupported(part, error.message);
    else this.broken(part, error.message);
  }

  /** Reads one part. Returns a list of that part, or an empty one if it is skipped. */
  read<Part>(part: PartName, read: () => Part): Part[] {
    try {
      return [read()];
    } catch (error) {
      this.failed(part, error);
      return [];
    }
  }
}

/** Names a part, with those words of its command line or URL that are strings. */
export function namePart(kind: string, name: string, words: unknown[]): PartName {
  const strings = words.flat().filter((word) => typeof word === 'string');
  const runs = strings.join(' ');
  return { kind, name, ...(runs && { runs }) };
}
