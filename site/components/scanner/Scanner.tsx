// A viewfinder that reads one QR code after another, and reports the result of each.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, ErrorMessage } from "../fields.tsx";
import { closeCamera, listCameraIds, openCamera, scanFrames } from "./camera.ts";
import "./scanner.css";

export interface ScanResult {
  status: "added" | "duplicate" | "rejected";
  message: string;
}

type ScanHandler = (text: string) => ScanResult | Promise<ScanResult>;

/** A code is reported again only after it has been out of the frame for this long. */
const REPEAT_TIMEOUT_MS = 2500;
const NO_CAMERA = "No camera was found on this device. You can still type or paste the lines.";
const CAMERA_ERRORS: Record<string, string> = {
  NotFoundError: NO_CAMERA,
  OverconstrainedError: NO_CAMERA,
  NotAllowedError:
    "Permission to use the camera was denied. Allow it in the browser’s settings for this site, or type or paste the lines.",
  SecurityError:
    "Browsers allow the camera only on an https address or on localhost. You can still type or paste the lines.",
};
const SCAN_FAILED =
  "The scanner could not load. Check the connection and try again, or type or paste the lines.";
const CAMERA_UNAVAILABLE =
  "The camera is not available: another program may be using it. You can still type or paste the lines.";

function Viewfinder({ onScan }: { onScan: ScanHandler }): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const latestOnScan = useRef(onScan);
  latestOnScan.current = onScan;
  const [deviceId, setDeviceId] = useState<string>();
  const [camera, setCamera] = useState<{ nextId?: string; isMirrored: boolean }>();
  const [errorText, setErrorText] = useState("");
  const [results, setResults] = useState<ScanResult[]>([]);

  useEffect(() => {
    const controller = new AbortController();
    const lastSeenTimes = new Map<string, number>();
    const handleCode = async (text: string) => {
      if (performance.now() - (lastSeenTimes.get(text) ?? -Infinity) > REPEAT_TIMEOUT_MS) {
        const result = await latestOnScan.current(text);
        setResults((previous) => [...previous, result]);
      }
      lastSeenTimes.set(text, performance.now());
    };
    const handleFailure = (text: string) => {
      if (!controller.signal.aborted) setErrorText(text);
      controller.abort();
    };
    const startScanning = async () => {
      const stream = await openCamera(deviceId);
      if (controller.signal.aborted || !video.current) return closeCamera(stream);
      controller.signal.addEventListener("abort", () => closeCamera(stream));
      video.current.srcObject = stream;
      const [track] = stream.getVideoTracks();
      track?.addEventListener("ended", () => handleFailure(CAMERA_UNAVAILABLE));
      scanFrames(video.current, handleCode, controller.signal).catch(() =>
        handleFailure(SCAN_FAILED),
      );
      const { deviceId: currentId = "", facingMode } = track?.getSettings() ?? {};
      const ids = await listCameraIds();
      setCamera({
        nextId: ids.length > 1 ? ids[(ids.indexOf(currentId) + 1) % ids.length] : undefined,
        isMirrored: facingMode !== "environment",
      });
    };
    startScanning().catch((error: Error) =>
      handleFailure(CAMERA_ERRORS[error.name] ?? CAMERA_UNAVAILABLE),
    );
    return () => controller.abort();
  }, [deviceId]);

  const result = results.at(-1);
  const addedCount = results.filter(({ status }) => status === "added").length;
  const prompt = camera ? "Hold a phone’s code up to the camera." : "Waiting for the camera…";
  if (errorText) return <ErrorMessage text={errorText} />;
  return (
    <div class="viewfinder" data-scan={result?.status}>
      <video ref={video} class={camera?.isMirrored ? "mirrored" : ""} autoplay muted playsInline />
      {result && <span key={results.length} class="scan-flash" />}
      <p role="status">{result?.message ?? prompt}</p>
      {addedCount > 0 && <span class="scan-count">{addedCount} scanned</span>}
      {camera?.nextId && (
        <Button variant="chip" onClick={() => setDeviceId(camera.nextId)}>
          Switch camera
        </Button>
      )}
    </div>
  );
}

/** The camera is on only between the two presses of the button. */
export function Scanner({
  buttonLabel,
  onScan,
}: {
  buttonLabel: string;
  onScan: ScanHandler;
}): VNode {
  const [isScanning, setIsScanning] = useState(false);
  return (
    <div class={isScanning ? "scanner active" : "scanner"}>
      <Button onClick={() => setIsScanning(!isScanning)}>
        {isScanning ? "Stop scanning" : buttonLabel}
      </Button>
      {isScanning && <Viewfinder onScan={onScan} />}
    </div>
  );
}
