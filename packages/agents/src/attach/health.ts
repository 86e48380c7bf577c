// Finds what keeps an agent from running hooks that are in its settings.
import fs from 'node:fs';
import { switchedOff } from '../table/switches';
import type { Attachment, FoundHook } from './attachment';
import { readLastEvent } from './last-event';
import { Message } from './message';

/**
 * Checks the hooks that were found, which may serve another Hermes home. `attachCommand` is what the
 * user must type to repair them.
 */
export function checkHealth(attachment: Attachment, hooks: FoundHook[], attachCommand: string) {
  const { agent, owner, events, settings } = attachment;
  const problems = hooksTurnedOff(attachment);
  const warnings = [];
  const other = findOtherHome(attachment, hooks);
  const missing = events
    .map(({ name }) => name)
    .filter((name) => !hooks.some(({ key }) => key === name));

  if (other?.isInUse) {
    const text = `${agent.name} is attached to another Hermes home, ${other.home}. Run doctor with that home.`;
    warnings.push(new Message(text));
  } else if (other) {
    const text = `The hooks in ${settings.file} belong to ${other.home}, as happens when a profile is cloned or renamed. Run:`;
    problems.push(new Message(text, attachCommand));
  } else if (missing.length > 0) {
    const text = `${settings.file} lacks our hook for ${missing.join(', ')}. Run:`;
    problems.push(new Message(text, attachCommand));
  } else if (problems.length === 0 && !readLastEvent(owner.stateFolder, agent.name)) {
    warnings.push(new Message(`${agent.name} has sent no event yet. ${agent.approval}`));
  }
  return { servesThisHome: !other, problems, warnings };
}

/** Another Hermes home that the hooks name, and whether that home depends on them. */
export function findOtherHome({ agent, context }: Attachment, hooks: FoundHook[]) {
  const home = hooks
    .map(({ options }) => options?.home ?? context.home)
    .find((each) => each !== context.home);
  if (home === undefined) return undefined;
  // Where each home has its own settings, these are a copy, and the other home still has the original.
  return { home, isInUse: !agent.livesInHermesHome && fs.existsSync(home) };
}

/** A message for each setting that stops the agent from running the owner's hooks. */
export function hooksTurnedOff({ agent, owner, context }: Attachment): Message[] {
  return switchedOff(agent, owner.name, context).map((text) => new Message(text));
}
