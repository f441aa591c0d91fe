/** The options of the other stages that have a flag. */
const QUOTED_OR_OTHER =
  /"(?:[^"\\]|\\.)*"|(?<=or set )from\b|(?<=Pass it as )key\b|(?<=Pass )at\b|(?<=without )addTrees|^key(?= has)/g;

const respell = (message: string, options: RegExp, spell: (option: string) => string): string =>
  message.replace(options, (match) => (match.startsWith('"') ? match : spell(match)));

const asFlag = (option: string): string =>
  `--${option.replace(/\.|(?=[A-Z])/g, '-').toLowerCase()}`;

/** A library message with its options spelt as flags: `addTrees` becomes `--add-trees`. */
export function withFlagNames(message: string): string {
  return respell(message, QUOTED_OR_OTHER, asFlag);
}

/** A warning of training, for someone who has no config to edit. */
export function withoutConfig(message: string): string {
  return message
    .replace('set "vouched": true for', 'add --vouch for')
    .replace(
      'give it a "delay" in the config. Confirm the others with "vouched": true',
      'leave it out with --ignore, or give it a "delay" in a config from hm init. Confirm the others with --vouch',
    );
}
