import type { JSX } from "preact";
import { hashOf, linkTo } from "../../state/route";
import { t } from "../../text";
import { inHalves } from "../../text/figures";
import { CopyButton } from "../parts/CopyButton";
import { LinkField } from "../parts/LinkField";
import { later } from "../parts/later";
import { ShareButton } from "../parts/ShareButton";

const QrCode = later(async () => (await import("../parts/QrCode")).QrCode);

const LOCAL_ONLY = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

interface Props {
  code: string;
  /** What the code is of. By default, a room. */
  screen?: "room" | "tournament";
  title?: string;
}

/** The ways to pass on a code: to read it out, to send its link, or to have it scanned. */
export function Invite({ code, screen = "room", title = t().invite }: Props): JSX.Element {
  const url = linkTo(hashOf({ screen, code }));
  return (
    <div class="invite">
      <div class="column">
        <h2>{title}</h2>
        <p class="digits" title={screen === "room" ? t().roomCode : undefined} translate={false}>
          {inHalves(code)}
        </p>
        <div class="row">
          <CopyButton text={url} label={t().copy} />
          <ShareButton text={t().shareText} url={url} />
        </div>
      </div>
      <div class="qr-place">
        <QrCode text={url} label={t().qr} />
      </div>
      <LinkField url={url} label={t().inviteLink} />
      {LOCAL_ONLY && <p class="hint">{t().localOnly(location.port || "50051")}</p>}
    </div>
  );
}
