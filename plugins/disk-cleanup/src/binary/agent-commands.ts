// `attach`, `detach` and `doctor`.
import { fileURLToPath } from 'node:url';
import { isHermesError, type CommandResult, type CommandUi } from '@hermes/plugin-api';
import { didYouMean, hasErrorCode } from '@hermes/system';
import { confirm, formatJson, print } from '@hermes/terminal';
import { AGENTS } from '../agents/agents';
import { attach, hasScratchConsent } from '../agents/attach';
import { Attachment, type Place } from '../agents/attachment';
import { detach } from '../agents/detach';
import { doctor } from '../agents/doctor';
import { isInstalled } from '../agents/installed';
import type { Request } from '../commands/request';
import { paragraphs } from '../commands/view';
import { CleanupError } from '../errors';
import { renderAttach, renderDetach, renderHealth, renderRequest } from './render-agents';

interface ChangeFlags {
  dryRun?: boolean;
  verbose?: boolean;
}

const NAMES = [...AGENTS.keys()];

export async function attachAgents(
  request: Request<ChangeFlags & { scratch: boolean; allowScratch?: boolean }>,
): Promise<CommandResult> {
  const { cleaner, flags, operands, view } = request;
  const { scratch, dryRun = false, verbose = false } = flags;
  const place = placeOf(request);
  const named = operands.map((name) => attachmentNamed(name, place));
  // A home that the cleaner refuses gets no copy of the hook. `doctor` reports the other faults.
  await cleaner.settings().catch((error: unknown) => {
    if (!isHermesError(error) || hasErrorCode(error, 'unsafe-home')) throw error;
  });

  const ui = flags.json ? undefined : request.ui;
  const chosen = named.length > 0 ? named : await chooseInstalled(place, ui);
  const reports = [];
  let ok = true;
  for (const attachment of chosen) {
    const needsConsent = scratch && !(await hasScratchConsent(attachment));
    let allowScratch: boolean | undefined = !needsConsent || flags.allowScratch === true;
    if (!allowScratch && ui && !dryRun) {
      print(renderRequest(attachment, view));
      allowScratch = await confirm('Allow that?');
    }
    if (allowScratch === undefined) break;
    const change = await attach(attachment, { scratch, allowScratch, dryRun });
    ok &&= !change.addByHand;
    const { agent } = attachment;
    reports.push(
      flags.json ? formatJson(change) : renderAttach(change, agent, { scratch, verbose }, view),
    );
  }
  return { ok, text: paragraphs(...reports) || 'Nothing was attached.', failure: 'report' };
}

export async function detachAgent(request: Request<ChangeFlags>): Promise<CommandResult> {
  const { flags, operands, view } = request;
  const { json, dryRun = false, verbose = false } = flags;
  const attachment = attachmentNamed(operands[0] ?? '', placeOf(request));
  const change = await detach(attachment, dryRun);
  const text = json ? formatJson(change) : renderDetach(change, attachment.agent, verbose, view);
  return { ok: true, text };
}

export async function checkAgents(request: Request): Promise<CommandResult> {
  const health = await doctor(request.cleaner, placeOf(request));
  const text = request.flags.json ? formatJson(health) : renderHealth(health, request.view);
  return { ok: health.problems.length === 0, text, failure: 'report' };
}

function placeOf({ cleaner, env, cwd, view }: Request): Place {
  const dist = fileURLToPath(new URL('.', import.meta.url));
  return { home: cleaner.home, env, cwd, dist, invokedAs: view.invokedAs };
}

function attachmentNamed(name: string, place: Place): Attachment {
  const agent = AGENTS.get(name);
  if (agent) return new Attachment(name, agent, place);
  throw new CleanupError(
    'usage',
    `There is no agent "${name}".`,
    didYouMean(name, NAMES) ?? `The agents are ${NAMES.join(', ')}.`,
  );
}

async function chooseInstalled(place: Place, ui?: CommandUi): Promise<Attachment[]> {
  const found = [...AGENTS].filter(([, agent]) => isInstalled(agent, place));
  const names = found.map(([name]) => name);
  if (!ui || found.length === 0) {
    throw new CleanupError(
      'usage',
      found.length > 0 ? `Found ${names.join(', ')}.` : `Found none of ${NAMES.join(', ')}.`,
      `Name the agent to attach: ${place.invokedAs} attach ${names[0] ?? '<agent>'}`,
    );
  }
  const choices = found.map(([value, { title }]) => ({ value, label: title }));
  const ticked = await ui.select('Clean up after which agents?', choices, names);
  return (ticked ?? []).map((name) => attachmentNamed(name, place));
}
