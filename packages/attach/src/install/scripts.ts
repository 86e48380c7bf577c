// The shell and Perl code that runs for each hook. Starting Node would cost more than all the rest.
import { quoteArgument } from '@hermes/plugin-api';
import { MISSED_CHECKS } from '../folder/lease';
import { SHARED_PROTECTIONS } from '../folder/protections';
import { GIVE_UP_MS } from '../wire';

/** What the hook script prints when not even the Node client runs. */
export interface Refusal {
  /** The hook's arguments. */
  words: string[];
  /** It is printed only if a host has protected one of these, or if that is not known. */
  protections: string[];
  answer: string;
}

export interface ScriptOptions {
  /** A change of this file may change what is protected. Without it, nothing is ever refused. */
  configFile?: string;
  refusals?: Refusal[];
  /** The hook's command does not start with `exec`, so a shell may stand between it and the agent. */
  skipsShell?: boolean;
}

/** The exit code of the Perl client when it has read the input, and Node could not take over. */
const INPUT_TAKEN = 3;

const SKIP_SHELL = `
[ -r /proc/$PPID/stat ] && read -r _ name _ parent _ </proc/$PPID/stat
case $name in '(sh)' | '(dash)') agent=$parent ;; esac`;

export function hookScript({ configFile, refusals = [], skipsShell }: ScriptOptions): string {
  return `# Passes a hook's event to the host of the agent that runs it. Attaching again rewrites this file.
case $0 in /*) folder=\${0%/*} ;; *) folder=~/\${0%/*} ;; esac
agent=$PPID machine=$HOSTNAME name= status=1${skipsShell ? SKIP_SHELL : ''}
[ -r /proc/sys/kernel/hostname ] && read -r machine </proc/sys/kernel/hostname
if [ -S "$folder/run/$machine-$agent.sock" ]; then
  LC_ALL=C PERL5OPT= PERLIO= PERL_UNICODE=0 perl "$folder/ask.pl" \\
    "$folder" "$machine-$agent" "$agent" "$PWD" "$@" 2>/dev/null && exit 0
  status=$?
fi
[ $status != ${INPUT_TAKEN} ] && /bin/sh "$folder/run.sh" client.cjs "$folder" "$agent" '' "$@" 2>/dev/null && exit 0
cat >/dev/null
${configFile === undefined ? '' : refuse(configFile, refusals)}exit 0
`;
}

function refuse(configFile: string, refusals: Refusal[]): string {
  const cases = refusals.map(({ words, protections, answer }) => {
    const test = protections.map((word) => `protects ${quoteArgument(word)}`).join(' || ');
    return `  ${quoteArgument(words.join(' '))}) { ${test}; } && printf '%s\\n' ${quoteArgument(answer)} ;;\n`;
  });
  return `protects() {
  list=$folder/${SHARED_PROTECTIONS}
  [ ! -r "$list" ] || [ ${quoteArgument(configFile)} -nt "$list" ] && return
  read -r words <"$list"
  case " $words " in *" $1 "*) ;; *) false ;; esac
}
case $* in
${cases.join('')}esac
`;
}

/** It uses no module, since loading one would take longer than the request. */
export const PERL_CLIENT = String.raw`# Sends stdin to a running host, and prints its answer. If nobody listens, stdin stays unread.
($folder, $host, $agent, $cwd, @words) = @ARGV;
# The path of a socket may have only about 100 bytes.
chdir "$folder/run" or exit 1;
socket HOST, 1, 1, 0;
connect HOST, $^O eq 'linux' ? pack('S a108', 1, "$host.sock") : pack('C C a104', 106, 1, "$host.sock") or exit 1;
$input = do { local $/; <STDIN> };

# The Node client knows what to tell the agent.
sub fail {
  alarm 0;
  open NODE, '|-', '/bin/sh', "$folder/run.sh", 'client.cjs', $folder, $agent, $_[0], @words;
  print NODE $input;
  close NODE;
  exit($? ? ${INPUT_TAKEN} : 0);
}
$SIG{PIPE} = 'IGNORE';
$SIG{ALRM} = sub {
  $missed = (stat "$host.host")[9] > time ? 0 : $missed + 1;
  fail 'hung' if $missed >= ${MISSED_CHECKS} || time > $^T + ${GIVE_UP_MS / 1000};
  alarm 1;
};
alarm 1;

$head = join "\0", $cwd, @words;
select HOST;
$| = 1;
print length $head, ' ', length $input, "\n", $head, $input;
$answer = <HOST>;
$answer =~ /\A=(.*\n)\z/ or fail $answer =~ /\A!.*\n\z/ ? $answer : 'died';
alarm 0;
print STDOUT $1 if length $1 > 1;
`;

/** The script that runs a file of the current runtime. It holds Node's path, so that settings need not. */
export function runScript(node: string): string {
  return `# Runs a file of the current runtime. Attaching again rewrites this file.
node=${quoteArgument(node)}
[ -x "$node" ] || node=node
# This is meant for the user's own programs, and may name modules that only they have.
unset NODE_OPTIONS
file=\${0%/*}/runtime/current/dist/$1
shift
exec "$node" "$file" "$@"
`;
}
