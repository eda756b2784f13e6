import { useSignal } from "@preact/signals";
import { codeProblem, tidy } from "picafija";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Marks } from "../../state/room/notes";
import { t } from "../../text";
import { Icon } from "../parts/Icon";
import { keepFocus } from "../parts/Segments";
import { DigitKey } from "./DigitKey";

const LENGTH = 4;
const ROWS = [[..."12345"], [..."67890"]];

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

/** Four digits, by keys, keyboard or paste. It is the same size whatever it says. */
export function Pad(props: Props): JSX.Element {
  const { code, maySend, isLocked, marks, isMarking, onMark } = props;
  const field = useRef<HTMLInputElement>(null);
  const noteId = useId();
  /** The code that was last sent too short, since until then it may only be unfinished. */
  const cutShort = useSignal<string | undefined>(undefined);
  useTypingFromAnywhere(field);

  const problem = codeProblem(code);
  const isUnfinished = problem === "CODE_WRONG_LENGTH" && code.length < LENGTH;
  const isWrong = problem !== undefined && (!isUnfinished || cutShort.value === code);
  const note: Note = isWrong ? { text: t()[problem], tone: "problem" } : props.note;

  const write = (next: string): void => {
    cutShort.value = undefined;
    if (!isLocked) props.onChange(next);
  };
  const press = (digit: string): void => {
    if (isMarking) onMark?.(digit);
    else if (code.length < LENGTH) write(code + digit);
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
  const keys = (digits: string[] = []): JSX.Element[] =>
    digits.map((digit) => (
      <DigitKey key={digit} digit={digit} mark={marks?.[digit]} onPress={press} onHold={onMark} />
    ));

  return (
    <form class={isMarking ? "pad marking" : "pad"} onSubmit={onSubmit} onMouseDown={focusField}>
      {/* The keys stand in for a phone's keyboard, which would cover the board. */}
      <input
        ref={field}
        class="digits"
        inputMode="none"
        autocomplete="off"
        placeholder="····"
        aria-label={props.label}
        aria-describedby={noteId}
        aria-invalid={isWrong}
        readOnly={isLocked}
        value={code}
        onInput={onInput}
      />
      <button type="submit" class="primary" disabled={!maySend}>
        {props.action}
      </button>
      <p id={noteId} class={`note ${note.tone ?? ""}`} aria-live="polite">
        {note.text}
      </p>
      {keys(ROWS[0])}
      <button type="button" aria-label={t().erase} onClick={() => write(code.slice(0, -1))}>
        <Icon name="erase" />
      </button>
      {keys(ROWS[1])}
      {props.extraKey}
    </form>
  );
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
