import { useRef } from "preact/hooks";
import { fragmentOf, type View } from "./state/link";
import { forms } from "./state/place";
import { useStore } from "./state/store";
import { Icon, type IconName } from "./ui/Icon";

export const viewNames: Record<View, string> = {
  buchholz: "Buchholz",
  records: "Opponents' records",
  matchpoints: "Matchpoints",
  results: "Open results",
  history: "History",
};

const icons: Record<View, IconName> = {
  buchholz: "pawn",
  records: "die",
  matchpoints: "spade",
  results: "table",
  history: "trend",
};

export function Masthead({ view }: { view: View }) {
  const typed = useStore(forms);
  // The two tie-break calculators share a tab, which leads to the one that was used last.
  const calculator = useRef<View>("buchholz");
  if (view === "buchholz" || view === "records") calculator.current = view;
  const tabs: View[] = [calculator.current, "matchpoints", "results", "history"];
  return (
    <header class="masthead">
      <p class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect width="24" height="24" rx="6" />
          <path d="M4.5 11h4.4v7.5H4.5zm5.3-5.5h4.4v13H9.8zM15.1 14h4.4v4.5h-4.4z" />
        </svg>
        topboard
      </p>
      <nav class="views" aria-label="Tools">
        {tabs.map((target, index) => (
          <a
            key={index}
            href={fragmentOf(target, typed[target])}
            aria-current={target === view ? "page" : undefined}
          >
            <Icon name={icons[target]} />
            {index === 0 ? "Tie-breaks" : viewNames[target]}
          </a>
        ))}
      </nav>
    </header>
  );
}
