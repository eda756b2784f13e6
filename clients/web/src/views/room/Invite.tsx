import type { JSX } from "preact";
import { hashOf, linkTo } from "../../state/route";
import { t } from "../../text";
import { CopyButton } from "../parts/CopyButton";
import { LinkField } from "../parts/LinkField";
import { later } from "../parts/later";
import { ShareButton } from "../parts/ShareButton";

const QrCode = later(async () => (await import("../parts/QrCode")).QrCode);

const LOCAL_ONLY = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

export function Invite({ code }: { code: string }): JSX.Element {
  const url = linkTo(hashOf({ screen: "room", code }));
  return (
    <div class="invite">
      <div class="column">
        <h2>{t().invite}</h2>
        <p class="digits" title={t().roomCode} translate={false}>
          {`${code.slice(0, 4)}-${code.slice(4)}`}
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
