import type { JSX } from "preact";

interface Props<Choice> {
  label: string;
  choices: [Choice, string][];
  chosen: Choice;
  /** Whether a choice can be made now. By default each can. */
  allows?: (choice: Choice) => boolean;
  onChoose: (choice: Choice) => void;
}

/** A row of buttons of which one is pressed. */
export function Segments<Choice>({
  label,
  choices,
  chosen,
  allows,
  onChoose,
}: Props<Choice>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([choice, name]) => (
        <button
          key={String(choice)}
          type="button"
          aria-pressed={choice === chosen}
          disabled={allows && !allows(choice)}
          onMouseDown={keepFocus}
          onClick={() => onChoose(choice)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** Has a click leave the focus where it is, so that Enter does not press that button again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
