// What `hm init` asks the user to confirm, each with the control that answers it.
import type { VNode, VNodeChild } from 'vue';
import type { Answers, Link } from '../protocol.js';
import { button, choice, text } from './fields.js';
import type { Session } from './session.js';

type Answer = (answers: Answers) => void;
type Arrival = 'vouched' | 'late' | undefined;

const ARRIVALS = [
  [undefined, 'Not sure'],
  ['vouched', 'Known in time'],
  ['late', 'Comes with the result'],
] as const;

const toggled = (names: string[], name: string, isIn: boolean): string[] => [
  ...names.filter((other) => other !== name),
  ...(isIn ? [name] : []),
];

function inputList({ inputs }: Link, isOwn: boolean, answers: Answers, answer: Answer): VNode {
  const { ignored = [], vouched = [], late = [] } = answers;
  const link = (label: string, changes: Answers): VNode =>
    button(
      label,
      () => {
        answer(changes);
      },
      'link',
    );
  const arrival = (name: string): VNode =>
    choice<Arrival>(
      `When ${name} is known`,
      ARRIVALS,
      vouched.includes(name) ? 'vouched' : late.includes(name) ? 'late' : undefined,
      (chosen) => {
        answer({
          vouched: toggled(vouched, name, chosen === 'vouched'),
          late: toggled(late, name, chosen === 'late'),
        });
      },
    );
  const used = inputs.filter((name) => !ignored.includes(name));
  return (
    <details open={isOwn}>
      <summary>
        Inputs: {used.length} of {inputs.length}
      </summary>
      {isOwn && (
        <p>
          These are in the target's own row. One that is measured with the result makes the test too
          kind, so say when each is known. Where you are not sure, only a near copy of the target is
          held back.
        </p>
      )}
      <p>
        {link('Tick all', { ignored: [] })} {link('Tick none', { ignored: inputs })}{' '}
        {isOwn &&
          link('The rest are known in time', {
            vouched: inputs.filter((name) => !late.includes(name)),
          })}
      </p>
      <div class="inputs">
        {inputs.map((name) => (
          <div key={name}>
            <label>
              <input
                type="checkbox"
                checked={used.includes(name)}
                onChange={() => {
                  answer({ ignored: toggled(ignored, name, used.includes(name)) });
                }}
              />
              {name}
            </label>
            {isOwn && used.includes(name) && arrival(name)}
          </div>
        ))}
      </div>
    </details>
  );
}

function controlOf(
  { table, delay }: Link,
  setting: Link['questions'][number]['setting'],
  answers: Answers,
  answer: Answer,
): VNodeChild {
  const set =
    <Key extends keyof Answers>(key: Key) =>
    (value: Answers[Key]): void => {
      answer({ [key]: value });
    };
  if (setting === 'delay') {
    return text(`Rows of ${table} arrive after`, delay ?? 'no delay', answers.delay, set('delay'));
  }
  if (setting === 'stamp') {
    const stamps = [
      [undefined, 'The start of a mean'],
      ['end', 'A moment, or the end of a mean'],
    ] as const;
    return choice(`A time in ${table} marks`, stamps, answers.stamp, set('stamp'));
  }
  const arrivals = [
    [undefined, 'Only for earlier keys'],
    ['withKey', "From its key's start"],
  ] as const;
  return setting && choice(`A row of ${table} is known`, arrivals, answers.arrives, set('arrives'));
}

function card(session: Session, link: Link, isOwn: boolean): VNode {
  const { table, summary, questions, inputs } = link;
  const answers = session.state.choices.tables[table] ?? {};
  const answer: Answer = (changes) => {
    session.answer(table, changes);
  };
  return (
    <div class={['card', { own: isOwn }]} key={table}>
      <h3>{table}</h3>
      <p class="hint">{summary}</p>
      {questions
        .filter(({ setting }) => setting !== 'vouched')
        .map(({ assumed, setting }) => [
          <p>{assumed}</p>,
          controlOf(link, setting, answers, answer),
        ])}
      {inputs.length > 0 && inputList(link, isOwn, answers, answer)}
    </div>
  );
}

export const questions = (session: Session, links: Link[]): VNodeChild =>
  links.length > 0 && (
    <section>
      <h2>Please confirm</h2>
      <p class="hint">
        A forecast may use only what had arrived by then, and files cannot show that.
      </p>
      <div class="cards">{links.map((link, i) => card(session, link, i === 0))}</div>
    </section>
  );
