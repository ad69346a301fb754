const paths = {
  pawn: "M12 3.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8.5 10.5h7M10 10.5c0 3-.8 5.2-2.5 7h9c-1.7-1.8-2.5-4-2.5-7M6 20.5h12",
  spade:
    "M12 3.5c-3 3.5-7.5 6-7.5 9.7a3.8 3.8 0 0 0 7.5.8 3.8 3.8 0 0 0 7.5-.8c0-3.7-4.5-6.2-7.5-9.7zM12 14v6.5M9 20.5h6",
  die: "M6.5 4h11A2.5 2.5 0 0 1 20 6.5v11a2.5 2.5 0 0 1-2.5 2.5h-11A2.5 2.5 0 0 1 4 17.5v-11A2.5 2.5 0 0 1 6.5 4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  team: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19.5a6 5.5 0 0 1 12 0M16 5.5a2.8 2.8 0 0 1 0 5.3M18 14.5a5.5 5.5 0 0 1 3 5",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M9 10v9",
  trend: "M4 4v16h16M8 15l4-5 3 3 5-7",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  left: "M14 6l-6 6 6 6",
  right: "M10 6l6 6-6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 19.5h14",
  copy: "M9 9h11v11H9zM15 9V4H4v11h5",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  more: "M4 8h9M17 8h3M4 16h3M11 16h9M15 5.5v5M9 13.5v5",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
