type Message = { kind: string };

/** For each kind of message, its words or a function of its arguments. A missing kind fails the type check. */
export type Wordings<M extends Message> = { [Kind in M["kind"]]: string | ((message: M & { kind: Kind }) => string) };

export function byKind<M extends Message>(wordings: Wordings<M>): (message: M) => string {
  return (message) => {
    const wording: string | ((message: never) => string) = wordings[message.kind as M["kind"]];
    return typeof wording === "string" ? wording : wording(message as never);
  };
}
