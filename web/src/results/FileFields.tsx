import { TextField } from "../ui/fields";
import type { Form } from "../ui/form";

const encodings = ["windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254"];

/** The settings for reading a file of either game. */
export function FileFields({ form }: { form: Form }) {
  return (
    <>
      <TextField
        {...form.bind("event")}
        label="Which event, if the file has several"
        keyboard="numeric"
        placeholder="1"
      />
      <TextField
        {...form.bind("encoding")}
        label="Encoding, if names come out wrong"
        placeholder="Automatic"
        suggestions={encodings}
      />
    </>
  );
}
