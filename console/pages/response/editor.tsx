import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { styleNonce } from '../../theme.ts';
import './playbook.css';

interface EditorProps {
  text: string;
  onChange: (text: string) => void;
  faults: Schemas['PlaybookFault'][] | undefined;
  isReadOnly: boolean;
}

export function Editor({ text, onChange, faults, isReadOnly }: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const report = useEffectEvent((typed: string) => typed !== text && onChange(typed));
  const current = useEffectEvent(() => text);

  useEffect(() => {
    const extensions = [
      ...[lineNumbers(), lintGutter(), history(), yaml(), syntaxHighlighting(classHighlighter)],
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorView.cspNonce.of(styleNonce),
      EditorView.contentAttributes.of({ 'aria-label': 'The playbook, in YAML', tabindex: '0' }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && report(state.doc.toString()),
      ),
      EditorState.readOnly.of(isReadOnly),
    ];
    const made = (view.current = new EditorView({
      doc: current(),
      extensions,
      parent: parent.current ?? undefined,
    }));
    return () => made.destroy();
  }, [isReadOnly]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== text)
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  useEffect(() => {
    const state = view.current?.state;
    if (state && faults)
      view.current?.dispatch(
        setDiagnostics(
          state,
          faults.map((fault) => markOf(fault, state.doc)),
        ),
      );
  }, [faults]);

  return <div ref={parent} className="editor" />;
}

function markOf({ line, column, path, message }: Schemas['PlaybookFault'], doc: Text): Diagnostic {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return {
    from: Math.min(from + Math.max(column - 1, 0), to),
    to,
    severity: 'error',
    message: `${path} ${message}`,
  };
}

/** Left to do this, the browser would write style attributes, which the page's policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const isTyping = ['insertText', 'insertParagraph', 'insertLineBreak'].includes(inputType);
  if (!isTyping || view.state.selection.main.empty || view.state.readOnly) return false;
  view.dispatch(view.state.replaceSelection(data ?? '\n'), { userEvent: 'input.type' });
  return true;
}
