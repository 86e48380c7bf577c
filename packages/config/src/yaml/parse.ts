import { readTextFile } from '@hermes/system';

export interface YamlOptions {
  /** Named in errors. */
  file?: string;
  /** Paths at and below which scalars stay as typed, so that `1.10` is not `1.1`. `*` is any key. */
  verbatim?: readonly (readonly string[])[];
  /** The parser's time and memory grow with each value, mark and run of spaces. Default: 500,000. */
  maxTokens?: number;
}

/** Parses YAML as PyYAML does. Errors give file, line and column, and never quote the text. */
export async function parseYaml(text: string, options: YamlOptions = {}): Promise<unknown> {
  const { YamlSource } = await import('./source');
  return new YamlSource(text, options).toData();
}

/** Reads a YAML file, or returns `undefined` if there is none. */
export async function readYaml(
  file: string,
  { maxBytes = 2 ** 20, verbatim }: { maxBytes?: number } & Pick<YamlOptions, 'verbatim'> = {},
): Promise<unknown> {
  const text = readTextFile(file, { maxBytes });
  return text === undefined ? undefined : parseYaml(text, { file, verbatim });
}
