import { fragmentOf, type View } from "../state/link";
import { forms } from "../state/place";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";

/** Leads from one tie-break calculator to the other, with the figures that it was left with. */
export function OtherCalculator({ view, children }: { view: View; children: string }) {
  return (
    <a class="other-calculator no-print" href={fragmentOf(view, useStore(forms)[view])}>
      {children}
      <Icon name="right" />
    </a>
  );
}
