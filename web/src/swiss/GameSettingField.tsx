import { useState } from "preact/hooks";
import type { GameSetting } from "topboard";
import { SelectField, TextField } from "../ui/fields";
import { capitalised } from "../ui/words";

interface Props {
  setting: GameSetting;
  /** As it was typed or chosen, and empty for none. */
  chosen: string;
  /** The one in force where none is chosen: the file's, or else the game's usual one. */
  standing: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

const another = "another";

/** One of the points on which a game's programs differ. */
export function GameSettingField({ setting, chosen, standing, error, onChange }: Props) {
  const { title, description, values, usual, takes_number } = setting;
  const value = chosen || standing;
  const [wantsNumber, setWantsNumber] = useState(false);
  const typed = takes_number && (wantsNumber || !values.includes(value));
  const options = values.map((each) => ({
    value: each,
    label: `${capitalised(each)}${each === usual ? " (usual)" : ""}`,
  }));
  return (
    <>
      <SelectField
        label={title}
        hint={description}
        value={typed ? another : value}
        options={
          takes_number ? [...options, { value: another, label: "Another number…" }] : options
        }
        onChange={(next) => {
          setWantsNumber(next === another);
          if (next !== another) onChange(next);
        }}
      />
      {typed && (
        <TextField
          bare
          label={`${title}, as a number`}
          keyboard="decimal"
          placeholder={standing}
          value={chosen}
          error={error}
          onChange={(text) => {
            setWantsNumber(true);
            onChange(text);
          }}
        />
      )}
    </>
  );
}
