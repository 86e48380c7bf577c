import type { PluginPart } from '@hermes/plugin-api';

/** A line for each part that starts something, and one for each kind of the others that run. */
export function describeRunning(parts: PluginPart[]): string[] {
  const lines: string[] = [];
  const namesByKind = new Map<string, string[]>();
  for (const { kind, name, runs } of parts.filter((part) => part.running)) {
    if (runs) lines.push(`${kind} ${name}: ${runs}`);
    else namesByKind.set(kind, [...(namesByKind.get(kind) ?? []), name]);
  }
  for (const [kind, names] of namesByKind)
    lines.push(`${kind}${names.length > 1 ? 's' : ''} ${names.join(', ')}`);
  return lines;
}

/** A line for each part that does not run here, with the reason. */
export function describeNotRunning(parts: PluginPart[]): string[] {
  return parts.flatMap((part) => (part.running ? [] : `${part.kind} ${part.name}: ${part.reason}`));
}
