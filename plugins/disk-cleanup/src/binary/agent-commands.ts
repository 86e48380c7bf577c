// `attach`, `detach` and `doctor`.
import { fileURLToPath } from 'node:url';
import { SETTINGS_AGENTS, detach, isInstalled, type Attachment } from '@hermes/agents';
import { isHermesError, type CommandResult, type CommandUi } from '@hermes/plugin-api';
import { didYouMean, hasErrorCode, paragraphs } from '@hermes/system';
import { confirm, formatJson, print } from '@hermes/terminal';
import { attachCleaner, cleanerAttachment, type AttachContext } from '../agents/attach';
import { doctor } from '../agents/doctor';
import type { Request } from '../commands/request';
import { CleanupError } from '../errors';
import { renderAttach, renderDetach, renderHealth, renderRequest } from './render-agents';

interface ChangeFlags {
  dryRun?: boolean;
  verbose?: boolean;
}

const NAMES = [...SETTINGS_AGENTS.keys()];

export async function attachAgents(
  request: Request<ChangeFlags & { scratch: boolean; allowScratch?: boolean }>,
): Promise<CommandResult> {
  const { cleaner, flags, operands, view } = request;
  const { scratch, dryRun = false, verbose = false } = flags;
  const context = contextOf(request);
  const named = operands.map((name) => attachmentNamed(name, context));
  // A home that the cleaner refuses gets no copy of the hook. `doctor` reports the other faults.
  await cleaner.settings().catch((error: unknown) => {
    if (!isHermesError(error) || hasErrorCode(error, 'unsafe-home')) throw error;
  });

  const ui = flags.json ? undefined : request.ui;
  const chosen = named.length > 0 ? named : await chooseInstalled(context, ui);
  const reports = [];
  let ok = true;
  for (const attachment of chosen) {
    const needsConsent = scratch && !(await attachment.state()).hasConsent;
    let allowScratch: boolean | undefined = !needsConsent || flags.allowScratch === true;
    if (!allowScratch && ui && !dryRun) {
      print(renderRequest(attachment, view));
      allowScratch = await confirm('Allow that?');
    }
    if (allowScratch === undefined) break;
    const { agent } = attachment;
    const change = await attachCleaner(agent, context, { scratch, allowScratch, dryRun });
    ok &&= !change.addByHand;
    reports.push(
      flags.json ? formatJson(change) : renderAttach(change, agent, { scratch, verbose }, view),
    );
  }
  return { ok, text: paragraphs(...reports) || 'Nothing was attached.', failure: 'report' };
}

export async function detachAgent(request: Request<ChangeFlags>): Promise<CommandResult> {
  const { flags, operands, view } = request;
  const { json, dryRun = false, verbose = false } = flags;
  const attachment = attachmentNamed(operands[0] ?? '', contextOf(request));
  const change = await detach(attachment, { dryRun });
  const text = json ? formatJson(change) : renderDetach(change, attachment.agent, verbose, view);
  return { ok: true, text };
}

export async function checkAgents(request: Request): Promise<CommandResult> {
  const health = await doctor(request.cleaner, contextOf(request));
  const text = request.flags.json ? formatJson(health) : renderHealth(health, request.view);
  return { ok: health.problems.length === 0, text, failure: 'report' };
}

function contextOf({ cleaner, env, cwd, view }: Request): AttachContext {
  const dist = fileURLToPath(new URL('.', import.meta.url));
  return { home: cleaner.home, env, cwd, dist, invokedAs: view.invokedAs };
}

function attachmentNamed(name: string, context: AttachContext): Attachment {
  const agent = SETTINGS_AGENTS.get(name);
  if (agent) return cleanerAttachment(agent, context);
  throw new CleanupError(
    'usage',
    `There is no agent "${name}".`,
    didYouMean(name, NAMES) ?? `The agents are ${NAMES.join(', ')}.`,
  );
}

async function chooseInstalled(context: AttachContext, ui?: CommandUi): Promise<Attachment[]> {
  const found = [...SETTINGS_AGENTS].filter(([, agent]) => isInstalled(agent, context));
  const names = found.map(([name]) => name);
  if (!ui || found.length === 0) {
    throw new CleanupError(
      'usage',
      found.length > 0 ? `Found ${names.join(', ')}.` : `Found none of ${NAMES.join(', ')}.`,
      `Name the agent to attach: ${context.invokedAs} attach ${names[0] ?? '<agent>'}`,
    );
  }
  const choices = found.map(([value, { title }]) => ({ value, label: title }));
  const ticked = await ui.select('Clean up after which agents?', choices, names);
  return (ticked ?? []).map((name) => attachmentNamed(name, context));
}
