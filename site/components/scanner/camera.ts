// Open a camera, and decode QR codes from its frames.
import type { DecodeQR } from "qr/decode.js";

const SCAN_INTERVAL_MS = 80;
const DECODE_TIME_LIMIT_MS = 30;

/** Rejects with a DOMException. Browsers omit `mediaDevices` from a page on plain http. */
export async function openCamera(deviceId: string | undefined): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw new DOMException("insecure context", "SecurityError");
  const camera = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
  return navigator.mediaDevices.getUserMedia({ video: { ...camera, width: 1280, height: 720 } });
}

export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

export async function listCameraIds(): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
}

function decodeFrame(
  video: HTMLVideoElement,
  context: CanvasRenderingContext2D,
  decodeQR: DecodeQR,
): string | null {
  const { videoWidth: width, videoHeight: height } = video;
  if (!width) return null;
  Object.assign(context.canvas, { width, height });
  context.drawImage(video, 0, 0);
  try {
    return decodeQR(context.getImageData(0, 0, width, height), {
      effort: Number.POSITIVE_INFINITY,
      timeLimit: DECODE_TIME_LIMIT_MS,
    });
  } catch {
    // decodeQR throws for every frame that has no readable code.
    return null;
  }
}

/** Await `onCode` for each frame of `video` that has a code, until `signal` aborts. */
export async function scanFrames(
  video: HTMLVideoElement,
  onCode: (text: string) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const { decodeQR } = await import("qr/decode.js");
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  while (context && !signal.aborted) {
    const text = decodeFrame(video, context, decodeQR);
    if (text) await onCode(text);
    await new Promise((resolve) => setTimeout(resolve, SCAN_INTERVAL_MS));
  }
}
