import type { VNode } from 'vue';
import type { Choices, Survey } from '../protocol.js';
import { choice, text } from './fields.js';
import type { Session } from './session.js';

const METHODS = [
  [undefined, 'Blend: usually best'],
  ['mars', 'MARS: quickest'],
  ['trees', 'Boosted trees'],
] as const;

export function taskControls(session: Session, { tables }: Survey): VNode {
  const { choices } = session.state;
  const set =
    <Key extends keyof Choices>(key: Key) =>
    (value: Choices[Key]): void => {
      session.choose({ [key]: value });
    };
  const targets = tables.flatMap(({ name: table, targets: columns }) =>
    columns.map(
      (column) => [{ table, column }, tables.length > 1 ? `${column} (${table})` : column] as const,
    ),
  );
  const target = targets.find(
    ([{ table, column }]) => table === choices.target?.table && column === choices.target.column,
  )?.[0];
  const own = tables.find(({ name }) => name === target?.table);
  return (
    <section>
      <h2>What to forecast</h2>
      <div class="fields">
        {choice<Choices['target']>(
          'Target',
          target ? targets : [[undefined, 'Choose a column'], ...targets],
          target,
          set('target'),
        )}
        {own &&
          choice<string | undefined>(
            'Its time',
            [[undefined, 'As the file shows'], ...own.times.map((name) => [name, name] as const)],
            choices.tables[own.name]?.time,
            (time) => {
              session.answer(own.name, { time });
            },
          )}
        {text('A result arrives after', 'such as 2 hours', choices.delay, set('delay'))}
        {text('Forecast ahead by', 'such as 30 minutes', choices.horizon, set('horizon'))}
        {choice<Choices['method']>('Method', METHODS, choices.method, set('method'))}
      </div>
      <p class="hint">Where a file has no times, give a number of rows.</p>
    </section>
  );
}
