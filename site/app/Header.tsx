import type { VNode } from "preact";
import { Button } from "../components/fields.tsx";
import { Icon } from "../components/Icon.tsx";
import { DialogButton } from "../components/panels.tsx";
import { displayMode, isAnswerRequested, isProjector } from "../state/preferences.ts";
import { Navigation } from "./Navigation.tsx";
import { Settings } from "./Settings.tsx";
import { Share } from "./Share.tsx";

function ActionLabel({ icon, text }: { icon: "projector" | "share" | "settings"; text: string }) {
  return (
    <>
      <Icon name={icon} />
      <span class="action-label">{text}</span>
    </>
  );
}

function toggleProjector(): void {
  displayMode.value = isProjector.value ? "standard" : "projector";
  isAnswerRequested.value = false;
}

export function Header(): VNode {
  return (
    <header>
      <a class="brand" href="#/course">
        <img src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} alt="" />
        <span>Small Worlds</span>
      </a>
      <Navigation />
      <div class="actions">
        <Button variant="quiet projector-toggle" onClick={toggleProjector}>
          <ActionLabel
            icon="projector"
            text={isProjector.value ? "Leave projector" : "Projector"}
          />
        </Button>
        <DialogButton buttonLabel={<ActionLabel icon="share" text="Share" />} title="Share or save">
          <Share />
        </DialogButton>
        <DialogButton
          buttonLabel={<ActionLabel icon="settings" text="Settings" />}
          title="Settings"
        >
          <Settings />
        </DialogButton>
      </div>
    </header>
  );
}
