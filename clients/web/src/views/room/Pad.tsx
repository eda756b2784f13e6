import { useSignal } from "@preact/signals";
import { codeProblem, digitsOf, tidy } from "picafija";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Marks } from "../../state/room/notes";
import { hasColours, type Variant } from "../../state/variant";
import { t } from "../../text";
import { describeCodeProblem } from "../../text/variant";
import { Code } from "../parts/Code";
import { Icon } from "../parts/Icon";
import { keepFocus } from "../parts/Segments";
import { DigitKey } from "./DigitKey";

/** The line below the field. */
export interface Note {
  text: string;
  tone?: "caution" | "problem";
}

interface Props {
  /** The field's name. */
  label: string;
  /** The name of the button that sends. */
  action: string;
  variant: Variant;
  code: string;
  /** Whether the code can be sent now. It can be typed at any time, unless it `isLocked`. */
  maySend: boolean;
  isLocked?: boolean;
  /** What to say when nothing is wrong with the code. */
  note: Note;
  /** The key below Erase. */
  extraKey: JSX.Element;
  marks?: Marks;
  /** Whether a tap on a digit marks it, and types nothing. */
  isMarking?: boolean;
  onMark?: (digit: string) => void;
  onChange: (code: string) => void;
  onSend: () => void;
}

/** A code, by keys, keyboard or paste. It is the same size whatever it says. */
export function Pad(props: Props): JSX.Element {
  const { variant, code, maySend, isLocked, marks, isMarking, onMark } = props;
  const field = useRef<HTMLInputElement>(null);
  const noteId = useId();
  /** The code that was last sent too short, since until then it may only be unfinished. */
  const cutShort = useSignal<string | undefined>(undefined);
  useTypingFromAnywhere(field);

  const { length } = variant;
  const problem = describeCodeProblem(code, variant);
  const isUnfinished = codeProblem(code, variant) === "CODE_WRONG_LENGTH" && code.length < length;
  const isWrong = problem !== undefined && (!isUnfinished || cutShort.value === code);
  const note: Note = isWrong ? { text: problem, tone: "problem" } : props.note;

  const write = (next: string): void => {
    cutShort.value = undefined;
    if (!isLocked) props.onChange(next);
  };
  const press = (digit: string): void => {
    if (isMarking) onMark?.(digit);
    else if (code.length < length) write(code + digit);
  };
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const tidied = tidy(currentTarget.value);
    if (tidied !== currentTarget.value) currentTarget.value = tidied;
    write(tidied);
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    // An empty field is what the second tap of a double tap finds.
    if (problem && code) cutShort.value = code;
    if (!problem && maySend) props.onSend();
  };
  /** A click on any key leaves the focus in the field, so that Enter sends and Backspace erases. */
  const focusField = (event: MouseEvent): void => {
    if (event.target === field.current) return;
    keepFocus(event);
    field.current?.focus({ preventScroll: true });
  };
  const [upperRow, lowerRow] = rowsOf(variant);
  const keys = (digits: string[]): JSX.Element => (
    <div class="keys">
      {digits.map((digit) => (
        <DigitKey
          key={digit}
          digit={digit}
          variant={variant}
          mark={marks?.[digit]}
          onPress={press}
          onHold={onMark}
        />
      ))}
    </div>
  );

  return (
    <form class={isMarking ? "pad marking" : "pad"} onSubmit={onSubmit} onMouseDown={focusField}>
      {/* The keys stand in for a phone's keyboard, which would cover the board. */}
      <input
        ref={field}
        class={length > 4 ? "digits long" : "digits"}
        inputMode="none"
        autocomplete="off"
        placeholder={"·".repeat(length)}
        aria-label={props.label}
        aria-describedby={noteId}
        aria-invalid={isWrong}
        readOnly={isLocked}
        value={code}
        onInput={onInput}
      />
      {hasColours(variant) && (!problem || isUnfinished) && (
        <div class="slots" aria-hidden="true">
          <Code code={code.padEnd(length)} variant={variant} />
        </div>
      )}
      <button type="submit" class="primary" disabled={!maySend}>
        {props.action}
      </button>
      <p id={noteId} class={`note ${note.tone ?? ""}`} aria-live="polite">
        {note.text}
      </p>
      {keys(upperRow)}
      <button type="button" aria-label={t().erase} onClick={() => write(code.slice(0, -1))}>
        <Icon name="erase" />
      </button>
      {keys(lowerRow)}
      {props.extraKey}
    </form>
  );
}

/** A variant's digits in two rows. The zero comes last, as on a keyboard. */
function rowsOf(variant: Variant): [string[], string[]] {
  const digits = [..."1234567890"].filter((digit) => digitsOf(variant).includes(digit));
  const half = Math.ceil(digits.length / 2);
  return [digits.slice(0, half), digits.slice(half)];
}

/** Gives the field the keys that are meant for it, wherever on the board the focus is. */
function useTypingFromAnywhere(field: { current: HTMLInputElement | null }): void {
  useEffect(() => {
    const focus = (): void => field.current?.focus({ preventScroll: true });
    const onKey = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const within = (selector: string): boolean => !!(target as Element).closest?.(selector);
      if (ctrlKey || metaKey || altKey || within("dialog, .pad input")) return;
      const isForTheField = key === "Enter" ? !within("a, button") : /^(\d|Backspace)$/.test(key);
      if (isForTheField) focus();
    };
    // A frame must not take the focus from the page around it.
    if (document.activeElement === document.body && document.hasFocus()) focus();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [field]);
}
