import { defineComponent, h, ref, watch, type VNode } from 'vue';

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** `options` are pairs of a value and its text. */
export function choice<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  change: (value: Value) => void,
): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        onChange={(event) => {
          change(options[Number(valueOf(event))][0]);
        }}
      >
        {options.map(([value, text], i) => (
          <option key={text} value={i} selected={value === chosen}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Writes a value to its field only when it changes, so that a redraw leaves alone what is being typed. */
const Entry = defineComponent(
  (props: { text: string }) => {
    const typed = ref(props.text);
    watch(
      () => props.text,
      (text) => (typed.value = text),
    );
    const keep = (event: Event) => (typed.value = valueOf(event));
    return () => <input value={typed.value} onInput={keep} />;
  },
  { props: ['text'] },
);

/** A whole number. One outside the limits is moved to the nearest. */
export function count(
  label: string,
  [min, max]: [number, number],
  value: number,
  change: (value: number) => void,
): VNode {
  const onChange = (event: Event): void => {
    const within = Math.min(max, Math.max(min, Math.round(Number(valueOf(event)))));
    const field = event.target as HTMLInputElement;
    field.value = String(within);
    field.dispatchEvent(new Event('input'));
    change(within);
  };
  return (
    <label class="field">
      <span>{label}</span>
      {h(Entry, { text: String(value), type: 'number', min, max, onChange })}
    </label>
  );
}

export function text(
  label: string,
  placeholder: string,
  value: string,
  change: (value: string) => void,
): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {h(Entry, {
        text: value,
        placeholder,
        onChange: (event: Event) => {
          change(valueOf(event));
        },
      })}
    </label>
  );
}
