import { useSignal } from "@preact/signals";
import { codeProblem, randomCode, tidy } from "picafija";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { t } from "../text";
import { Icon } from "./Icon";
import { DIGITS, type Marks } from "./Scratchpad";

interface Props {
  label: string;
  action: string;
  enabled: boolean;
  hint?: string;
  marks?: Marks;
  offerRandom?: boolean;
  /** Says whether the code was taken. If not, it stays to be put right. */
  onSubmit: (code: string) => Promise<boolean>;
}

/** Four digits, by keypad, keyboard or paste. */
export function CodeEntry({
  label,
  action,
  enabled,
  hint,
  marks,
  offerRandom,
  onSubmit,
}: Props): JSX.Element {
  const code = useSignal("");
  const submitted = useSignal(false);
  const input = useRef<HTMLInputElement>(null);
  const note = useId();
  const write = (text: string): void => {
    code.value = text;
    submitted.value = false;
  };

  useEffect(() => {
    if (!enabled) return;
    const focus = (): void => input.current?.focus({ preventScroll: true });
    if (document.activeElement === document.body) focus();
    // A digit typed anywhere on the page is meant for here.
    const onKey = (event: KeyboardEvent): void => {
      if (/^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [enabled]);

  const problem = codeProblem(code.value);
  const unfinished = problem === "CODE_WRONG_LENGTH" && code.value.length < 4 && !submitted.value;
  const complaint = problem && !unfinished ? t()[problem] : undefined;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    submitted.value = true;
    if (!problem && (await onSubmit(code.value))) write("");
  };
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const tidied = tidy(field.value);
    if (tidied !== field.value) field.value = tidied;
    write(tidied);
  };

  return (
    <form class="entry" onSubmit={submit}>
      <fieldset disabled={!enabled}>
        <div class="row">
          {/* The keypad stands in for a phone's keyboard, which would cover the board. */}
          <input
            ref={input}
            class="digits"
            inputMode="none"
            autocomplete="off"
            placeholder="····"
            aria-label={label}
            aria-describedby={note}
            aria-invalid={complaint !== undefined}
            value={code.value}
            onInput={onInput}
          />
          <button
            type="button"
            class="fit"
            aria-label={t().erase}
            onClick={() => write(code.value.slice(0, -1))}
          >
            <Icon name="erase" />
          </button>
        </div>
        <p id={note} class={complaint ? "problem" : "hint"} aria-live="polite">
          {complaint ?? hint}
        </p>
        <div class="keypad">
          {DIGITS.map((digit) => (
            <button
              key={digit}
              type="button"
              class={marks?.[digit]}
              onClick={() => code.value.length < 4 && write(code.value + digit)}
            >
              {digit}
            </button>
          ))}
        </div>
        <div class="row">
          {offerRandom && (
            <button type="button" class="fit" onClick={() => write(randomCode())}>
              {t().random}
            </button>
          )}
          <button type="submit" class="primary">
            {action}
          </button>
        </div>
      </fieldset>
    </form>
  );
}
