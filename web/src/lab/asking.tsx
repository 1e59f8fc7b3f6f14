/** Asks the engine whenever a question changes, and shows the wait, the errors or the answer. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { named } from "../look/words";

export interface Diagnostic {
  message: string;
  file?: string;
  path?: string;
  line?: number;
  column?: number;
}

/** Makes one of the engine's JSON calls. It rejects with an object that has the engine's `errors`, or with an Error. */
export type Engine = (
  call: string,
  request: object,
  signal: AbortSignal,
  progress: (share: number) => void,
) => Promise<unknown>;

export interface Answer<Reply> {
  /** The last that came. It stays while the next is awaited, and when that fails. */
  reply?: Reply;
  /** It counts the replies. */
  number: number;
  errors: Diagnostic[];
  busy: boolean;
  progress?: number;
}

/** Typing must pause for so long before it is asked about. */
const PAUSE_MS = 300;

export function errorsIn(thrown: unknown): Diagnostic[] {
  const { errors, message } = Object(thrown);
  return Array.isArray(errors) && errors.length ? errors : [{ message: String(message ?? thrown) }];
}

/** With no request, it asks nothing. A question that is outdated is stopped, and its answer never shown. */
export function useAnswer<Reply>(engine: Engine, call: string, request: object | undefined): Answer<Reply> {
  const question = request && JSON.stringify([call, request]);
  const [last, setLast] = useState<Omit<Answer<Reply>, "busy"> & { question?: string }>({ number: 0, errors: [] });
  const busy = question !== undefined && question !== last.question;
  useEffect(() => {
    if (!request || !busy) return undefined;
    const stopper = new AbortController();
    const update = (change: Partial<typeof last>) =>
      stopper.signal.aborted || setLast((was) => ({ ...was, ...change }));
    const ask = () =>
      engine(call, request, stopper.signal, (progress) => update({ progress })).then(
        (reply) =>
          update({ question, reply: reply as Reply, number: last.number + 1, errors: [], progress: undefined }),
        (thrown) => update({ question, errors: errorsIn(thrown), progress: undefined }),
      );
    const timer = setTimeout(ask, last.question ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [question]);
  return { ...last, busy };
}

/** With `goTo`, an error in the scenario itself has a button that goes to its place. */
export function Errors({ errors, goTo }: { errors: Diagnostic[]; goTo?: (line: number, column: number) => void }) {
  if (!errors.length) return null;
  return (
    <div class="notice errors" role="alert">
      {errors.slice(0, 8).map((error) => {
        const { message, file, path, line, column = 1 } = error;
        const place = named([file, line && `line ${line}`, path].filter(Boolean).join(", "));
        return (
          <p key={error}>
            {goTo && line && !file ? (
              <button type="button" onClick={() => goTo(line, column)}>
                {place}
              </button>
            ) : (
              <b>{place}</b>
            )}{" "}
            {named(message)}
          </p>
        );
      })}
      {errors.length > 8 && <p>There are {errors.length - 8} more.</p>}
    </div>
  );
}

interface AnsweredProps<Reply> {
  answer: Answer<Reply>;
  goTo?(line: number, column: number): void;
  children(reply: Reply): ComponentChildren;
}

export function Answered<Reply>({ answer, goTo, children }: AnsweredProps<Reply>) {
  const { reply, number, errors, busy, progress } = answer;
  return (
    <div class="answered" aria-busy={busy}>
      {busy && <progress aria-label="The engine is working" {...(progress !== undefined && { value: progress })} />}
      <Errors errors={errors} goTo={goTo} />
      {reply !== undefined && !errors.length && (
        <div class="answer" key={number}>
          {children(reply)}
        </div>
      )}
    </div>
  );
}
