import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Block, Result, ResultsFile } from "topboard";
import { sentenceOf } from "../library/document";
import type { Request } from "../library/types";
import { Button } from "./Button";
import { download, save } from "./download";
import { Notice } from "./Notice";
import { plainText } from "./plainText";

interface Props {
  /** The name of the saved web page, without its ending. */
  name: string;
  /** The answer. Without one there is nothing to send. */
  result: Result<unknown> | undefined;
  /** What the library is asked for the web page, unless `html` has it ready. */
  request: Request;
  files?: readonly ResultsFile[];
  html?: string;
  /** The blocks that make the text, if not all of the answer's. */
  blocks?: readonly Block[];
  /** The fragment that opens this answer. A function gives undefined if it would be too long. */
  link?: string | (() => Promise<string | undefined>);
  /** A button that is offered when a link will not do, such as one that saves the event. */
  insteadOfLink?: ComponentChildren;
  /** More buttons for the same row. */
  children?: ComponentChildren;
}

interface Outcome {
  tone: "good" | "warn" | "bad";
  text: string;
  /** What the browser would not copy, for the reader to select. */
  uncopied?: string;
  linkFailed?: boolean;
}

const isHosted = location.protocol !== "file:";

async function copy(text: string, done: Outcome): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(text);
    return done;
  } catch {
    return { tone: "warn", text: "The browser would not copy it. Select it here.", uncopied: text };
  }
}

async function addressOf(link: Props["link"]): Promise<string | undefined> {
  const fragment = typeof link === "function" ? await link() : link;
  return fragment && new URL(fragment, location.href).href;
}

async function copyLink(link: Props["link"]): Promise<Outcome> {
  const address = await addressOf(link);
  if (!address) return { tone: "warn", text: "This is too large for a link.", linkFailed: true };
  if (isHosted) return copy(address, { tone: "good", text: "Link copied." });
  const text =
    "This page is a file on this device, so the link that was copied opens on no other. " +
    "To send the answer, copy it as text.";
  return copy(address, { tone: "warn", text, linkFailed: true });
}

async function share(text: string, link: Props["link"]): Promise<Outcome | undefined> {
  try {
    await navigator.share({ text, url: isHosted ? await addressOf(link) : undefined });
    return undefined;
  } catch (failure) {
    if (failure instanceof DOMException && failure.name === "AbortError") return undefined;
    return copy(text, { tone: "warn", text: "It could not be shared, so it was copied as text." });
  }
}

async function savePage({ name, html, request, files }: Props): Promise<Outcome | undefined> {
  if (html !== undefined) {
    save(`${name}.html`, new Blob([html], { type: "text/html" }));
    return undefined;
  }
  const fault = await download(name, "html", request, files ?? []);
  return fault && { tone: "bad", text: sentenceOf(fault) };
}

/** The ways to pass an answer on. The page itself sends nothing anywhere. */
export function Send(props: Props) {
  const { result, link } = props;
  const [last, setLast] = useState<{ about: string; outcome: Outcome | undefined }>();
  if (!result) return null;
  const text = plainText(result, props.blocks);
  // "Copied" must not stay under an answer that has changed since.
  const about = text + JSON.stringify(props.request);
  const outcome = last?.about === about ? last.outcome : undefined;
  const report = (doing: Promise<Outcome | undefined>) =>
    void doing.then((next) => setLast({ about, outcome: next }));

  return (
    <div class="send stack no-print" role="group" aria-label="Send">
      <div class="cluster actions">
        {"share" in navigator && (
          <Button icon="upload" onClick={() => report(share(text, link))}>
            Share
          </Button>
        )}
        <Button
          icon="copy"
          onClick={() => report(copy(text, { tone: "good", text: "Copied as text." }))}
        >
          Copy as text
        </Button>
        {link !== undefined && (
          <Button icon="link" onClick={() => report(copyLink(link))}>
            Copy link
          </Button>
        )}
        <Button icon="download" label="Save as a web page" onClick={() => report(savePage(props))}>
          Web page
        </Button>
        <Button icon="print" onClick={() => print()}>
          Print
        </Button>
        {props.children}
      </div>
      {outcome && (
        <Notice tone={outcome.tone} action={outcome.linkFailed && props.insteadOfLink}>
          {outcome.text}
        </Notice>
      )}
      {outcome?.uncopied && (
        <div class="field">
          <textarea
            readOnly
            rows={5}
            aria-label="Text to copy"
            value={outcome.uncopied}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
      )}
    </div>
  );
}
