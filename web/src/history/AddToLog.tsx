import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { SessionForm, type Known } from "./SessionForm";

export function AddToLog(known: Known) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="trend" expanded={open} onClick={() => setOpen(!open)}>
        Add to my log
      </Button>
      {open && <SessionForm {...known} />}
    </>
  );
}
