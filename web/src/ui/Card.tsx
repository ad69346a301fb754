import type { ComponentChildren } from "preact";

interface Props {
  title?: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, action, children }: Props) {
  return (
    <section class="card stack">
      {title && (
        <header class="spread">
          <h2>{title}</h2>
          {action}
        </header>
      )}
      {children}
    </section>
  );
}
