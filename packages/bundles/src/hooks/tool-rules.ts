// A Gemini CLI extension's `excludeTools` and policies/*.toml, which deny calls or ask about them.
import path from 'node:path';
import { errorMessage, isRecord, type ToolCallPayload } from '@hermes/plugin-api';
import { nonBlank } from '@hermes/system';
import { BundleError, invalidFile } from '../errors';
import type { Bundle, PartName, SkippedParts } from '../folder/bundle';
import { readPluginToml, visiblePaths, type JsonObject } from '../folder/files';
import { listOf } from '../manifest/fields';
import { hasInOrder } from '../shell/rules';
import type { ToolUse } from './dialects/dialect';
import type { RunningPlugin } from './running-plugin';
import { ToolUses } from './tool-uses';

export interface ToolRule {
  part: PartName;
  /** An error says why the rule cannot be applied. It then fails for each call that it matches. */
  decision: 'deny' | 'ask_user' | Error;
  message?: string;
  priority: number;
  /** Names of tools or subagents, in which `*` stands for any text. */
  tools: string[];
  commandPrefixes: string[];
  /** Is tested against the arguments as JSON. */
  pattern?: RegExp;
}

export function policyFiles({ format, root }: Bundle): string[] {
  if (format !== 'gemini') return [];
  return visiblePaths(path.join(root, 'policies')).filter((file) => file.endsWith('.toml'));
}

/** The rules, strongest first. Throws if one cannot be read, since it may be all that stops a call. */
export async function readToolRules(bundle: Bundle, skipped: SkippedParts): Promise<ToolRule[]> {
  if (bundle.format !== 'gemini') return [];
  const rules = listOf(bundle.declared.excludeTools).map((entry) => {
    const [, toolName, commandPrefix] = /^([^(]*)(?:\(([^]*)\))?/.exec(String(entry)) ?? [];
    const part = { kind: 'excluded tool', name: String(entry) };
    return readRule(
      { toolName, commandPrefix, decision: 'deny', priority: Infinity },
      part,
      bundle.manifestFile,
    );
  });
  for (const file of policyFiles(bundle)) {
    const { rule, safety_checker: checkers } = await readPluginToml(file);
    const partOf = (kind: string, { toolName, mcpName }: JsonObject) => ({
      kind,
      name: `${path.basename(file)} (${listOf(toolName ?? mcpName).join(', ')})`,
    });
    for (const fields of listOf(rule).filter(isRecord)) {
      // Gemini CLI ignores an extension's `allow` too, and only its default mode exists here.
      const modes = listOf(fields.modes);
      if (fields.decision === 'allow' || (modes.length > 0 && !modes.includes('default'))) continue;
      rules.push(readRule(fields, partOf('policy', fields), file));
    }
    for (const fields of listOf(checkers).filter(isRecord)) {
      const part = partOf('safety checker', fields);
      const decision = new BundleError(
        'unsupported',
        `${file} has a safety checker.`,
        'Only Gemini CLI runs those.',
      );
      skipped.broken(part, `${decision.message} The calls that it matches are blocked.`);
      rules.push({ ...readRule({ ...fields, decision: 'deny' }, part, file), decision });
    }
  }
  return rules.sort((a, b) => b.priority - a.priority || 0);
}

function readRule(fields: JsonObject, part: PartName, file: string): ToolRule {
  const { decision, toolName = '*', mcpName, commandPrefix, commandRegex, argsPattern } = fields;
  if (decision !== 'deny' && decision !== 'ask_user') {
    throw invalidFile('bad-hooks', file, '"decision" must be "allow", "deny" or "ask_user"');
  }
  const server = nonBlank(mcpName);
  const source =
    typeof commandRegex === 'string' ? `"command":"${commandRegex}` : nonBlank(argsPattern);
  try {
    return {
      part,
      decision,
      message: nonBlank(fields.denyMessage ?? fields.deny_message),
      priority: Number(fields.priority ?? 0),
      tools: listOf(toolName).map((tool) =>
        server ? `mcp_${server}_${String(tool)}` : String(tool),
      ),
      commandPrefixes: listOf(commandPrefix).map(String),
      pattern: source === undefined ? undefined : new RegExp(source),
    };
  } catch (error) {
    throw invalidFile('bad-hooks', file, `a rule's pattern is not valid (${errorMessage(error)})`);
  }
}

export function registerToolRules(plugin: RunningPlugin, rules: ToolRule[]): void {
  plugin.ctx.registerHook('pre_tool_call', async (payload: ToolCallPayload) => {
    const { translated, original } = new ToolUses(payload, plugin);
    const decided: ToolRule[] = [];
    for (const use of [...translated, original]) {
      const verdicts = await Promise.all(rules.map((rule) => matches(rule, use)));
      decided.push(...rules.filter((_, index) => verdicts[index]).slice(0, 1));
    }
    const rule = decided.find(({ decision }) => decision !== 'ask_user') ?? decided[0];
    if (!rule) return undefined;
    const { decision, message, part } = rule;
    const owner = `the ${part.kind} ${part.name} of "${plugin.setup.name}"`;
    if (decision === 'ask_user') return { ask: `This call needs approval, by ${owner}.` };
    if (decision === 'deny') return { block: message ?? `Blocked by ${owner}.` };
    throw decision;
  });
}

async function matches(rule: ToolRule, { toolName, toolInput }: ToolUse): Promise<boolean> {
  const { command, subagent_type: subagent } = toolInput;
  const names = [toolName, ...(typeof subagent === 'string' ? subagent.split(':').slice(-1) : [])];
  const isNamed = (tool: string) =>
    names.some((name) => hasInOrder(`\n${name}\n`, `\n${tool}\n`.split('*')));
  if (!rule.tools.some(isNamed)) return false;

  if (rule.commandPrefixes.length > 0) {
    if (typeof command !== 'string') return false;
    const { mayRun } = await import('../shell/syntax');
    return rule.commandPrefixes.some((prefix) => mayRun(command, `${prefix.trim()} *`));
  }
  // Gemini CLI sorts the keys, and checks each command of a compound one by itself.
  const sorted = Object.fromEntries(Object.entries(toolInput).sort(([a], [b]) => (a < b ? -1 : 1)));
  const pieces = typeof command === 'string' ? command.split(/[;&|()`\n]+/) : [];
  const forms = [sorted, ...pieces.map((piece) => ({ ...sorted, command: piece.trim() }))];
  return forms.some((form) => rule.pattern?.test(JSON.stringify(form)) ?? true);
}
