import { Button, FileButton } from '@mantine/core';
import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { complain } from './actions.tsx';

export function Dropzone({
  onFile,
  children,
}: {
  onFile: (file: File) => void;
  children: ReactNode;
}) {
  const [isOver, setOver] = useState(false);
  // A new input each time, so that the same file can be chosen again.
  const [round, setRound] = useState(0);
  const take = (file: File | null | undefined) => {
    setOver(false);
    setRound(round + 1);
    if (file) onFile(file);
  };
  return (
    <div
      className="dropzone state"
      data-over={isOver}
      onDragLeave={() => setOver(false)}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDrop={(event) => {
        event.preventDefault();
        const [file, another] = event.dataTransfer.files;
        if (another) complain('Drop one file at a time. None of these was taken.');
        take(another ? null : file);
      }}
    >
      <Upload size={22} className="muted" />
      <strong>Drop a file here</strong>
      <p className="muted">{children}</p>
      <FileButton key={round} onChange={take}>
        {(props) => (
          <Button {...props} variant="default">
            Choose a file
          </Button>
        )}
      </FileButton>
    </div>
  );
}
