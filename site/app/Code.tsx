// "Show the code": a script that gives the numbers on the screen.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, RadioGroup } from "../components/fields.tsx";
import { closeDialog, ScrollArea } from "../components/panels.tsx";
import { downloadFile, requestExport } from "../runtime/tasks.ts";
import { currentRoute } from "../state/route.ts";

export function Code(): VNode {
  const [format, setFormat] = useState<"r" | "py">("r");
  const [script, setScript] = useState("");
  useEffect(() => {
    setScript("");
    void requestExport({ format }).then((bytes) =>
      bytes ? setScript(new TextDecoder().decode(bytes)) : closeDialog(),
    );
  }, [format]);
  return (
    <>
      <div class="row spread">
        <RadioGroup
          label="Language"
          value={format}
          options={{ r: "Base R", py: "Python" }}
          onChange={setFormat}
        />
        <Button
          disabled={!script}
          onClick={() =>
            downloadFile(
              `small-worlds-${currentRoute.value}.${format === "r" ? "R" : "py"}`,
              script,
            )
          }
        >
          Save the script
        </Button>
      </div>
      <ScrollArea title="The script">
        <pre>{script || "Writing it…"}</pre>
      </ScrollArea>
    </>
  );
}
