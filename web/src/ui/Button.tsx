import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick: () => void;
  icon?: IconName;
  /** The name for screen readers, where the button shows no words or too few. */
  label?: string;
  kind?: "primary" | "quiet";
  disabled?: boolean;
  expanded?: boolean;
  pressed?: boolean;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const { onClick, icon, label, kind, disabled, expanded, pressed, children } = props;
  // A disabled attribute would drop the keyboard's focus from a button that has just been used.
  return (
    <button
      type="button"
      class={classes("button", kind, !children && "bare")}
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
