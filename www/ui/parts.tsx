import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { completeCatalogue, words } from "../words";
import { failureText } from "../words/core";
import type { Failure } from "../worker/protocol";

/** By title, so that a view is found as it was left. */
const leftOpen = new Map<string, boolean>();

interface DisclosureProps {
  title: string;
  hint?: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** Its content exists only while it is open, so a closed one costs nothing. */
export function Disclosure({ title, hint, startsOpen = false, children }: DisclosureProps) {
  const [isOpen, setOpen] = useState(leftOpen.get(title) ?? startsOpen);
  const toggle = (isOpen: boolean) => {
    leftOpen.set(title, isOpen);
    setOpen(isOpen);
  };
  return (
    <details open={isOpen} onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary>
        <h2>{title}</h2>
        <span class="muted">{hint}</span>
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

interface ProblemProps {
  failure?: Failure;
  onSuggestion?(text: string): void;
  /** Offered when the input is not at fault. */
  onRetry?(): void;
}

/** An error, with its suggestions as buttons if there is a way to apply them. */
export function Problem({ failure, onSuggestion, onRetry }: ProblemProps) {
  if (!failure) return null;
  return (
    <div class="problem row" role="alert">
      <span>{failureText(failure)}</span>
      {onRetry && !failure.code && (
        <button type="button" onClick={onRetry}>
          {words.common.tryAgain}
        </button>
      )}
      {onSuggestion &&
        failure.suggestions?.map((text) => (
          <button key={text} type="button" class="code" onClick={() => onSuggestion(text)}>
            {text}
          </button>
        ))}
    </div>
  );
}

export function Busy({ job }: { job: { progress: { value?: number }; cancel(): void } }) {
  if (job.progress.value === undefined) return null;
  return (
    <div class="busy row">
      <label>
        {words.common.working} <progress value={job.progress.value || undefined} />
      </label>
      <button type="button" onClick={job.cancel}>
        {words.common.cancel}
      </button>
    </div>
  );
}

export function Stats({ items }: { items: [label: string, value: string][] }) {
  return (
    <dl class="stats">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A component whose code is fetched when it is first shown. `Waiting` stands in for it until then. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Waiting?: FunctionComponent<{ hasFailed?: boolean }>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [hasFailed, setFailed] = useState<boolean>();
    useEffect(() => {
      const keep = ([component]: [FunctionComponent<Props>, unknown]) => {
        Loaded = component;
        setFailed(false);
      };
      Promise.all([load(), completeCatalogue()]).then(keep, () => setFailed(true));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (Waiting) return <Waiting hasFailed={hasFailed} />;
    return <Problem failure={hasFailed ? { message: words.common.notFetched } : undefined} />;
  };
}

/** The width of the element that gets the ref, in pixels. */
export function useWidth<E extends HTMLElement>() {
  const ref = useRef<E>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    if (ref.current) observer.observe(ref.current);
    setWidth(ref.current?.clientWidth ?? 0);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}
