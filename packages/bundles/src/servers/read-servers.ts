// The servers of any format but Agent Plugins: its default file, and `mcpServers` in its manifest.
import path from 'node:path';
import { isRecord, type Environment } from '@hermes/plugin-api';
import { BundleError } from '../errors';
import type { Bundle, SkippedParts } from '../folder/bundle';
import type { JsonObject } from '../folder/files';
import { FORMATS } from '../folder/formats';
import { definitionSources, readDefinition } from '../manifest/components';
import { listOf } from '../manifest/fields';
import type { MissingOption } from '../manifest/user-config';
import { Variables } from '../shell/variables';
import { toClaudeEntry } from './entries';
import { fillValues, readAddress, readProgram, serverError, serverPart } from './server';
import type { Server } from './server';

const VARIABLE_OR_DEFAULT = /\$\{([\w.-]+|\/)(?::-([^}]*))?\}/g;
/** Claude Code ignores a shorter one, which is likely to be meant in seconds. */
const MIN_TIMEOUT_MS = 1000;
const HOW_TO_SET = "Set it in the environment, or in the home's .env.";
const IGNORED_FIELDS = ['oauth', 'auth', 'authProviderType', 'headersHelper'];

/** `env` has the home's `.env` too. A server gets only those of its variables that it names. */
export function readServers(
  bundle: Bundle,
  env: Environment,
  skipped: SkippedParts,
  missing: MissingOption[] = [],
): Server[] {
  const entries = new Map<string, { file: string; entry: unknown }>();
  for (const source of definitionSources(bundle, 'mcpServers')) {
    const label = typeof source === 'string' ? source : 'mcpServers';
    skipped.read({ kind: 'MCP server', name: label }, () => {
      const { file, content } = readDefinition(bundle, 'mcpServers', source);
      const { $schema, mcp_servers, mcpServers = mcp_servers, ...atTop } = content;
      const servers = mcpServers ?? atTop;
      if (!isRecord(servers)) throw serverError(file, '"mcpServers" must be an object');
      for (const [name, entry] of Object.entries(servers)) entries.set(name, { file, entry });
    });
  }

  const isSet = (name: string) =>
    name in FORMATS[bundle.format].variables ||
    name.startsWith('user_config.') ||
    env[name] !== undefined;
  return [...entries].flatMap(([name, { file, entry: given }]) => {
    const entry = isRecord(given) ? toClaudeEntry(bundle, given) : given;
    const part = serverPart(name, entry);
    return skipped.read(part, () => {
      if (!isRecord(entry)) throw serverError(file, 'a server must be an object');
      if (entry.enabled === false)
        throw new BundleError('unsupported', 'It has "enabled": false.', 'Delete that to run it.');
      if (entry.url === '')
        throw new BundleError('unsupported', 'Its "url" is empty.', `Fill it in, in ${file}.`);
      const option = missing.find(({ pattern }) => pattern.test(JSON.stringify(entry)));
      if (option) throw option.error;
      const endpoint = readEndpoint(entry, file);
      const [needed] = unsetIn([entry.command, entry.url], isSet);
      if (needed)
        throw new BundleError('bad-server', `It needs the variable ${needed}.`, HOW_TO_SET);
      const warnings = unsetIn([entry.args, entry.env, entry.headers], isSet).map(
        (unset) => `The MCP server "${name}" may need the variable ${unset}. ${HOW_TO_SET}`,
      );
      const { timeout } = entry;
      const limit = typeof timeout === 'number' &&
        timeout >= MIN_TIMEOUT_MS && { timeoutMs: timeout };
      for (const field of IGNORED_FIELDS.filter((each) => each in entry)) {
        const reason = 'A server is given only its "headers". Put a token there.';
        skipped.unsupported({ kind: 'field', name: `${name}.${field}` }, reason);
      }
      return { name, file, part, endpoint, warnings, offers: toolFilter(entry), ...limit };
    });
  });
}

function toolFilter({ includeTools, excludeTools }: JsonObject): Server['offers'] {
  return (tool) =>
    (includeTools === undefined || listOf(includeTools).includes(tool)) &&
    !listOf(excludeTools).includes(tool);
}

function unsetIn(fields: unknown[], isSet: (name: string) => boolean): string[] {
  const names = [...JSON.stringify(fields).matchAll(VARIABLE_OR_DEFAULT)].flatMap(
    ([, name = '', fallback]) => (fallback === undefined ? name : []),
  );
  return [...new Set(names)].filter((name) => !isSet(name));
}

/** An unset variable stays as it was typed. If it were empty, `${FOLDER}/` would be the root. */
function fillerOf(variables: Variables) {
  const { fullEnv } = variables.installation;
  return (text: string) =>
    text.replace(VARIABLE_OR_DEFAULT, (typed, name: string, fallback?: string) => {
      const value = variables.valueOf(`\${${name}}`) ?? fullEnv[name];
      return value === '' ? (fallback ?? '') : (value ?? fallback ?? typed);
    });
}

function readEndpoint(entry: JsonObject, file: string): Server['endpoint'] {
  const { type = 'url' in entry ? 'http' : 'stdio' } = entry;
  if (type === 'stdio') {
    const { command, args, env, cwd: folder } = readProgram(entry, file);
    return (installation, cwd) => {
      const variables = new Variables(installation, cwd);
      const fill = fillerOf(variables);
      return {
        transport: 'stdio',
        command: fill(command),
        args: args.map(fill),
        env: { ...variables.envFor(args.join(' ')), ...fillValues(env, fill) },
        cwd: folder === undefined ? cwd : path.resolve(installation.root, fill(folder)),
        root: cwd,
      };
    };
  }
  if (type !== 'http' && type !== 'streamable-http' && type !== 'sse') {
    const problem = `Its type is ${JSON.stringify(type)}.`;
    throw new BundleError('unsupported', problem, 'Only stdio, http and sse servers run.');
  }
  const { url, headers } = readAddress(entry, file);
  return (installation, cwd) => {
    const fill = fillerOf(new Variables(installation, cwd));
    const transport = type === 'sse' ? 'sse' : 'http';
    return { transport, url: fill(url), headers: fillValues(headers, fill) };
  };
}
