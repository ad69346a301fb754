import type { Fields } from "../state/link";
import { SelectField } from "../ui/fields";

export interface Preset {
  label: string;
  fields: Fields;
}

interface Props {
  presets: readonly Preset[];
  fields: Fields;
  onChange: (fields: Fields) => void;
}

function same(a: Fields, b: Fields): boolean {
  return Object.keys({ ...a, ...b }).every((key) => (a[key] ?? "") === (b[key] ?? ""));
}

export function PresetPicker({ presets, fields, onChange }: Props) {
  const current = presets.find((preset) => same(preset.fields, fields));
  return (
    <SelectField
      bare
      label="Preset"
      value={current?.label ?? "Presets"}
      options={presets.map(({ label }) => ({ value: label, label }))}
      onChange={(label) => onChange(presets.find((p) => p.label === label)?.fields ?? fields)}
    />
  );
}
