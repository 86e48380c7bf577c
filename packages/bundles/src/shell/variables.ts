import path from 'node:path';
import type { Environment, ProviderContext } from '@hermes/plugin-api';
import { FORMATS, type FormatName } from '../folder/formats';
import type { Option } from '../manifest/user-config';

/** Matches `${NAME}`, `${user_config.key}` and `${/}`. */
export const VARIABLE = /\$\{(?:[\w.-]+|\/)\}/;

/** Where a plugin is, and what the user has set for it. */
export interface Installation {
  format: FormatName;
  root: string;
  /** Reading `dataDir` makes the folder. */
  context: Pick<ProviderContext, 'dataDir' | 'env'>;
  /** The environment with all of the home's `.env`. A process gets only the names that it declares. */
  fullEnv: Environment;
  options: Option[];
}

/** The values that its own agent passes to a plugin, in one working folder. */
export class Variables {
  #env: Environment | undefined;

  constructor(
    readonly installation: Installation,
    readonly cwd: string,
    private readonly sessionId?: string,
    /** More variables that a text may use. */
    private readonly more: Environment = {},
  ) {}

  /** The environment of a process. From `.env` it has what its command line names as `$NAME`. */
  envFor(commandLine: string): Environment {
    const { fullEnv } = this.installation;
    const names = commandLine.match(/(?<=\$\{?)\w+/g) ?? [];
    const declared = names.filter((name) => Object.hasOwn(fullEnv, name));
    return {
      ...Object.fromEntries(declared.map((name) => [name, fullEnv[name]])),
      ...this.#shared,
    };
  }

  get #shared(): Environment {
    const { format, context, options } = this.installation;
    const own = Object.keys(FORMATS[format].variables).filter((name) => name !== '/');
    const optionName = (key: string) =>
      `CLAUDE_PLUGIN_OPTION_${key.replace(/\W/g, '_').toUpperCase()}`;
    return (this.#env ??= {
      ...context.env,
      ...Object.fromEntries(options.map(({ key, text }) => [optionName(key), text])),
      ...(format === 'claude-code' && { CLAUDECODE: '1' }),
      ...Object.fromEntries(own.map((name) => [name, this.valueOf(`\${${name}}`)])),
      ...this.more,
    });
  }

  /** The value of one of the plugin's own variables, such as `${CLAUDE_PLUGIN_ROOT}`. */
  valueOf(placeholder: string, { secrets = true } = {}): string | undefined {
    const { format, root, context, options } = this.installation;
    const name = placeholder.slice(2, -1);
    const meaning = FORMATS[format].variables[name];
    if (meaning === 'root') return root;
    if (meaning === 'data') return context.dataDir;
    if (meaning === 'project') return this.cwd;
    if (meaning === 'session') return this.sessionId;
    if (meaning === 'separator') return path.sep;
    if (Object.hasOwn(this.more, name)) return this.more[name];
    const option = options.find(({ key }) => name === `user_config.${key}`);
    return option && (secrets || !option.isSecret) ? (option.text ?? '') : undefined;
  }

  /** Fills the plugin's own variables into text that no shell parses. */
  fill(text: string, allowed?: { secrets: boolean }): string {
    return text.replace(new RegExp(VARIABLE, 'g'), (name) => this.valueOf(name, allowed) ?? name);
  }
}
