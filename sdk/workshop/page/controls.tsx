// The small parts that every panel is made of.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pixels } from '../../../core/engine/art/pixels.ts';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The newest answer. The last one stays until the next has come. */
export function useAnswer<T>(ask: () => Promise<T> | undefined, inputs: readonly unknown[]): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let isCurrent = true;
    ask()?.then((value) => isCurrent && setAnswer(() => value));
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return answer;
}

export function Picture({ pixels }: { pixels: Pixels | undefined }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { width = 1, height = 1, data = new Uint8Array(4) } = pixels ?? {};
    const context = canvas.current && Object.assign(canvas.current, { width, height }).getContext('2d');
    context?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [pixels]);
  return <canvas class="picture" ref={canvas} />;
}

export interface Choice {
  readonly value: string;
  readonly content: ComponentChildren;
  readonly title?: string;
}

interface ChoicesProps {
  readonly label: string;
  readonly look: 'tabs' | 'list' | 'segments' | 'swatches' | 'sheet';
  readonly choices: readonly Choice[];
  readonly value: string | undefined;
  onChange(value: string): void;
}

/** Radio buttons in several looks: one stop for Tab, and the arrow keys move among them. */
export function Choices({ label, look, choices, value, onChange }: ChoicesProps): VNode {
  const name = useId();
  return (
    <div class={`choices ${look}`} role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.value} title={choice.title}>
          <input
            type="radio"
            name={name}
            aria-label={choice.title}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.content}
        </label>
      ))}
    </div>
  );
}

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly title?: string;
  onChange(value: T): void;
}

interface InputProps extends FieldProps<string> {
  readonly placeholder?: string;
  /** Makes it a number. */
  readonly range?: { readonly min?: number; readonly max?: number; readonly step?: number | 'any' };
}

/** It reports on Enter or on leaving. What is being typed outlasts a redraw. */
export function Input({ label, value, title, placeholder, range, onChange }: InputProps): VNode {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field" title={title}>
      <span>{label}</span>
      <input
        {...(range ? { type: 'number' as const, ...range } : { type: 'text' as const })}
        value={typed ?? value}
        placeholder={placeholder}
        spellcheck={false}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          setTyped(undefined);
          onChange(currentTarget.value);
        }}
      />
    </label>
  );
}

interface SelectProps extends FieldProps<string> {
  /** Values, or values with their wording. */
  readonly options: readonly (string | readonly [value: string, text: string])[];
  /** The wording of an empty value, which comes first. */
  readonly none?: string;
}

export function Select({ label, value, title, options, none, onChange }: SelectProps): VNode {
  return (
    <label class="field" title={title}>
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {none !== undefined && <option value="">{none}</option>}
        {options.map((option) => {
          const [id, text] = typeof option === 'string' ? [option, option] : option;
          return (
            <option key={id} value={id}>
              {text}
            </option>
          );
        })}
      </select>
    </label>
  );
}

export function Toggle({ label, value, title, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="toggle" title={title}>
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
