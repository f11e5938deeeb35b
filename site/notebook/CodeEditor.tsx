// A CodeMirror editor for one cell. Tab is not bound, so it always moves the focus.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showNotification } from "../state/notifications.ts";
import { MAX_SOURCE_LENGTH } from "./model.ts";

interface CodeEditorProps {
  label: string;
  language: "python" | "markdown";
  value: string;
  onChange: (value: string) => void;
  /** `shouldAdvance` is true for Shift+Enter, and false for Ctrl+Enter. */
  onSubmit?: (shouldAdvance: boolean) => void;
  /** One-based. */
  errorLine?: number | undefined;
}

const errorCompartment = new Compartment();

const PYTHON_EXTENSIONS: Extension = [
  pythonLanguage,
  lineNumbers(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of(closeBracketsKeymap),
  syntaxHighlighting(classHighlighter),
];

const lengthLimit = EditorState.changeFilter.of(({ newDoc }) => {
  if (newDoc.length <= MAX_SOURCE_LENGTH) return true;
  showNotification("That is too long for one cell. Add large data as a CSV file instead.");
  return false;
});

function createErrorMark({ doc }: EditorState, line: number | undefined): Extension {
  if (!line || line < 1 || line > doc.lines) return [];
  const mark = Decoration.line({ class: "error-line" }).range(doc.line(line).from);
  return EditorView.decorations.of(Decoration.set(mark));
}

export function CodeEditor(props: CodeEditorProps): VNode {
  const { label, language, value, errorLine } = props;
  const container = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latestProps = useRef(props);
  latestProps.current = props;

  useLayoutEffect(() => {
    const bindSubmit = (key: string, shouldAdvance: boolean) => ({
      key,
      run: () => {
        latestProps.current.onSubmit?.(shouldAdvance);
        return true;
      },
    });
    const view = new EditorView({
      parent: container.current as HTMLElement,
      doc: latestProps.current.value,
      extensions: [
        keymap.of([bindSubmit("Shift-Enter", true), bindSubmit("Mod-Enter", false)]),
        language === "python" ? PYTHON_EXTENSIONS : [],
        placeholder(language === "python" ? "Write Python here" : "Write a note, in Markdown"),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        lengthLimit,
        errorCompartment.of([]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const source = docChanged ? state.doc.toString() : undefined;
          if (source !== undefined && source !== latestProps.current.value)
            latestProps.current.onChange(source);
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [label, language]);

  // The value can also change in another tab.
  useLayoutEffect(() => {
    const view = editor.current;
    if (view && view.state.doc.toString() !== value)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value } });
  }, [value]);

  useLayoutEffect(() => {
    const view = editor.current;
    view?.dispatch({
      effects: errorCompartment.reconfigure(createErrorMark(view.state, errorLine)),
    });
  }, [errorLine]);

  return <div ref={container} class={`code-editor ${language}`} />;
}
