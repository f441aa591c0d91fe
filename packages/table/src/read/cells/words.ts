import { Kind } from './kinds.js';

/** What historians, spreadsheets and programs write in place of a value. */
const FAULT = new RegExp(
  `^(${[
    '#[\\p{L}/0 _¡¿]+[!?]|#n/?[avd]|#{3,}|err:\\d+',
    '\\[-?\\d+\\] .*',
    'n/a|nan|nat|null|[-+]?(inf|infinity|∞)|-?1\\.#(inf|ind|qnan)\\d*',
    'bad (input|data|value|total|quality)|i/o timeout|no (data|sample|result|good data.*)',
    'calc (failed|off)|pt created|comm fail|scan off|intf shut|arc off-line|not connect(ed)?',
    '(over|under) range|out of serv(ice)?|unit down|tag not found',
  ].join('|')})$`,
  'iu',
);

/** The same, but a column of states or answers may mean them. */
const STATE =
  /^(shutdown|bad|error|failed|invalid|configure|questionable|missing|none|na|n\.a\.|n\.?d\.?|[-–—?*.]+)$/i;

/** The kind of trimmed text that is neither a number nor a time. */
export function wordKind(text: string): Kind {
  if (FAULT.test(text)) return Kind.fault;
  if (STATE.test(text)) return Kind.state;
  return /\d/.test(text) ? Kind.code : Kind.word;
}
