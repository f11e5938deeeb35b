// A link to pass on, as a QR code and as text.
import type { VNode } from "preact";
import { CopyField } from "./fields.tsx";
import { QrCode } from "./QrCode.tsx";

const MAX_QR_BYTES = 2900; // the largest QR code holds 2,953

export function SharedLink({ label, link }: { label: string; link: string }): VNode {
  const isLoopback = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <>
      {link.length > MAX_QR_BYTES ? (
        <p class="note">This link is too long for a QR code.</p>
      ) : (
        <QrCode text={link} label="QR code of the link" />
      )}
      <CopyField label={label} value={link} />
      {isLoopback && (
        <p class="error-message">
          This address leads to this computer, so other devices cannot follow it.
        </p>
      )}
    </>
  );
}
