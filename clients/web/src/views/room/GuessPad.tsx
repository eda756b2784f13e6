import { Seat } from "picafija";
import type { JSX } from "preact";
import type { Session } from "../../state/room/session";
import { isClassic, solves, variantOf } from "../../state/variant";
import { t } from "../../text";
import { GuessKeys } from "./GuessKeys";
import type { Note } from "./Pad";

/** The keys for a guess, tied to a match's turns. */
export function GuessPad({ session }: { session: Session }): JSX.Element {
  const { notes, guessing } = session;
  const { attempts, yourSeat } = session.room.value;
  const variant = variantOf(session.room.value);

  const send = (): void => {
    // The score must come into view.
    if (notes.filter.value !== yourSeat) notes.update({ filter: Seat.UNSPECIFIED });
    void guessing.send();
  };
  const idleNote = (): Note => {
    if (guessing.late.value) return { text: t().tooLate, tone: "caution" };
    if (!guessing.turn.value) return { text: attempts.some(solves) ? "" : t().prepareHint };
    return { text: isClassic(variant) ? "" : t().codeInBrief(variant) };
  };

  return (
    <GuessKeys
      variant={variant}
      notes={notes}
      attempts={attempts.filter(({ seat }) => seat === yourSeat)}
      isTurn={guessing.turn.value !== undefined}
      isSending={guessing.sending.value !== undefined}
      idleNote={idleNote()}
      onWrite={() => (guessing.late.value = "")}
      onSend={send}
    />
  );
}
