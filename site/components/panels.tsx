// Containers: cards, disclosures and dialogs.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isFeatureVisible, UnfilteredContext, visibleFeatures } from "./Feature.tsx";
import { Button } from "./fields.tsx";

interface TitledProps {
  title: string;
  children: ComponentChildren;
}

interface CardProps extends TitledProps {
  /** A guide shows this card as the feature `card:NAME`. */
  name?: string;
  wide?: boolean;
}

export function Card({ title, children, name, wide }: CardProps): VNode | null {
  if (!isFeatureVisible(`card:${name}`)) return null;
  return (
    <section class={wide ? "card wide" : "card"}>
      <h2>{title}</h2>
      <UnfilteredContext.Provider value>{children}</UnfilteredContext.Provider>
    </section>
  );
}

interface DisclosureProps extends TitledProps {
  /** Summarizes the settings inside, so that they stay visible when it is closed. */
  currentValue?: string;
  open?: boolean;
  opensInPrint?: boolean;
}

export function Disclosure(props: DisclosureProps): VNode {
  const { title, currentValue, children, open, opensInPrint } = props;
  const [isInitiallyOpen] = useState(open);
  const detailsRef = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const details = detailsRef.current;
    if (!opensInPrint || !details) return;
    const controller = new AbortController();
    const openForPrint = () => {
      if (details.open) return;
      details.open = true;
      addEventListener("afterprint", () => details.removeAttribute("open"), { once: true });
    };
    addEventListener("beforeprint", openForPrint, controller);
    return () => controller.abort();
  }, [opensInPrint]);
  return (
    <details ref={detailsRef} class="disclosure" open={isInitiallyOpen}>
      <summary>
        {title} {currentValue && <span class="disclosure-value">{currentValue}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A Disclosure of lesson options. In a guide, its visible controls are shown directly. */
export function OptionGroup(props: DisclosureProps): ComponentChildren {
  return visibleFeatures.value ? props.children : <Disclosure opensInPrint {...props} />;
}

export function Dialog({
  title,
  children,
  variant,
  onClose,
}: TitledProps & { variant: string | undefined; onClose: () => void }): VNode {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={variant} aria-labelledby={id} onClose={onClose}>
      <div class="row spread">
        <h2 id={id}>{title}</h2>
        <Button variant="quiet" onClick={() => dialog.current?.close()}>
          Close
        </Button>
      </div>
      <div class="stack">
        <UnfilteredContext.Provider value>{children}</UnfilteredContext.Provider>
      </div>
    </dialog>
  );
}

/** A button and its dialog, whose contents exist only while it is open. */
export function DialogButton({
  buttonLabel,
  title,
  children,
  variant = "quiet",
  wide = false,
}: TitledProps & { buttonLabel: ComponentChildren; variant?: string; wide?: boolean }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} onClick={() => setOpen(true)}>
        {buttonLabel}
      </Button>
      {open && (
        <Dialog title={title} variant={wide ? "wide" : undefined} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

export const closeDialog = (): void => document.querySelector("dialog")?.close();

export function ScrollArea({ title, children }: TitledProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <figure class="scroll-area" tabIndex={0} aria-label={title}>
      {children}
    </figure>
  );
}
