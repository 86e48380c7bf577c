import path from 'node:path';
import { isSwitchedOn, parseMarkdown } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import { BundleError, invalidFile } from '../errors';
import type { Bundle, SkippedParts } from '../folder/bundle';
import { assertInside, readPluginFile, type JsonObject } from '../folder/files';
import { toCommandWord } from '../manifest/claude-code';
import { listOf, nonBlank } from '../manifest/fields';
import { findPromptFiles, type PromptFile } from '../manifest/prompt-files';

/** A skill, a command or a subagent. */
export interface Prompt extends PromptFile {
  /** Its front matter. */
  fields: JsonObject;
  body: string;
  description: string;
  /** A second name, where the front matter and the file's path disagree. */
  otherName?: string;
  argumentHint?: string;
  argumentNames: string[];
  /** The permission rules of its `allowed-tools` and `disallowed-tools`. */
  allowedTools: string[];
  disallowedTools: string[];
  /** Its own hooks, by event. */
  hooks?: JsonObject;
  /** Whether the user can type it as a command. */
  isForUser: boolean;
  /** Whether the model is told of it. */
  isForModel: boolean;
}

/** Front matter that asks for something which a plugin cannot do here. */
const IGNORED_FIELDS = {
  'allowed-tools': 'The host decides which tools need approval',
  model: 'The host chooses the model',
  effort: 'The host chooses the effort',
  context: 'The prompt runs in the conversation, not in a subagent',
  paths: 'The skill is offered whatever files are in use',
  shell: 'Commands in a prompt run in bash',
};

const STANDARD_NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u;
const MAX_DESCRIPTION = 1024;
const SWITCHED_OFF = /^\s*(?:false|no|off|0)\s*$/i;

export async function readPrompts(bundle: Bundle, skipped: SkippedParts): Promise<Prompt[]> {
  const prompts = new Map<string, Prompt>();
  for (const found of findPromptFiles(bundle, skipped)) {
    const part = { kind: found.kind, name: found.name };
    try {
      const prompt = await readPrompt(bundle, found);
      // Commands are looked up without regard to letter case, or to "_" against "-".
      const name = prompt.name.toLowerCase().replaceAll('_', '-');
      const key = prompt.kind === 'subagent' ? `subagent ${name}` : name;
      const first = prompts.get(key);
      if (first) skipped.unsupported(part, `${first.file} has the same name.`);
      else prompts.set(key, prompt);
    } catch (error) {
      skipped.failed(part, error);
    }
  }
  reportIgnoredFields([...prompts.values()], skipped);
  return [...prompts.values()];
}

async function readPrompt({ format, root }: Bundle, found: PromptFile): Promise<Prompt> {
  const isStandard = format === 'agent-plugins';
  if (isStandard) assertInside(root, found.file);
  const { fields, body, description } = await parseMarkdown(readText(found.file), found.file);
  if (isStandard) assertStandardSkill(found.file, fields);
  // Claude Code gives a plugin's subagent no hooks, and Agent Plugins has none.
  const guards = isStandard || found.kind === 'subagent' ? {} : fields;
  const hooks = guards.hooks ?? undefined;
  if (hooks !== undefined && !isRecord(hooks)) {
    throw invalidFile('bad-skill', found.file, '"hooks" must map events to their hooks');
  }

  const given = nonBlank(fields.name)?.trim();
  const declared = given !== undefined && given === toCommandWord(given) ? given : found.name;
  const [name, otherName] =
    found.kind === 'command' ? [found.name, declared] : [declared, found.name];
  return {
    ...found,
    fields,
    body,
    name,
    ...(otherName !== name && { otherName }),
    description: `${description} ${nonBlank(fields.when_to_use) ?? ''}`.trim(),
    argumentHint: nonBlank(fields['argument-hint']),
    argumentNames: listOf(fields.arguments).flatMap(
      (names) => nonBlank(names)?.match(/[\w-]+/g) ?? [],
    ),
    allowedTools: rulesIn(fields['allowed-tools']),
    disallowedTools: rulesIn(guards['disallowed-tools']),
    hooks,
    isForUser:
      !isStandard &&
      found.kind !== 'subagent' &&
      !SWITCHED_OFF.test(String(fields['user-invocable'])),
    isForModel: !isSwitchedOn(String(fields['disable-model-invocation'])),
  };
}

/** Rules such as `Read` and `Bash(git *)`, from a list, or from a text with commas or spaces. */
function rulesIn(field: unknown): string[] {
  return listOf(field).flatMap((text) => nonBlank(text)?.match(/[\w*-]+(?:\([^)]*\))?/g) ?? []);
}

function readText(file: string): string {
  const text = readPluginFile(file);
  if (text?.trim()) return text;
  const fault = text === undefined ? 'is a link to nothing' : 'is empty';
  throw new BundleError('bad-skill', `${file} ${fault}.`, 'Restore it, or delete it.');
}

/** Agent Plugins tells a client to skip a skill that breaks the rules of Agent Skills. */
function assertStandardSkill(file: string, { name, description }: JsonObject): void {
  const refuse = (rule: string) => invalidFile('bad-skill', file, rule);
  if (name !== path.basename(path.dirname(file)) || !STANDARD_NAME.test(name)) {
    throw refuse('"name" must be the name of its folder, in lower-case letters, digits and "-"');
  }
  const length = Array.from(nonBlank(description)?.trim() ?? '').length;
  if (length === 0 || length > MAX_DESCRIPTION) {
    throw refuse(`"description" must have 1 to ${MAX_DESCRIPTION} characters`);
  }
}

function reportIgnoredFields(prompts: Prompt[], skipped: SkippedParts): void {
  for (const [field, reason] of Object.entries(IGNORED_FIELDS)) {
    const names = prompts
      .filter(({ kind, fields }) => kind !== 'subagent' && fields[field])
      .map(({ name }) => name);
    if (names.length === 0) continue;
    skipped.unsupported({ kind: 'front matter', name: field }, `${reason} (${names.join(', ')}).`);
  }
}
