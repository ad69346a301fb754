import type { ResultsFile } from "topboard";
import { Button } from "./Button";

interface Props {
  files: readonly ResultsFile[];
  onChange: (files: ResultsFile[]) => void;
}

export function FileList({ files, onChange }: Props) {
  if (files.length === 0) return null;
  return (
    <ul class="items" aria-label="Files">
      {files.map((file, index) => (
        <li key={index}>
          <span>{file.name}</span>
          <Button
            icon="close"
            kind="quiet"
            label={`Remove ${file.name}`}
            onClick={() => onChange(files.filter((other) => other !== file))}
          />
        </li>
      ))}
    </ul>
  );
}
