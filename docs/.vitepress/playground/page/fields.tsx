import { defineComponent, h, ref, watch, type VNode, type VNodeChild } from 'vue';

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

/** A blank field gives `undefined`. */
export function text(
  label: string,
  placeholder: string,
  value: string | undefined,
  change: (value: string | undefined) => void,
): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {h(Entry, {
        text: value ?? '',
        placeholder,
        onChange: (event: Event) => {
          change(valueOf(event).trim() || undefined);
        },
      })}
    </label>
  );
}

export function button(label: string, press: () => void, kind = 'action'): VNode {
  return (
    <button class={kind} onClick={press}>
      {label}
    </button>
  );
}

export const alert = (message: string | undefined): VNodeChild =>
  message !== undefined && (
    <p class="error" role="alert">
      {message}
    </p>
  );
