import { isHermesError, type CommandInvocation, type CommandResult } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { AGENTS } from '../agents/agents';
import { attach, hasScratchConsent } from '../agents/attach';
import { Attachment, type Place } from '../agents/attachment';
import { detach } from '../agents/detach';
import { doctor } from '../agents/doctor';
import { AgentError } from '../agents/errors';
import { isInstalled } from '../agents/installed';
import type { Cleaner } from '../cleaner';
import { readArguments, toJson, usageError } from '../commands/arguments';
import { didYouMean } from '../commands/suggest';
import { paragraphs, View } from '../commands/view';
import { AGENT_COMMANDS, type AgentCommand } from './help';
import { renderAttach, renderDetach, renderHealth, renderRequest } from './render-agents';
import type { Terminal } from './terminal';

const NAMES = [...AGENTS.keys()];

/** Runs `attach`, `detach` or `doctor`. The invocation's words are those after the command's name. */
export async function runAgentCommand(
  name: AgentCommand,
  cleaner: Cleaner,
  place: Place,
  invocation: CommandInvocation & { ui?: Terminal },
): Promise<CommandResult> {
  const syntax = AGENT_COMMANDS[name];
  const usage = `${place.invokedAs} ${name} ${syntax.takes}`;
  const { flags, operands } = readArguments(invocation.argv, syntax, usage);
  const view = new View(invocation, place.env, { all: flags.has('all') });
  const [asJson, dryRun, verbose] = [flags.has('json'), flags.has('dry-run'), flags.has('verbose')];
  if (name === 'doctor') {
    const health = await doctor(cleaner, place);
    const text = asJson ? toJson(health) : renderHealth(health, view);
    return { ok: health.problems.length === 0, text, failure: 'report' };
  }

  const named = operands.map((word) => attachmentNamed(word, place));
  if (name === 'detach' && named[0]) {
    const change = await detach(named[0], dryRun);
    return {
      ok: true,
      text: asJson ? toJson(change) : renderDetach(change, named[0].agent, verbose, view),
    };
  }

  const scratch = !flags.has('no-scratch');
  if (!scratch && flags.has('allow-scratch'))
    throw usageError('--allow-scratch and --no-scratch contradict each other.', usage);
  // A home that the cleaner refuses gets no copy of the hook. Other faults are for `doctor`.
  await cleaner.settings().catch((error: unknown) => {
    if (!isHermesError(error) || hasErrorCode(error, 'unsafe-home')) throw error;
  });

  const ui = asJson ? undefined : invocation.ui;
  const chosen = named.length > 0 ? named : await chooseInstalled(place, ui);
  const reports = [];
  let ok = true;
  for (const attachment of chosen) {
    const needsConsent = scratch && !(await hasScratchConsent(attachment));
    let allowScratch: boolean | undefined = !needsConsent || flags.has('allow-scratch');
    if (!allowScratch && ui && !dryRun) {
      process.stdout.write(`${renderRequest(attachment, view)}\n`);
      allowScratch = await ui.ask('Allow that?');
    }
    if (allowScratch === undefined) break;
    const change = await attach(attachment, { scratch, allowScratch, dryRun });
    ok &&= !change.addByHand;
    const { agent } = attachment;
    reports.push(asJson ? toJson(change) : renderAttach(change, agent, { scratch, verbose }, view));
  }
  return { ok, text: paragraphs(...reports) || 'Nothing was attached.', failure: 'report' };
}

function attachmentNamed(name: string, place: Place): Attachment {
  const agent = AGENTS.get(name);
  if (agent) return new Attachment(name, agent, place);
  throw new AgentError(
    'usage',
    `"${name}" is not an agent that this knows.`,
    didYouMean(name, NAMES) ?? `The agents are ${NAMES.join(', ')}.`,
  );
}

async function chooseInstalled(place: Place, ui?: Terminal): Promise<Attachment[]> {
  const found = [...AGENTS].filter(([, agent]) => isInstalled(agent, place));
  const names = found.map(([name]) => name);
  if (!ui || found.length === 0) {
    throw new AgentError(
      'usage',
      found.length > 0 ? `Found ${names.join(', ')}.` : `Found none of ${NAMES.join(', ')}.`,
      `Name the agent to attach: ${place.invokedAs} attach ${names[0] ?? '<agent>'}`,
    );
  }
  const choices = found.map(([value, { title }]) => ({ value, label: title }));
  const ticked = await ui.select('Clean up after which agents?', choices, names);
  return (ticked ?? []).map((name) => attachmentNamed(name, place));
}
