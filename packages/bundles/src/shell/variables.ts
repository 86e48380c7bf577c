import type { Environment, ProviderContext } from '@hermes/plugin-api';
import type { Option } from '../manifest/user-config';

/** Matches `${NAME}` and `${user_config.key}`. */
export const VARIABLE = /\$\{[\w.-]+\}/;

/** Where a plugin is, and what the user has set for it. */
export interface Installation {
  root: string;
  /** Reading `dataDir` makes the folder. */
  context: Pick<ProviderContext, 'dataDir' | 'env'>;
  options: Option[];
}

/** The values that Claude Code passes to a plugin, in one working folder. */
export class Variables {
  #env: Environment | undefined;

  constructor(
    private readonly installation: Installation,
    readonly cwd: string,
    /** More variables that a text may use. */
    private readonly more: Environment = {},
  ) {}

  /** The environment of the plugin's processes. */
  get env(): Environment {
    const { root, context, options } = this.installation;
    const optionName = (key: string) =>
      `CLAUDE_PLUGIN_OPTION_${key.replace(/\W/g, '_').toUpperCase()}`;
    return (this.#env ??= {
      ...context.env,
      ...Object.fromEntries(options.map(({ key, text }) => [optionName(key), text])),
      CLAUDE_PLUGIN_ROOT: root,
      CLAUDE_PLUGIN_DATA: context.dataDir,
      CLAUDE_PROJECT_DIR: this.cwd,
      ...this.more,
    });
  }

  /** The value of one of the plugin's own variables, such as `${CLAUDE_PLUGIN_ROOT}`. */
  valueOf(placeholder: string, { secrets = true } = {}): string | undefined {
    const { root, context, options } = this.installation;
    const name = placeholder.slice(2, -1);
    if (name === 'CLAUDE_PLUGIN_ROOT') return root;
    if (name === 'CLAUDE_PLUGIN_DATA') return context.dataDir;
    if (name === 'CLAUDE_PROJECT_DIR') return this.cwd;
    if (Object.hasOwn(this.more, name)) return this.more[name];
    const option = options.find(({ key }) => name === `user_config.${key}`);
    return option && (secrets || !option.isSecret) ? (option.text ?? '') : undefined;
  }

  /** Fills the plugin's own variables into text that no shell parses. */
  fill(text: string, allowed?: { secrets: boolean }): string {
    return text.replace(new RegExp(VARIABLE, 'g'), (name) => this.valueOf(name, allowed) ?? name);
  }
}
