import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { roomLink } from "../state/route";
import { t } from "../text";
import { CopyButton } from "./CopyButton";
import { ShareButton } from "./ShareButton";

const LOCAL_ONLY = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

export function Invite({ code }: { code: string }): JSX.Element {
  const url = roomLink(code);
  return (
    <section class="card invite">
      <div>
        <h2>{t().invite}</h2>
        <p class="hint">{t().roomCode}</p>
        <p class="digits">
          {code.slice(0, 4)}-{code.slice(4)}
        </p>
      </div>
      <QrCode text={url} />
      <input
        readOnly
        aria-label={t().inviteLink}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <CopyButton text={url} label={t().copy} />
        <ShareButton text={t().shareText} url={url} />
      </div>
      {LOCAL_ONLY && <p class="hint">{t().localOnly}</p>}
    </section>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const path = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().qr}>
      <path d={path} />
    </svg>
  );
}
