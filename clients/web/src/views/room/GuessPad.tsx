import { useSignal } from "@preact/signals";
import { Seat } from "picafija";
import type { JSX } from "preact";
import type { Session } from "../../state/room/session";
import { isClassic, solves, variantOf } from "../../state/variant";
import { t } from "../../text";
import { Icon } from "../parts/Icon";
import { type Note, Pad } from "./Pad";

export function GuessPad({ session }: { session: Session }): JSX.Element {
  const { notes, guessing } = session;
  const { attempts, yourSeat } = session.room.value;
  const variant = variantOf(session.room.value);
  const draft = notes.draft.value;
  const isMarking = useSignal(false);
  /** Whether the player has tried to send a draft that they had played before. */
  const wasWarned = useSignal(false);
  const earlier = attempts.find(({ seat, guess }) => seat === yourSeat && guess === draft);
  const isSending = guessing.sending.value !== undefined;

  const send = (): void => {
    const isWarning = earlier !== undefined && !wasWarned.value;
    wasWarned.value = isWarning;
    if (isWarning) return;
    // The score must come into view.
    if (notes.filter.value !== yourSeat) notes.update({ filter: Seat.UNSPECIFIED });
    void guessing.send();
  };
  const write = (code: string): void => {
    wasWarned.value = false;
    isMarking.value = false;
    guessing.late.value = "";
    notes.update({ draft: code });
  };
  const note = (): Note => {
    if (isSending) return { text: t().sending };
    if (isMarking.value) return { text: t().markHint };
    if (wasWarned.value) return { text: t().pressAgain, tone: "caution" };
    if (earlier) return { text: t().playedBefore(earlier.turn), tone: "caution" };
    if (guessing.late.value) return { text: t().tooLate, tone: "caution" };
    if (!guessing.turn.value) return { text: attempts.some(solves) ? "" : t().prepareHint };
    return { text: isClassic(variant) ? "" : t().codeInBrief(variant) };
  };

  return (
    <Pad
      label={t().yourGuess}
      action={t().sendGuess}
      variant={variant}
      code={draft}
      maySend={guessing.turn.value !== undefined && !isSending}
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
