import { useSignal } from "@preact/signals";
import type { Attempt } from "picafija";
import type { JSX } from "preact";
import type { Notes } from "../../state/room/notes";
import type { Variant } from "../../state/variant";
import { t } from "../../text";
import { Icon } from "../parts/Icon";
import { type Note, Pad } from "./Pad";

interface Props {
  variant: Variant;
  notes: Notes;
  /** The player's own. */
  attempts: Attempt[];
  isTurn: boolean;
  isSending: boolean;
  /** What to say when there is nothing to say of the draft or the marks. */
  idleNote: Note;
  /** Called when the player changes the draft. */
  onWrite: () => void;
  onSend: () => void;
}

/** The pad for a guess, in a match or a puzzle. It marks digits, and warns of a repeated guess. */
export function GuessKeys(props: Props): JSX.Element {
  const { notes, isSending } = props;
  const draft = notes.draft.value;
  const isMarking = useSignal(false);
  /** Whether the player has tried to send a draft that they had played before. */
  const wasWarned = useSignal(false);
  const earlier = props.attempts.find(({ guess }) => guess === draft);

  const send = (): void => {
    const isWarning = earlier !== undefined && !wasWarned.value;
    wasWarned.value = isWarning;
    if (!isWarning) props.onSend();
  };
  const write = (code: string): void => {
    wasWarned.value = false;
    isMarking.value = false;
    props.onWrite();
    notes.update({ draft: code });
  };
  const note = (): Note => {
    if (isSending) return { text: t().sending };
    if (isMarking.value) return { text: t().markHint };
    if (wasWarned.value) return { text: t().pressAgain, tone: "caution" };
    if (earlier) return { text: t().playedBefore(earlier.turn), tone: "caution" };
    return props.idleNote;
  };

  return (
    <Pad
      label={t().yourGuess}
      action={t().sendGuess}
      variant={props.variant}
      code={draft}
      maySend={props.isTurn && !isSending}
      isLocked={isSending}
      note={note()}
      extraKey={
        <button
          type="button"
          aria-label={t().mark}
          title={t().mark}
          aria-pressed={isMarking.value}
          onClick={() => (isMarking.value = !isMarking.value)}
        >
          <Icon name="pencil" />
        </button>
      }
      marks={notes.marks.value}
      isMarking={isMarking.value}
      onMark={(digit) => notes.cycleMark(digit)}
      onChange={write}
      onSend={send}
    />
  );
}
