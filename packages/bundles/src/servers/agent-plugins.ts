// The mcp.json of Agent Plugins 1.0, whose rules are strict.
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { isAtOrBelow } from '@hermes/system';
import type { Bundle, SkippedParts } from '../folder/bundle';
import { assertInside, readPluginJson, type JsonObject } from '../folder/files';
import { SCHEMAS } from '../manifest/agent-plugins';
import { fillValues, readAddress, readProgram, serverError, serverPart } from './server';
import type { Server } from './server';

const FIELDS = new Map<unknown, string[]>([
  ['stdio', ['type', 'command', 'args', 'env', 'cwd']],
  ['streamable-http', ['type', 'url', 'headers']],
  ['sse', ['type', 'url', 'headers']],
]);
const PLACEHOLDER = /\$\{PLUGIN_(ROOT|DATA)\}/g;
const CWD_START = /^(?:\.\/|\$\{PLUGIN_(?:ROOT|DATA)\}(?:\/|$))/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export function readAgentPluginServers({ root }: Bundle, skipped: SkippedParts): Server[] {
  const file = path.join(root, 'mcp.json');
  const [servers = {}] = skipped.read({ kind: 'MCP server', name: 'mcp.json' }, () => {
    assertInside(root, file);
    return readServerList(file);
  });
  return Object.entries(servers).flatMap(([name, entry]) => {
    const part = serverPart(name, entry);
    const read = () => ({ name, file, part, endpoint: readEndpoint(entry, root, file) });
    return skipped.read(part, read);
  });
}

function readServerList(file: string): JsonObject {
  const content = readPluginJson(file);
  if (!content) return {};
  const { $schema, mcpServers, ...others } = content;
  const schema = `${SCHEMAS}/mcp.schema.json`;
  if ($schema !== schema) throw serverError(file, `"$schema" must be ${schema}`);
  if (isRecord(mcpServers) && Object.keys(others).length === 0) return mcpServers;
  throw serverError(file, 'it must hold "$schema", an object "mcpServers" and nothing else');
}

function readEndpoint(entry: unknown, root: string, file: string): Server['endpoint'] {
  const fields = isRecord(entry) ? FIELDS.get(entry.type) : undefined;
  if (!isRecord(entry) || !fields) {
    throw serverError(file, `"type" must be one of ${[...FIELDS.keys()].join(', ')}`);
  }
  const unknown = Object.keys(entry).find((field) => !fields.includes(field));
  if (unknown !== undefined) throw serverError(file, `this type of server has no "${unknown}"`);
  return entry.type === 'stdio' ? readLocal(entry, root, file) : readRemote(entry, file);
}

function readLocal(entry: JsonObject, root: string, file: string): Server['endpoint'] {
  const { command: given, args, env, cwd = './' } = readProgram(entry, file);
  const isPath = given.startsWith('./');
  if (!isPath && /[\s/\\]/.test(given)) {
    throw serverError(file, '"command" must be one name, or a path that starts with ./');
  }
  const command = isPath ? path.join(root, given) : given;
  if (isPath) assertInside(root, command);
  if ('PLUGIN_ROOT' in env || 'PLUGIN_DATA' in env) {
    throw serverError(file, '"env" may not set PLUGIN_ROOT or PLUGIN_DATA');
  }
  if (!CWD_START.test(cwd)) {
    throw serverError(file, '"cwd" must start with ./, ${PLUGIN_ROOT} or ${PLUGIN_DATA}');
  }
  const isInData = cwd.startsWith('${PLUGIN_DATA}');
  const relative = cwd.replace(PLACEHOLDER, '.');
  if (!isAtOrBelow(root, path.resolve(root, relative)))
    throw serverError(file, '"cwd" leads out of its folder');
  if (!isInData) assertInside(root, path.resolve(root, relative));

  return ({ context }) => {
    const { dataDir } = context;
    const fill = (text: string) =>
      text.replace(PLACEHOLDER, (_, which) => (which === 'ROOT' ? root : dataDir));
    const folder = path.resolve(root, fill(cwd));
    assertInside(isInData ? dataDir : root, folder);
    return {
      transport: 'stdio',
      command,
      args: args.map(fill),
      env: { ...context.env, ...fillValues(env, fill), PLUGIN_ROOT: root, PLUGIN_DATA: dataDir },
      cwd: folder,
    };
  };
}

function readRemote(entry: JsonObject, file: string): Server['endpoint'] {
  const { url, headers } = readAddress(entry, file);
  if (!URL.canParse(url)) throw serverError(file, '"url" is not a URL');
  const { protocol, hostname, username, password } = new URL(url);
  if (protocol !== 'https:' && !(protocol === 'http:' && LOOPBACK.test(hostname))) {
    throw serverError(file, '"url" must use https, unless it is on this machine');
  }
  if (username || password || url.includes('#')) {
    throw serverError(file, '"url" may have no user, password or fragment');
  }
  const names = Object.keys(headers).map((name) => name.toLowerCase());
  if (new Set(names).size < names.length) throw serverError(file, '"headers" has one name twice');
  return () => ({ transport: entry.type === 'sse' ? 'sse' : 'http', url, headers });
}
