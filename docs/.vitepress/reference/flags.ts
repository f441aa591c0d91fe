import type { program } from '../../../packages/cli/src/program.js';
import { code, sentence } from './words.js';

type Command = ReturnType<typeof program>;
type Option = Command['options'][number];

function describeOption({
  flags,
  description,
  argChoices,
  defaultValue,
  mandatory,
}: Option): string {
  const notes = [
    argChoices && `One of ${argChoices.map(code).join(', ')}.`,
    ['string', 'number'].includes(typeof defaultValue) && `Default: ${code(String(defaultValue))}.`,
    mandatory && 'Required.',
  ];
  return [`- ${code(flags)}:`, sentence(description), ...notes.filter(Boolean)].join(' ');
}

/** The heading of an option's group, without the colon that help gives it. */
const groupOf = ({ helpGroupHeading }: Option): string | undefined =>
  helpGroupHeading?.replace(/:$/, '');

/** A page with every command of a program. Flags in a group are shared, so they are listed once. */
export function flagsPage(hm: Command): string {
  const groups = new Map<string, { commands: Set<string>; lines: Set<string> }>();
  const sections = hm.commands.map((command) => {
    const name = `hm ${command.name()}`;
    const lines = command.registeredArguments.map(
      (argument) => `- ${code(argument.name())}: ${sentence(argument.description)}`,
    );
    for (const option of command.options.filter(({ hidden }) => !hidden)) {
      const heading = groupOf(option);
      if (heading === undefined) lines.push(describeOption(option));
      else {
        const group = groups.get(heading) ?? { commands: new Set(), lines: new Set() };
        group.commands.add(command.name());
        group.lines.add(describeOption(option));
        groups.set(heading, group);
      }
    }
    const usage = `    ${name} ${command.usage()}`;
    return [`## ${name}`, usage, sentence(command.description()), lines.join('\n')];
  });
  const shared = [...groups].map(([heading, { commands, lines }]) => [
    `## ${heading}`,
    `These are for ${[...commands].map(code).join(', ')}.`,
    [...lines].join('\n'),
  ]);
  return [
    '# All flags',
    'This page is made from the definitions behind `hm COMMAND --help`. [The guide to the command](cli.md) shows them at work.',
    ...sections.flat(),
    ...shared.flat(),
  ].join('\n\n');
}
