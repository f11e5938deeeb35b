// File input, by picker or by drag and drop.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

type FileHandler = (file: File) => void;

export function FilePicker({ label, onFile }: { label: string; onFile: FileHandler }): VNode {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          // Otherwise selecting the same file again would fire no change event.
          input.value = "";
        }}
      />
    </label>
  );
}

/** Listens on the window, because the browser navigates to a file dropped elsewhere. */
export function useFileDrop(onFile: FileHandler): void {
  useEffect(() => {
    const handleDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onFile(file);
    };
    const controller = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, handleDrag, controller);
    return () => controller.abort();
  });
}
