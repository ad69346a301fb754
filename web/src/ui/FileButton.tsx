import { useRef, useState } from "preact/hooks";
import type { ResultsFile } from "topboard";
import { readFiles, unreadableFile } from "../state/files";
import { Button } from "./Button";
import type { IconName } from "./Icon";

interface Props {
  onFiles: (files: ResultsFile[]) => void;
  icon: IconName;
  kind?: "primary";
  children: string;
}

export function FileButton({ onFiles, icon, kind, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<"reading" | "failed">();
  const take = async (list: FileList) => {
    setState("reading");
    const files = await readFiles(list).catch(() => undefined);
    if (files) onFiles(files);
    setState(files ? undefined : "failed");
  };
  return (
    <>
      <Button icon={icon} kind={kind} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-busy={state === "reading"}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) void take(input.files);
          input.value = ""; // So that the same file, saved again, can be picked again.
        }}
      />
      {state === "failed" && (
        <p class="error" role="alert">
          {unreadableFile}
        </p>
      )}
    </>
  );
}
